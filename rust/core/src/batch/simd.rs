//! One loop, compiled once for each instruction set and chosen at run time.

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Simd(Level);

#[derive(Clone, Copy, Debug)]
enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx512Vbmi,
}

impl Simd {
    pub(super) const PORTABLE: Simd = Simd(Level::Portable);

    /// Every instruction set that this processor has, the widest last.
    pub(super) fn available() -> impl Iterator<Item = Simd> {
        let levels = [
            (Level::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Level::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Level::Avx512, x86::has_avx512()),
            #[cfg(target_arch = "x86_64")]
            (Level::Avx512Vbmi, x86::has_avx512() && std::is_x86_feature_detected!("avx512vbmi")),
        ];
        levels.into_iter().filter_map(|(level, present)| present.then_some(Simd(level)))
    }

    pub(super) fn widest() -> Simd {
        Simd::available().last().unwrap_or(Simd::PORTABLE)
    }

    /// Only code inlined into `work` gets the wider instructions, so mark it `#[inline(always)]`.
    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            Level::Portable => work(),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `available` makes this level, once it has detected the features.
            Level::Avx2 => unsafe { x86::with_avx2(work) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `available` makes these levels, once it has detected the features.
            Level::Avx512 | Level::Avx512Vbmi => unsafe { x86::with_avx512(work) },
        }
    }

    /// Judges the first bids with explicit vector code, and says how many. `None` leaves them all
    /// to the plain loop: this level has no such code, or an item is out of range.
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub(super) fn exists_by_shuffles<T: From<bool>>(
        self,
        bids: &[u64],
        pools: &[u64],
        out: &mut [T],
    ) -> Option<usize> {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `available` makes this level, once it has detected the features.
            Level::Avx2 => unsafe { super::avx2::exists(bids, pools, out) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `available` makes this level, once it has detected the features.
            Level::Avx512Vbmi => unsafe { super::avx512::exists(bids, pools, out) },
            _ => None,
        }
    }
}

/// Does `work` with the widest instructions that this processor has. Only code that is inlined
/// into it gets them, so mark it `#[inline(always)]`.
#[inline(always)]
pub fn with_widest<T>(work: impl FnOnce() -> T) -> T {
    Simd::widest().run(work)
}

/// Asks for the memory one page after these numbers. The processor's own prefetching stops
/// at the end of a page.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn prefetch_next_page(numbers: &[u64]) {
    #[cfg(target_arch = "x86_64")]
    for cache_line in numbers.chunks(8) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let ahead = cache_line.as_ptr().wrapping_byte_add(4096);
        // SAFETY: every x86-64 has SSE, and a prefetch of any address is only a hint.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(ahead.cast()) }
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::is_x86_feature_detected as has;

    pub fn has_avx2() -> bool {
        has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    pub fn has_avx512() -> bool {
        has_avx2() && has!("avx512bw") && has!("avx512cd") && has!("avx512dq") && has!("avx512vl")
    }

    #[target_feature(enable = "avx512bw,avx512cd,avx512dq,avx512vl,bmi1,bmi2,lzcnt,popcnt")]
    pub fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
