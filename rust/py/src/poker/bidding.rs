//! A deal's history, to and from Python.

use bscore_core::poker::Bidding;
use bscore_core::{Bid, BidSet, Seat, Sizes};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::bid::PyBid;
use crate::errors::{BscoreError, OrRaise};
use crate::kept::Lazy;

/// The deal's `(seat, bid)` pairs. Each of the possible pairs is built once.
pub fn history<'py>(py: Python<'py>, bidding: &Bidding) -> PyResult<Bound<'py, PyTuple>> {
    static PAIRS: [[Lazy<Py<PyTuple>>; Bid::COUNT]; Seat::COUNT] =
        [const { [const { Lazy::new() }; Bid::COUNT] }; Seat::COUNT];
    let pair = |(seat, bid): (Seat, Bid)| {
        PAIRS[seat][bid.index()].get_or_try_init(py, || {
            (seat.index(), PyBid::instance(py, bid)?).into_pyobject(py).map(Bound::unbind)
        })
    };
    PyTuple::new(py, bidding.history().map(pair).collect::<PyResult<Vec<_>>>()?)
}

/// The history as it is written in a constructor.
pub fn history_repr(bidding: &Bidding) -> String {
    let pairs = bidding.history().map(|(seat, bid)| format!("({}, '{bid}')", seat.index()));
    format!("[{}]", pairs.collect::<Vec<_>>().join(", "))
}

/// Replays a history written by hand. `opener` counts only where there is no bid yet.
pub fn replay(sizes: Sizes, opener: Seat, history: &[(Seat, Bid)]) -> PyResult<Bidding> {
    let opener = history.first().map_or(opener, |&(seat, _)| seat);
    let mut bidding = Bidding::new(sizes, opener, BidSet::default()).or_raise()?;
    for &(seat, bid) in history {
        let turn = bidding.turn();
        if seat != turn {
            return Err(BscoreError::new_err(format!("{bid} is for {turn} to bid, not {seat}")));
        }
        bidding.raise(bid).or_raise()?;
    }
    Ok(bidding)
}
