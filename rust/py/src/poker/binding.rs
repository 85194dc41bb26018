//! BS Poker for Python's bots and environments, with the columns of its batches.

use bscore_arena::wire::Reader;
use bscore_core::poker::{Game, Move, Rules, Showdown, View};
use bscore_core::{Bid, Seat, Sizes};
use bscore_env::by_rank::poker::ByRank;
use bscore_env::poker::InfoState;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::{PyGame, PyRules, PyShowdown, PyView};
use crate::args::{Arg, FromArg};
use crate::arrays;
use crate::bid::{PyBid, PyCall};
use crate::binding::{Binding, Row};
use crate::errors::{BscoreError, OrRaise};
use crate::lazy::Lazy;
use crate::rng::SeatRngs;
use crate::views::{Batch, Column, NONE, or_none, views_methods};

/// The decisions that wait for one bot, across its tables.
#[pyclass(name = "Views", module = "bscore.poker", frozen, immutable_type, sequence)]
pub struct PokerViews(pub Batch<Game>);

views_methods!(PokerViews, Game, PyRules, {
    #[getter]
    fn hand<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "hand", |row| row.state.hand.mask())
    }

    #[getter]
    fn bid<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "bid", |row| or_none(row.state.bidding.bid().map(Bid::index)))
    }

    #[getter]
    fn bidder<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "bidder", |row| or_none(row.state.bidding.bidder().map(Seat::index)))
    }

    #[getter]
    fn unknown<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "unknown", |row| row.state.unknown() as i64)
    }

    #[getter]
    fn safest_raise<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.cached(py, "safest_raise", || {
            let safest = self.each(|view| {
                let bid = view.chances().or_raise()?.safest_above(view.bidding.bid());
                Ok(or_none(bid.map(Bid::index)))
            })?;
            arrays::frozen(py, &[safest.len()], safest.into_iter())
        })
    }

    fn chance<'py>(&self, bids: &Bound<'py, PyAny>) -> Column<'py> {
        let place = |bid: &Bound<'_, PyAny>| match bid.is_none() || bid.eq(NONE)? {
            true => Ok(NONE),
            false => Bid::from_arg(bid).map(|bid| bid.index() as i64),
        };
        let mut places = arrays::for_each_row(bids, self.0.len(), "a bid", place)?.into_iter();
        let chances = self.each(|view| match places.next() {
            None | Some(NONE) => Ok(f64::NAN),
            Some(place) => view.chance(bid_at(place).ok_or_else(|| off_ladder(place))?).or_raise(),
        })?;
        arrays::fresh(bids.py(), &[chances.len()], chances.into_iter())
    }

    fn chances<'py>(&self, py: Python<'py>) -> Column<'py> {
        let rows = self.each(|view| view.chances().or_raise())?;
        let items = rows.iter().flat_map(|chances| Bid::all().map(|bid| chances.of(bid)));
        arrays::fresh(py, &[rows.len(), Bid::COUNT], items)
    }
});

impl PokerViews {
    fn each<T>(&self, mut work: impl FnMut(&View) -> PyResult<T>) -> PyResult<Vec<T>> {
        let mut results = Vec::with_capacity(self.0.len());
        for row in self.0.rows() {
            results.push(work(&row.state)?);
        }
        Ok(results)
    }
}

#[inline(always)]
fn bid_at(place: i64) -> Option<Bid> {
    Bid::from_index(place.try_into().ok()?)
}

#[cold]
fn off_ladder(place: i64) -> PyErr {
    BscoreError::new_err(format!("{place} is not on the ladder, whose bids are 0 to 203"))
}

impl Binding for Game {
    type Encoding = InfoState;
    type SeatState = View;
    type PyView = PyView;
    type PyGame = PyGame;

    const NAME: &str = "poker";
    const MOVES: &str = "moves, or of integers in which 204 is a call";
    const CLAIMS_RANKS: bool = false;

    fn blank_state(_py: Python<'_>, _rules: Rules, seat: Seat) -> PyResult<View> {
        Ok(View { seat, ..View::default() })
    }

    fn copy_state(_py: Python<'_>, view: &View) -> View {
        *view
    }

    #[inline(always)]
    fn update_state(_py: Python<'_>, view: &mut View, from: &mut Reader<'_>) -> Option<()> {
        bscore_arena::poker::update_view(view, from)
    }

    #[inline(always)]
    fn update_view(py: Python<'_>, view: &mut PyView, from: &mut Reader<'_>) -> Option<()> {
        Self::update_state(py, &mut view.view, from)?;
        view.refresh_fields(py).ok()
    }

    fn show_game(view: &mut View, game: &Game, seat: Seat) {
        *view = game.view(seat);
    }

    fn seat_and_sizes(view: &View) -> (Seat, Sizes) {
        (view.seat, view.bidding.sizes())
    }

    fn encode(rules: Rules, view: &View) -> InfoState {
        InfoState { rules, view: *view }
    }

    #[inline(always)]
    fn write_by_rank(rules: Rules, view: &View, challenge: bool, out: &mut ByRank) {
        out.write(rules, view, challenge);
    }

    fn record_dtype() -> &'static Lazy<Py<PyAny>> {
        static DTYPE: Lazy<Py<PyAny>> = Lazy::new();
        &DTYPE
    }

    fn row_to_view(py: Python<'_>, rules: Rules, row: Row<Game>) -> PyResult<PyView> {
        PyView::build(py, row.state, rules, row.game_number, row.rng)
    }

    fn view_to_row(py: Python<'_>, view: &PyView, table: usize) -> (Rules, Row<Game>) {
        let (game_number, rng) = (view.game_number, view.rng.clone_ref(py));
        (view.rules, Row { state: view.view, table, game_number, rng })
    }

    fn py_views(py: Python<'_>, batch: Batch<Game>) -> PyResult<Bound<'_, PyAny>> {
        PokerViews(batch).into_bound_py_any(py)
    }

    fn py_reveal(
        py: Python<'_>,
        rules: Rules,
        showdown: Showdown,
        seat: Seat,
        table: usize,
    ) -> PyResult<Bound<'_, PyAny>> {
        PyShowdown { showdown, seat, seats: rules.seats(), table }.into_bound_py_any(py)
    }

    fn reveal_of(object: &Bound<'_, PyAny>) -> PyResult<Showdown> {
        Ok(object.cast::<PyShowdown>()?.get().showdown)
    }

    fn py_move(py: Python<'_>, answer: Move) -> PyResult<Py<PyAny>> {
        match answer {
            Move::Bid(bid) => PyBid::instance(py, bid)?.into_py_any(py),
            Move::Call => PyCall::instance(py)?.into_py_any(py),
        }
    }

    #[inline(always)]
    fn numbered(_rules: Rules, number: i64) -> PyResult<Move> {
        let answer = bid_at(number).map(Move::Bid).or((number == Self::CALL).then_some(Move::Call));
        answer.ok_or_else(|| BscoreError::new_err("the bids are 0 to 203, and 204 is a call"))
    }

    fn into_py_game(self, rngs: SeatRngs, game_number: usize) -> PyGame {
        PyGame::of(self, rngs, game_number)
    }

    fn inside(object: &PyGame) -> &Game {
        &object.game
    }

    fn inside_mut(object: &mut PyGame) -> &mut Game {
        &mut object.game
    }

    fn view_of(py: Python<'_>, object: &PyGame, seat: Seat) -> PyResult<PyView> {
        object.view(py, Some(Arg(seat)))
    }
}
