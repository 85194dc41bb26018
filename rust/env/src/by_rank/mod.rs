//! A second form of observation, with a row for each rank, so that a net can share its weights
//! among the ranks. Each is one record, which NumPy reads as it lies.

pub mod cheat;
mod habits;
pub mod poker;
mod tracker;

pub use habits::Habits;
pub use tracker::Tracker;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

/// Plain numbers with no gaps between them.
pub trait Record: FromBytes + IntoBytes + Immutable + KnownLayout {
    /// Each field's name, NumPy type and shape, in order.
    const FIELDS: &[(&str, &str, &[usize])];
}

/// Writes features from left to right.
struct Writer<'a>(&'a mut [f32]);

impl Writer<'_> {
    #[inline(always)]
    fn numbers<const N: usize>(&mut self, numbers: [f32; N]) {
        self.0.split_off_mut(..N).expect("the parts fit").copy_from_slice(&numbers);
    }

    #[inline(always)]
    fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.numbers(flags.map(f32::from));
    }

    /// `N` zeros, with a one at `place` if there is such a place.
    #[inline(always)]
    fn hot<const N: usize>(&mut self, place: usize) {
        self.flags::<N>(std::array::from_fn(|each| each as u32 == place as u32));
    }

    #[inline(always)]
    fn finish(self) {
        assert!(self.0.is_empty(), "the parts fill their row");
    }
}
