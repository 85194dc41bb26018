use bscore_arena::wire::Reader;
use bscore_core::cheat::{Claim, Play, Rules, Selection, View};
use bscore_core::{Cards, Rank, Seat, Sizes};
use bscore_env::cheat::{Decision, InfoState};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyInt};

use super::{Batch, Column, NONE, Row, Seen, arrays, or_none, views_methods};
use crate::arena::binding::catch_up;
use crate::args::{Arg, FromArg};
use crate::cheat::{EventLog, PyRules, PyView};
use crate::errors::{BscoreError, wrong_type};

const RANKS: usize = Rank::ALL.len();

/// The decisions that wait for one bot, across its tables.
#[pyclass(name = "Views", module = "bscore.cheat", frozen, immutable_type, sequence)]
pub struct CheatViews(pub Batch<CheatSeen>);

views_methods!(CheatViews, PyRules, {
    #[getter]
    fn hand<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "hand", |row| row.seen.view.hand.mask())
    }

    #[getter]
    fn my_pile_cards<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "my_pile_cards", |row| row.seen.view.my_pile_cards.mask())
    }

    #[getter]
    fn picked_up<'py>(&self, py: Python<'py>) -> Column<'py> {
        let masks = |row: &Row<CheatSeen>| row.seen.view.tracks.picked_up.map(Cards::mask);
        self.0.wide_column(py, "picked_up", self.0.rules.seats(), masks)
    }

    #[getter]
    fn given<'py>(&self, py: Python<'py>) -> Column<'py> {
        let masks = |row: &Row<CheatSeen>| row.seen.view.given().map(Cards::mask);
        self.0.wide_column(py, "given", self.0.rules.seats(), masks)
    }

    #[getter]
    fn plays<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "plays", |row| i64::from(row.seen.view.board.plays))
    }

    #[getter]
    fn pile_size<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "pile_size", |row| i64::from(row.seen.view.board.pile_size))
    }

    #[getter]
    fn ranks<'py>(&self, py: Python<'py>) -> Column<'py> {
        let width = if self.0.rules.sequential { RANKS } else { 1 };
        self.0.wide_column(py, "ranks", width, |row| padded(row.seen.view.board.ranks()))
    }

    #[getter]
    fn upcoming_ranks<'py>(&self, py: Python<'py>) -> Column<'py> {
        let width = if self.0.rules.sequential { 0 } else { RANKS };
        self.0.wide_column(py, "upcoming_ranks", width, |row| {
            let View { board, seat, .. } = &row.seen.view;
            padded(board.upcoming_ranks(*seat).into_iter().flatten())
        })
    }

    #[getter]
    fn claim<'py>(&self, py: Python<'py>) -> Column<'py> {
        let part = |read: fn(Claim) -> usize| {
            let cells = self.0.rows().map(|row| or_none(row.seen.view.board.claim.map(read)));
            arrays::frozen(py, &[self.0.len()], cells)
        };
        self.0.kept(py, "claim", || {
            let parts = [
                ("seat", part(|claim| claim.seat.index())?),
                ("rank", part(|claim| claim.rank.index())?),
                ("count", part(|claim| claim.count.into())?),
            ];
            let namespace = crate::late::imported!(py, "types", "SimpleNamespace")?;
            namespace.call((), Some(&parts.into_py_dict(py)?))
        })
    }

    fn of_rank<'py>(&self, ranks: &Bound<'py, PyAny>) -> Column<'py> {
        let held = self.held(ranks)?;
        arrays::fresh(ranks.py(), &[held.len()], held.iter().map(|cards| cards.mask()))
    }

    fn count<'py>(&self, ranks: &Bound<'py, PyAny>) -> Column<'py> {
        let held = self.held(ranks)?;
        arrays::fresh(ranks.py(), &[held.len()], held.iter().map(|cards| cards.len() as i64))
    }
});

