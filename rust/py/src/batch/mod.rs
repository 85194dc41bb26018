//! The native half of `bscore.batch`, which makes the arrays and words the errors.
//!
//! The judging functions return the position of the first item out of range, if any.

mod operand;
mod threads;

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
    out.py().detach(|| threads::share(pools, threads, deal)).or_raise()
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
    Ok(out.py().detach(|| threads::share(answers, threads, work)).err())
}
