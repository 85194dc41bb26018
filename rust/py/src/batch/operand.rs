//! Broadcasting without a full-size copy.

use pyo3::prelude::*;

use crate::arrays::Input;

/// The items that are read at a time: few enough to stay in cache.
pub const BLOCK: usize = 4096;

/// The integer types that are read in place. A negative number becomes a huge one.
enum Numbers {
    U64(Input<u64>),
    I32(Input<i32>),
    I16(Input<i16>),
    U8(Input<u8>),
}

impl Numbers {
    fn new(array: &Bound<'_, PyAny>) -> PyResult<Numbers> {
        (Input::new(array).map(Numbers::U64))
            .or_else(|_| Input::new(array).map(Numbers::I32))
            .or_else(|_| Input::new(array).map(Numbers::I16))
            .or_else(|_| Input::new(array).map(Numbers::U8))
    }

    fn copy(&self, first: usize, out: &mut [u64]) {
        fn widen<T: Copy + Into<i64>>(items: &[T], out: &mut [u64]) {
            out.iter_mut().zip(items).for_each(|(out, &item)| *out = item.into() as u64);
        }
        let range = first..first + out.len();
        match self {
            Numbers::U64(input) => out.copy_from_slice(&input.items()[range]),
            Numbers::I32(input) => widen(&input.items()[range], out),
            Numbers::I16(input) => widen(&input.items()[range], out),
            Numbers::U8(input) => widen(&input.items()[range], out),
        }
    }
}

/// An axis of the result, and the items that a step along it moves in an operand: 0 to repeat.
#[derive(Clone, Copy)]
struct Axis {
    length: usize,
    step: usize,
}

/// One argument of a batch, seen in the shape of the result.
pub struct Operand {
    numbers: Numbers,
    /// The innermost axis, whose step is 0 or 1.
    run: Axis,
    /// The other axes, from the inside out.
    outer: Vec<Axis>,
}

/// From a flat array and, for each axis of the result, its length there and in the array.
impl FromPyObject<'_, '_> for Operand {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Operand> {
        let (array, lengths): (Bound<'_, PyAny>, Vec<(usize, usize)>) = value.extract()?;
        let (mut axes, mut inside) = (Vec::<Axis>::new(), 1);
        for (length, own_length) in lengths.into_iter().rev().filter(|&(length, _)| length > 1) {
            let step = if own_length == 1 { 0 } else { inside };
            inside *= own_length;
            match axes.last_mut() {
                Some(inner) if step == inner.step * inner.length => inner.length *= length,
                _ => axes.push(Axis { length, step }),
            }
        }
        let run = if axes.is_empty() { Axis { length: 1, step: 0 } } else { axes.remove(0) };
        Ok(Operand { numbers: Numbers::new(&array)?, run, outer: axes })
    }
}

impl Operand {
    /// The numbers for as many items of the result as `spare` holds, from item `first` on.
    pub fn read<'a>(&'a self, first: usize, spare: &'a mut [u64]) -> &'a [u64] {
        let (mut item, mut rest) = (first, &mut *spare);
        while !rest.is_empty() {
            let (offset, left_in_run) = self.locate(item);
            if let Numbers::U64(input) = &self.numbers
                && (item == first && self.run.step == 1 && rest.len() <= left_in_run)
            {
                return &input.items()[offset..][..rest.len()];
            }
            let run;
            (run, rest) = rest.split_at_mut(left_in_run.min(rest.len()));
            if self.run.step == 1 {
                self.numbers.copy(offset, run);
            } else {
                self.numbers.copy(offset, &mut run[..1]);
                run.fill(run[0]);
            }
            item += run.len();
        }
        spare
    }

    /// Where an item of the result lies in this operand, and how much of its run is left.
    fn locate(&self, item: usize) -> (usize, usize) {
        let (mut runs, along) = (item / self.run.length, item % self.run.length);
        let mut offset = along * self.run.step;
        for axis in &self.outer {
            offset += runs % axis.length * axis.step;
            runs /= axis.length;
        }
        (offset, self.run.length - along)
    }
}
