//! The functions that judge bids.
//!
//! The quickest ones convert their own arguments: `Arg` would add a tenth to a call.

use bscore_core::{Bid, Cards, Chances};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::args::{Arg, FromArg};
use crate::bid::PyBid;
use crate::cards::{PyCards, excluded};
use crate::errors::OrRaise;

/// Whether the pool holds at least the cards that the bid claims, with twos wild.
#[pyfunction]
pub fn exists(bid: &Bound<'_, PyAny>, pool: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(bscore_core::exists(Bid::from_arg(bid)?, Cards::from_arg(pool)?))
}

/// Every bid that is true of the pool, ascending.
#[pyfunction]
pub fn true_bids(py: Python<'_>, pool: Arg<Cards>) -> PyResult<Bound<'_, PyTuple>> {
    PyBid::tuple(py, Vec::from_iter(bscore_core::true_bids(pool.0)).into_iter())
}

/// The highest bid that is true of the pool; None for no cards.
#[pyfunction]
pub fn best_bid<'py>(pool: &Bound<'py, PyAny>) -> PyResult<Option<&'py Bound<'py, PyBid>>> {
    PyBid::optional(pool.py(), bscore_core::best_bid(Cards::from_arg(pool)?))
}

/// Cards of the pool that make the bid true, with as few wilds as possible; None if it is false.
#[pyfunction]
pub fn witness(bid: Arg<Bid>, pool: Arg<Cards>) -> Option<PyCards> {
    bscore_core::witness(bid.0, pool.0).map(PyCards)
}

/// The exact chance that the bid is true of the hand plus `unknown` more cards.
#[pyfunction]
#[pyo3(signature = (bid, hand, unknown, *, exclude = None))]
pub fn chance(
    bid: &Bound<'_, PyAny>,
    hand: &Bound<'_, PyAny>,
    unknown: &Bound<'_, PyAny>,
    exclude: Option<Arg<Cards>>,
) -> PyResult<f64> {
    let (bid, hand) = (Bid::from_arg(bid)?, Cards::from_arg(hand)?);
    let (unknown, excluded) = (usize::from_arg(unknown)?, excluded(exclude, hand)?);
    bscore_core::chance_without(excluded, bid, hand, unknown).or_raise()
}

/// The chance of each of the 204 bids, in ladder order.
#[pyfunction]
#[pyo3(signature = (hand, unknown, *, exclude = None))]
pub fn chances(
    py: Python<'_>,
    hand: Arg<Cards>,
    unknown: Arg<usize>,
    exclude: Option<Arg<Cards>>,
) -> PyResult<Bound<'_, PyTuple>> {
    match excluded(exclude, hand.0)? {
        Cards::EMPTY => chances_tuple(py, &Chances::new(hand.0, unknown.0).or_raise()?),
        out => PyTuple::new(py, bscore_core::chances_without(out, hand.0, unknown.0).or_raise()?),
    }
}

pub fn chances_tuple<'py>(py: Python<'py>, chances: &Chances) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, Bid::all().map(|bid| chances.of(bid)))
}
