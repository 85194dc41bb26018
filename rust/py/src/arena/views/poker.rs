use bscore_arena::wire::Reader;
use bscore_core::poker::{Move, Rules, View};
use bscore_core::{Bid, Seat, Sizes};
use bscore_env::poker::{Decision, InfoState};
use pyo3::prelude::*;

use super::{Batch, Column, NONE, Row, Seen, arrays, or_none, views_methods};
use crate::args::{Arg, FromArg};
use crate::errors::{BscoreError, OrRaise, wrong_type};
use crate::poker::{PyRules, PyView};

/// The decisions that wait for one bot, across its tables.
#[pyclass(name = "Views", module = "bscore.poker", frozen, immutable_type, sequence)]
pub struct PokerViews(pub Batch<View>);

views_methods!(PokerViews, PyRules, {
    #[getter]
    fn hand<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "hand", |row| row.seen.hand.mask())
    }

    #[getter]
    fn bid<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "bid", |row| or_none(row.seen.bidding.bid().map(Bid::index)))
    }

    #[getter]
    fn bidder<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "bidder", |row| or_none(row.seen.bidding.bidder().map(Seat::index)))
    }

    #[getter]
    fn unknown<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "unknown", |row| row.seen.unknown() as i64)
    }

    #[getter]
    fn safest_raise<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.kept(py, "safest_raise", || {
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
            results.push(work(&row.seen)?);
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

impl Seen for View {
    type Rules = Rules;
    type Move = Move;
    type Encoding = InfoState;

    const MOVES: &str = "moves, or of integers in which 204 is a call";
    const CLAIMS_RANKS: bool = false;

    fn blank(_py: Python<'_>, _rules: Rules, seat: Seat) -> PyResult<View> {
        Ok(View { seat, ..View::default() })
    }

    fn copy(&self, _py: Python<'_>) -> View {
        *self
    }

    #[inline(always)]
    fn update(&mut self, _py: Python<'_>, from: &mut Reader<'_>) -> Option<()> {
        bscore_arena::poker::update_view(self, from)
    }

    fn seat(&self) -> Seat {
        self.seat
    }

    fn sizes(&self) -> Sizes {
        self.bidding.sizes()
    }

    fn decision(&self, rules: Rules, challenge: bool) -> Decision {
        Decision::new(rules, *self, challenge)
    }

    fn view<'py>(py: Python<'py>, rules: Rules, row: &Row<View>) -> PyResult<Bound<'py, PyAny>> {
        let view = PyView::build(py, row.seen, rules, row.game_number, row.rng.clone_ref(py))?;
        Bound::new(py, view).map(Bound::into_any)
    }

    fn row(view: &Bound<'_, PyAny>, table: usize) -> PyResult<(Rules, Row<View>)> {
        let known = view.cast::<PyView>().map_err(|_| wrong_type("a poker.View", view))?.get();
        let (game_number, rng) = (known.game_number, known.rng.clone_ref(view.py()));
        Ok((known.rules, Row { seen: known.view, table, game_number, rng }))
    }

    fn views(py: Python<'_>, batch: Batch<View>) -> PyResult<Bound<'_, PyAny>> {
        Bound::new(py, PokerViews(batch)).map(Bound::into_any)
    }

    #[inline(always)]
    fn numbered(_rules: Rules, number: i64) -> PyResult<Move> {
        let answer = bid_at(number).map(Move::Bid).or((number == Self::CALL).then_some(Move::Call));
        answer.ok_or_else(|| BscoreError::new_err("the bids are 0 to 203, and 204 is a call"))
    }
}