impl CheatViews {
    /// Each hand's cards of its row's rank.
    fn held(&self, ranks: &Bound<'_, PyAny>) -> PyResult<Vec<Cards>> {
        let place = |rank: &Bound<'_, PyAny>| match rank.is_exact_instance_of::<PyInt>() {
            true => rank.extract(),
            false => Rank::from_arg(rank).map(|rank| rank.index() as i64),
        };
        let places = arrays::for_each_row(ranks, self.0.len(), "a rank", place)?;
        let held = |(row, place): (&Row<CheatSeen>, i64)| match place {
            NONE => Ok(Cards::EMPTY),
            _ => Ok(row.seen.view.hand & Cards::of_rank(rank_at(place)?)),
        };
        self.0.rows().zip(places).map(held).collect()
    }
}

fn padded(ranks: impl Iterator<Item = Rank>) -> [i64; RANKS] {
    let mut cells = [NONE; RANKS];
    cells.iter_mut().zip(ranks).for_each(|(cell, rank)| *cell = rank.index() as i64);
    cells
}

fn rank_at(place: i64) -> PyResult<Rank> {
    let rank = usize::try_from(place).ok().and_then(|place| Rank::ALL.get(place).copied());
    rank.ok_or_else(|| BscoreError::new_err(format!("{place} is not a rank: those are 0 to 12")))
}

/// A seat's view, and the history that goes with it.
pub struct CheatSeen {
    pub view: View,
    pub log: Py<EventLog>,
    /// How much of the log had happened.
    pub events: usize,
}

impl Seen for CheatSeen {
    type Rules = Rules;
    type Move = Play;
    type Encoding = InfoState;

    const MOVES: &str = "plays, or of masks of cards";
    const CLAIMS_RANKS: bool = true;

    fn blank(py: Python<'_>, rules: Rules, seat: Seat) -> PyResult<CheatSeen> {
        let view = bscore_arena::cheat::blank_view(rules, seat);
        Ok(CheatSeen { view, log: Py::new(py, EventLog::default())?, events: 0 })
    }

    fn copy(&self, py: Python<'_>) -> CheatSeen {
        CheatSeen { log: self.log.clone_ref(py), ..*self }
    }

    #[inline(always)]
    fn update(&mut self, py: Python<'_>, from: &mut Reader<'_>) -> Option<()> {
        self.events = catch_up(py, &mut self.view, &mut self.log, from)?;
        Some(())
    }

    fn seat(&self) -> Seat {
        self.view.seat
    }

    fn sizes(&self) -> Sizes {
        self.view.board.sizes
    }

    fn decision(&self, _rules: Rules, challenge: bool) -> Decision {
        Decision::new(self.view, &self.log.get().entries().events()[..self.events], challenge)
    }

    fn view<'py>(py: Python<'py>, _rules: Rules, row: &Row<Self>) -> PyResult<Bound<'py, PyAny>> {
        let Row { seen: CheatSeen { view, log, events }, game_number, rng, .. } = row.copy(py);
        Bound::new(py, PyView { view, log, events, game_number, rng }).map(Bound::into_any)
    }

    fn row(view: &Bound<'_, PyAny>, table: usize) -> PyResult<(Rules, Row<Self>)> {
        let known = view.cast::<PyView>().map_err(|_| wrong_type("a cheat.View", view))?.get();
        let (log, rng) = (known.log.clone_ref(view.py()), known.rng.clone_ref(view.py()));
        let seen = CheatSeen { view: known.view, log, events: known.events };
        Ok((known.view.board.rules, Row { seen, table, game_number: known.game_number, rng }))
    }

    fn views(py: Python<'_>, batch: Batch<Self>) -> PyResult<Bound<'_, PyAny>> {
        Bound::new(py, CheatViews(batch)).map(Bound::into_any)
    }

    #[inline]
    fn numbered(rules: Rules, number: i64) -> PyResult<Play> {
        let (selection, wanted) = match rules.no_look {
            true => (number.try_into().ok().map(Selection::Top), "expected a count of cards"),
            false => {
                (Cards::from_mask(number as u64).map(Selection::Cards), "expected a mask of cards")
            }
        };
        Ok(Play { selection: selection.ok_or_else(|| BscoreError::new_err(wanted))?, rank: None })
    }

    fn ranked(play: Play, rank: i64) -> PyResult<Play> {
        Ok(Play { rank: Some(rank_at(rank)?), ..play })
    }
}
