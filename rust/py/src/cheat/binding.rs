//! Cheat for Python's bots and environments, with the columns of its batches.

use bscore_arena::wire::Reader;
use bscore_core::cheat::{Claim, Game, Play, Reveal, Rules, Selection, View};
use bscore_core::{Cards, Rank, Seat, Sizes};
use bscore_env::by_rank::cheat::ByRank;
use bscore_env::cheat::InfoState;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyInt};

use super::{EventLog, PyGame, PyPlay, PyReveal, PyRules, PyView};
use crate::args::{Arg, FromArg};
use crate::arrays;
use crate::binding::{Binding, Row, unshared};
use crate::errors::BscoreError;
use crate::lazy::Lazy;
use crate::rng::SeatRngs;
use crate::views::{Batch, Column, NONE, or_none, views_methods};

const RANKS: usize = Rank::ALL.len();

/// The decisions that wait for one bot, across its tables.
#[pyclass(name = "Views", module = "bscore.cheat", frozen, immutable_type, sequence)]
pub struct CheatViews(pub Batch<Game>);

views_methods!(CheatViews, Game, PyRules, {
    #[getter]
    fn hand<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "hand", |row| row.state.view.hand.mask())
    }

    #[getter]
    fn my_pile_cards<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "my_pile_cards", |row| row.state.view.my_pile_cards.mask())
    }

    #[getter]
    fn picked_up<'py>(&self, py: Python<'py>) -> Column<'py> {
        let masks = |row: &Row<Game>| row.state.view.tracks.picked_up.map(Cards::mask);
        self.0.wide_column(py, "picked_up", self.0.rules.seats(), masks)
    }

    #[getter]
    fn given<'py>(&self, py: Python<'py>) -> Column<'py> {
        let masks = |row: &Row<Game>| row.state.view.given().map(Cards::mask);
        self.0.wide_column(py, "given", self.0.rules.seats(), masks)
    }

    #[getter]
    fn plays<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "plays", |row| i64::from(row.state.view.board.plays))
    }

    #[getter]
    fn pile_size<'py>(&self, py: Python<'py>) -> Column<'py> {
        self.0.column(py, "pile_size", |row| i64::from(row.state.view.board.pile_size))
    }

    #[getter]
    fn ranks<'py>(&self, py: Python<'py>) -> Column<'py> {
        let width = if self.0.rules.sequential { RANKS } else { 1 };
        self.0.wide_column(py, "ranks", width, |row| padded(row.state.view.board.ranks()))
    }

    #[getter]
    fn upcoming_ranks<'py>(&self, py: Python<'py>) -> Column<'py> {
        let width = if self.0.rules.sequential { 0 } else { RANKS };
        self.0.wide_column(py, "upcoming_ranks", width, |row| {
            let View { board, seat, .. } = &row.state.view;
            padded(board.upcoming_ranks(*seat).into_iter().flatten())
        })
    }

    #[getter]
    fn claim<'py>(&self, py: Python<'py>) -> Column<'py> {
        let part = |read: fn(Claim) -> usize| {
            let cells = self.0.rows().map(|row| or_none(row.state.view.board.claim.map(read)));
            arrays::frozen(py, &[self.0.len()], cells)
        };
        self.0.cached(py, "claim", || {
            let parts = [
                ("seat", part(|claim| claim.seat.index())?),
                ("rank", part(|claim| claim.rank.index())?),
                ("count", part(|claim| claim.count.into())?),
            ];
            let namespace = crate::lazy::imported!(py, "types", "SimpleNamespace")?;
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
        let held = |(row, place): (&Row<Game>, i64)| match place {
            NONE => Ok(Cards::EMPTY),
            _ => Ok(row.state.view.hand & Cards::of_rank(rank_at(place)?)),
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
pub struct LoggedView {
    pub view: View,
    pub log: Py<EventLog>,
    /// How much of the log had happened.
    pub events: usize,
}

impl Binding for Game {
    type Encoding = InfoState;
    type SeatState = LoggedView;
    type PyView = PyView;
    type PyGame = PyGame;

    const NAME: &str = "cheat";
    const MOVES: &str = "plays, or of masks of cards";
    const CLAIMS_RANKS: bool = true;

    fn blank_state(py: Python<'_>, rules: Rules, seat: Seat) -> PyResult<LoggedView> {
        let view = bscore_arena::cheat::blank_view(rules, seat);
        Ok(LoggedView { view, log: Py::new(py, EventLog::default())?, events: 0 })
    }

    fn copy_state(py: Python<'_>, state: &LoggedView) -> LoggedView {
        LoggedView { log: state.log.clone_ref(py), ..*state }
    }

    #[inline(always)]
    fn update_state(py: Python<'_>, state: &mut LoggedView, from: &mut Reader<'_>) -> Option<()> {
        state.events = catch_up(py, &mut state.view, &mut state.log, from)?;
        Some(())
    }

    #[inline(always)]
    fn update_view(py: Python<'_>, view: &mut PyView, from: &mut Reader<'_>) -> Option<()> {
        view.events = catch_up(py, &mut view.view, &mut view.log, from)?;
        Some(())
    }

    fn show_game(state: &mut LoggedView, game: &Game, seat: Seat) {
        state.log.get().catch_up(game.history());
        (state.view, state.events) = (game.view(seat), game.history().len());
    }

    fn seat_and_sizes(state: &LoggedView) -> (Seat, Sizes) {
        (state.view.seat, state.view.board.sizes)
    }

    fn encode(_rules: Rules, LoggedView { view, log, events }: &LoggedView) -> InfoState {
        InfoState::new(*view, &log.get().entries().events()[..*events])
    }

    #[inline(always)]
    fn write_by_rank(_rules: Rules, state: &LoggedView, challenge: bool, out: &mut ByRank) {
        let (view, mut entries) = (&state.view, state.log.get().entries());
        out.write(view, entries.tracker(view, state.events), Cards::EMPTY, challenge);
    }

    fn record_dtype() -> &'static Lazy<Py<PyAny>> {
        static DTYPE: Lazy<Py<PyAny>> = Lazy::new();
        &DTYPE
    }

    fn row_to_view(_py: Python<'_>, _rules: Rules, row: Row<Game>) -> PyResult<PyView> {
        let Row { state: LoggedView { view, log, events }, game_number, rng, .. } = row;
        Ok(PyView { view, log, events, game_number, rng })
    }

    fn view_to_row(py: Python<'_>, object: &PyView, table: usize) -> (Rules, Row<Game>) {
        let PyView { view, events, game_number, .. } = *object;
        let state = LoggedView { view, log: object.log.clone_ref(py), events };
        (view.board.rules, Row { state, table, game_number, rng: object.rng.clone_ref(py) })
    }

    fn py_views(py: Python<'_>, batch: Batch<Game>) -> PyResult<Bound<'_, PyAny>> {
        CheatViews(batch).into_bound_py_any(py)
    }

    fn py_reveal(
        py: Python<'_>,
        _rules: Rules,
        reveal: Reveal,
        seat: Seat,
        table: usize,
    ) -> PyResult<Bound<'_, PyAny>> {
        PyReveal { reveal, seat, table }.into_bound_py_any(py)
    }

    fn reveal_of(object: &Bound<'_, PyAny>) -> PyResult<Reveal> {
        Ok(object.cast::<PyReveal>()?.get().reveal)
    }

    fn py_move(py: Python<'_>, play: Play) -> PyResult<Py<PyAny>> {
        PyPlay(play).into_py_any(py)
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

/// Brings a view and its log up to date. Returns the length of the history.
#[inline(always)]
fn catch_up(
    py: Python<'_>,
    view: &mut View,
    log: &mut Py<EventLog>,
    from: &mut Reader<'_>,
) -> Option<usize> {
    let (events, news) = bscore_arena::cheat::update_view(view, from)?;
    match unshared(py, log) {
        Some(log) => log.entries_mut().add_unread(news),
        None => log.get().entries().add_unread(news),
    }
    Some(events)
}
