//! The native half of `bscore.batch`, which makes the arrays and words the errors.
//!
//! The judging functions return the position of the first item out of range, if any.

mod operand;

use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

use bscore_core::batch::{self, OutOfRange};
use bscore_core::{Cards, Seed};
use pyo3::buffer::Element;
use pyo3::prelude::*;

use crate::args::{Arg, seed_or_random};
use crate::arrays::Output;
use crate::errors::OrRaise;
use operand::{BLOCK, Operand};

#[pymodule(submodule)]
pub mod _batch {
    #[pymodule_export]
    use super::{best_bid, chance, deal, exists};
}

#[pyfunction]
fn exists(
    operands: [Operand; 2],
    out: &Bound<'_, PyAny>,
    threads: Option<usize>,
) -> PyResult<Option<usize>> {
    judge(&operands, out, threads, |[bids, pools], out| batch::exists::<u8>(bids, pools, out))
}

#[pyfunction]
fn best_bid(
    operands: [Operand; 1],
    out: &Bound<'_, PyAny>,
    threads: Option<usize>,
) -> PyResult<Option<usize>> {
    judge(&operands, out, threads, |[pools], out| batch::best_bid(pools, out))
}

#[pyfunction]
fn chance(
    operands: [Operand; 4],
    out: &Bound<'_, PyAny>,
    threads: Option<usize>,
) -> PyResult<Option<usize>> {
    judge(&operands, out, threads, batch::chance)
}

#[pyfunction]
fn deal(
    size: Arg<usize>,
    excluded: Arg<Cards>,
    seed: Option<Arg<Seed>>,
    out: &Bound<'_, PyAny>,
    threads: Option<usize>,
) -> PyResult<()> {
    let (seed, mut pools) = (seed_or_random(seed)?, Output::new(out)?);
    let pools = pools.items();
    let deal =
        |first, pools: &mut [u64]| batch::deal_without(excluded.0, seed, size.0, first, pools);
    out.py().detach(|| share(pools, threads, deal)).or_raise()
}

/// Runs a kernel over broadcast operands, a block at a time and without the GIL.
fn judge<T: Element + Send, const N: usize>(
    operands: &[Operand; N],
    out: &Bound<'_, PyAny>,
    threads: Option<usize>,
    kernel: impl Fn([&[u64]; N], &mut [T]) -> Result<(), OutOfRange> + Sync,
) -> PyResult<Option<usize>> {
    let work = |first: usize, answers: &mut [T]| {
        let mut spares = [[0; BLOCK]; N];
        for (first, answers) in (first..).step_by(BLOCK).zip(answers.chunks_mut(BLOCK)) {
            let mut blocks = [&[][..]; N];
            for ((block, operand), spare) in blocks.iter_mut().zip(operands).zip(&mut spares) {
                *block = operand.read(first, &mut spare[..answers.len()]);
            }
            kernel(blocks, answers).map_err(|fault| first + fault.position)?;
        }
        Ok(())
    };
    let mut answers = Output::new(out)?;
    let answers = answers.items();
    Ok(out.py().detach(|| share(answers, threads, work)).err())
}

/// The items that a thread takes at a time.
const SHARE: usize = 1 << 15;

/// The fewest items that repay the start of a thread.
const LEAST_PER_THREAD: usize = 4 * SHARE;

/// Calls `work` with pieces of `out` and the position of each, and returns the least error.
/// The threads last for one call, so a later `fork` is safe.
fn share<T: Send, E: Ord + Send>(
    out: &mut [T],
    threads: Option<usize>,
    work: impl Fn(usize, &mut [T]) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let useful = out.len() / LEAST_PER_THREAD;
    if useful <= 1 || threads == Some(1) {
        return work(0, out);
    }
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = threads.unwrap_or_else(cores).min(useful);
    // A thread keeps to its own stretch of `out` while it can, because threads that
    // touch the same new page wait for each other. Then it helps with the other stretches.
    let stretch = out.len().div_ceil(threads);
    let stretches: Vec<_> = (out.chunks_mut(stretch).zip((0..).step_by(stretch)))
        .map(|(items, first)| Mutex::new((first..).step_by(SHARE).zip(items.chunks_mut(SHARE))))
        .collect();
    let drain = |own: usize| {
        let pieces = stretches[own..].iter().chain(&stretches[..own]);
        let pieces = pieces.flat_map(|stretch| std::iter::from_fn(|| stretch.lock().ok()?.next()));
        pieces.filter_map(|(first, piece)| work(first, piece).err()).min()
    };
    let error = thread::scope(|scope| {
        // If the system refuses a thread, the others do its part.
        let helpers: Vec<_> = (1..stretches.len())
            .map_while(|own| thread::Builder::new().spawn_scoped(scope, move || drain(own)).ok())
            .collect();
        let own_error = drain(0);
        let join = |helper: thread::ScopedJoinHandle<'_, _>| {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        helpers.into_iter().filter_map(join).chain(own_error).min()
    });
    error.map_or(Ok(()), Err)
}
