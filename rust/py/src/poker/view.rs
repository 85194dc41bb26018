//! A seat's view of a deal, and the deal's history, to and from Python.

use bscore_core::poker::{Bidding, Rules, View};
use bscore_core::{Bid, BidSet, Cards, Seat, Sizes};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::PyRules;
use crate::args::Arg;
use crate::bid::{self, PyBid};
use crate::cards::PyCards;
use crate::errors::{BscoreError, OrRaise};
use crate::evaluator::chances_tuple;
use crate::lazy::Lazy;
use crate::rng::LazyRng;
use crate::values::{Keywords, checked_sizes, html, keywords};

/// All that one seat may see of a deal.
#[pyclass(name = "View", module = "bscore.poker", frozen, immutable_type)]
pub struct PyView {
    pub view: View,
    pub rules: Rules,
    pub game_number: usize,
    pub rng: Py<LazyRng>,
    // Nearly every bot reads these two, and Python reads a field without a call.
    #[pyo3(get)]
    bid: Py<PyAny>,
    #[pyo3(get)]
    raises: Py<PyTuple>,
}

impl PyView {
    pub fn build(
        py: Python<'_>,
        view: View,
        rules: Rules,
        game_number: usize,
        rng: Py<LazyRng>,
    ) -> PyResult<PyView> {
        let (bid, raises) = bid_and_raises(py, view.bidding.bid())?;
        Ok(PyView { view, rules, game_number, rng, bid, raises })
    }

    /// Has `bid` and `raises` follow a change to `view`.
    #[inline(always)]
    pub fn refresh_fields(&mut self, py: Python<'_>) -> PyResult<()> {
        let (bid, raises) = bid_and_raises(py, self.view.bidding.bid())?;
        std::mem::replace(&mut self.bid, bid).drop_ref(py);
        std::mem::replace(&mut self.raises, raises).drop_ref(py);
        Ok(())
    }
}

#[inline(always)]
fn bid_and_raises(py: Python<'_>, standing: Option<Bid>) -> PyResult<(Py<PyAny>, Py<PyTuple>)> {
    let bid = PyBid::optional(py, standing)?
        .map_or_else(|| py.None(), |bid| bid.clone().into_any().unbind());
    Ok((bid, bid::raises(py, standing)?.clone().unbind()))
}

#[pymethods]
impl PyView {
    #[new]
    #[pyo3(signature = (
        *, hand, sizes, seat = Arg(Seat::default()), history = Arg(Vec::new()), rules = None,
        rng = None, game_number = Arg(0)
    ))]
    #[pyo3(
        text_signature = "(*, hand, sizes, seat=0, history=(), rules=None, rng=None, game_number=0)"
    )]
    #[allow(clippy::too_many_arguments)]
    fn new(
        py: Python<'_>,
        hand: Arg<Cards>,
        sizes: Arg<Vec<usize>>,
        seat: Arg<Seat>,
        history: Arg<Vec<(Seat, Bid)>>,
        rules: Option<&PyRules>,
        rng: Option<Py<PyAny>>,
        game_number: Arg<usize>,
    ) -> PyResult<PyView> {
        let rules = PyRules::or_default(rules, sizes.0.len())?;
        let sizes = checked_sizes(&sizes.0, rules.seats(), seat.0, Some(hand.0))?;
        let bidding = replay(sizes, seat.0, &history.0)?;
        let view = View { seat: seat.0, hand: hand.0, bidding };
        PyView::build(py, view, rules, game_number.0, LazyRng::given(py, rng)?)
    }

    #[getter]
    fn seat(&self) -> usize {
        self.view.seat.index()
    }

    #[getter]
    fn hand(&self) -> PyCards {
        PyCards(self.view.hand)
    }

    #[getter]
    fn sizes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.view.bidding.sizes().0[..self.rules.seats()])
    }

    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        history_tuple(py, &self.view.bidding)
    }

    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.rules)
    }

    #[getter]
    fn rng(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.rng.get().rng(py)
    }

    #[getter]
    fn game_number(&self) -> usize {
        self.game_number
    }

    #[getter]
    fn bidder(&self) -> Option<usize> {
        self.view.bidding.bidder().map(Seat::index)
    }

    #[getter]
    fn unknown(&self) -> usize {
        self.view.unknown()
    }

    #[getter]
    fn safest_raise<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyBid>>> {
        let safest = self.view.chances().or_raise()?.safest_above(self.view.bidding.bid());
        Ok(PyBid::optional(py, safest)?.cloned())
    }

    fn chance(&self, bid: Arg<Bid>) -> PyResult<f64> {
        self.view.chance(bid.0).or_raise()
    }

    fn chances<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        chances_tuple(py, &self.view.chances().or_raise()?)
    }

    fn likely_raises<'py>(&self, py: Python<'py>, at_least: f64) -> PyResult<Bound<'py, PyTuple>> {
        let chances = self.view.chances().or_raise()?;
        PyBid::tuple(py, chances.likely_above(self.view.bidding.bid(), at_least))
    }

    fn __getnewargs_ex__<'py>(this: &Bound<'py, Self>) -> PyResult<Keywords<'py>> {
        keywords(this, &["hand", "sizes", "seat", "history", "rules", "rng", "game_number"])
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        html(this)
    }

    pub fn __repr__(&self) -> String {
        let View { seat, hand, bidding } = &self.view;
        format!(
            "View(seat={}, hand='{hand}', sizes={:?}, history={}, rules={}, game_number={})",
            seat.index(),
            &bidding.sizes().0[..self.rules.seats()],
            history_repr(bidding),
            PyRules(self.rules).__repr__(),
            self.game_number,
        )
    }
}

/// The deal's `(seat, bid)` pairs. Each of the possible pairs is built once.
pub fn history_tuple<'py>(py: Python<'py>, bidding: &Bidding) -> PyResult<Bound<'py, PyTuple>> {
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
