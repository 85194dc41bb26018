use bscore_core::poker::{Rules, Showdown};
use bscore_core::{Bid, Cards, Seat, SetupError, Sizes};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::view::{history_repr, history_tuple, replay};
use crate::args::{Arg, seated};
use crate::bid::PyBid;
use crate::cards::PyCards;
use crate::errors::OrRaise;
use crate::values::{Keywords, keywords, python_hands};

/// The end of a deal, with every hand face up.
#[pyclass(name = "Showdown", module = "bscore.poker", frozen, immutable_type, eq)]
pub struct PyShowdown {
    pub showdown: Showdown,
    pub seat: Seat,
    pub seats: usize,
    #[pyo3(get)]
    pub table: usize,
}

/// The same showdown at another table is equal.
impl PartialEq for PyShowdown {
    fn eq(&self, other: &PyShowdown) -> bool {
        (self.showdown, self.seat, self.seats) == (other.showdown, other.seat, other.seats)
    }
}

#[pymethods]
impl PyShowdown {
    #[new]
    #[pyo3(signature = (*, hands, history, caller, seat = Arg(Seat::default())))]
    #[pyo3(text_signature = "(*, hands, history, caller, seat=0)")]
    fn new(
        hands: Arg<Vec<Cards>>,
        history: Arg<Vec<(Seat, Bid)>>,
        caller: Arg<Seat>,
        seat: Arg<Seat>,
    ) -> PyResult<PyShowdown> {
        let seats = Rules::new(hands.0.len(), true).or_raise()?.seats();
        let hands = SetupError::check_hands(&hands.0, seats, caller.0).or_raise()?;
        let bidding = replay(Sizes::of(&hands), caller.0, &history.0)?;
        let showdown = Showdown::new(hands, bidding, caller.0).or_raise()?;
        Ok(PyShowdown { showdown, seat: seated(seat.0, seats)?, seats, table: 0 })
    }

    #[getter]
    fn seat(&self) -> usize {
        self.seat.index()
    }

    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyCards::tuple(py, &self.showdown.hands[..self.seats])
    }

    #[getter]
    fn pool(&self) -> PyCards {
        PyCards(self.showdown.hands.into_iter().collect())
    }

    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        history_tuple(py, &self.showdown.bidding)
    }

    #[getter]
    fn bid<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBid>> {
        PyBid::instance(py, self.showdown.bid).cloned()
    }

    #[getter]
    fn bidder(&self) -> usize {
        self.showdown.bidding.lead().index()
    }

    #[getter]
    fn caller(&self) -> usize {
        self.showdown.caller.index()
    }

    #[getter]
    fn held(&self) -> bool {
        self.showdown.held
    }

    #[getter]
    fn loser(&self) -> usize {
        self.showdown.loser().index()
    }

    #[getter]
    fn winner(&self) -> Option<usize> {
        self.showdown.winner().map(Seat::index)
    }

    fn __getnewargs_ex__<'py>(this: &Bound<'py, Self>) -> PyResult<Keywords<'py>> {
        keywords(this, &["hands", "history", "caller", "seat"])
    }

    pub fn __repr__(&self) -> String {
        format!(
            "Showdown(seat={}, hands={}, history={}, caller={})",
            self.seat(),
            python_hands(&self.showdown.hands[..self.seats]),
            history_repr(&self.showdown.bidding),
            self.caller(),
        )
    }
}
