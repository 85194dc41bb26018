//! The functions that judge bids.

use bscore_core::{Bid, Cards, Chances};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::args::Arg;
use crate::bid::PyBid;
use crate::cards::PyCards;
use crate::errors::OrRaise;

/// Whether the pool holds at least the cards that the bid claims, with twos wild.
#[pyfunction]
pub fn exists(bid: Arg<Bid>, pool: Arg<Cards>) -> bool {
    bscore_core::exists(bid.0, pool.0)
}

/// Every bid that is true of the pool, ascending.
#[pyfunction]
pub fn true_bids(py: Python<'_>, pool: Arg<Cards>) -> PyResult<Bound<'_, PyTuple>> {
    PyBid::tuple(py, bscore_core::true_bids(pool.0))
}

/// The highest bid that is true of the pool; None for no cards.
#[pyfunction]
pub fn best_bid(py: Python<'_>, pool: Arg<Cards>) -> PyResult<Option<&Bound<'_, PyBid>>> {
    PyBid::optional(py, bscore_core::best_bid(pool.0))
}

/// Cards of the pool that make the bid true, with as few wilds as possible; None if it is false.
#[pyfunction]
pub fn witness(bid: Arg<Bid>, pool: Arg<Cards>) -> Option<PyCards> {
    bscore_core::witness(bid.0, pool.0).map(PyCards)
}

/// The exact chance that the bid is true of the hand plus `unknown` more cards.
#[pyfunction]
pub fn chance(bid: Arg<Bid>, hand: Arg<Cards>, unknown: Arg<usize>) -> PyResult<f64> {
    bscore_core::chance(bid.0, hand.0, unknown.0).or_raise()
}

/// The chance of each of the 204 bids, in ladder order.
#[pyfunction]
pub fn chances(
    py: Python<'_>,
    hand: Arg<Cards>,
    unknown: Arg<usize>,
) -> PyResult<Bound<'_, PyTuple>> {
    chances_tuple(py, &Chances::new(hand.0, unknown.0).or_raise()?)
}

pub fn chances_tuple<'py>(py: Python<'py>, chances: &Chances) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, Bid::all().map(|bid| chances.of(bid)))
}
