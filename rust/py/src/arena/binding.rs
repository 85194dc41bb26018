//! What each game adds to an [`ArenaGame`] so that Python bots can play it.

use bscore_arena::ArenaGame;
use bscore_arena::protocol::NewGame;
use bscore_arena::wire::Reader;
use bscore_core::{Seat, cheat, poker};
use pyo3::PyClass;
use pyo3::prelude::*;
use pyo3::pyclass::boolean_struct::True;

use super::unshared::unshared;
use super::views::{CheatSeen, Seen};
use crate::args::FromArg;
use crate::cheat::{EventLog, PyReveal};
use crate::poker::PyShowdown;
use crate::rng::LazyRng;

pub trait Binding: ArenaGame<Rules: Send + Sync, Move: FromArg> {
    type PyView: PyClass<Frozen = True> + Send + Sync + Into<PyClassInitializer<Self::PyView>>;
    /// What a batch holds in place of a view.
    type Seen: Seen<Rules = Self::Rules, Move = Self::Move>;

    /// A seat's view of a game that it has been told nothing about.
    fn blank_view(
        py: Python<'_>,
        rules: Self::Rules,
        place: &NewGame,
        rng: Py<LazyRng>,
    ) -> PyResult<Self::PyView>;

    fn copy_view(py: Python<'_>, view: &Self::PyView) -> PyResult<Self::PyView>;

    /// Brings a view up to date; `None` if the referee's bytes make no sense.
    fn update_view(py: Python<'_>, view: &mut Self::PyView, from: &mut Reader<'_>) -> Option<()>;

    fn reveal<'py>(
        py: Python<'py>,
        rules: Self::Rules,
        seat: Seat,
        table: usize,
        reveal: Self::Reveal,
    ) -> PyResult<Bound<'py, PyAny>>;
}

impl Binding for poker::Game {
    type PyView = crate::poker::PyView;
    type Seen = poker::View;

    fn blank_view(
        py: Python<'_>,
        rules: poker::Rules,
        place: &NewGame,
        rng: Py<LazyRng>,
    ) -> PyResult<Self::PyView> {
        let view = poker::View { seat: place.seat, ..Default::default() };
        Self::PyView::build(py, view, rules, place.game_number as usize, rng)
    }

    fn copy_view(py: Python<'_>, view: &Self::PyView) -> PyResult<Self::PyView> {
        Self::PyView::build(py, view.view, view.rules, view.game_number, view.rng.clone_ref(py))
    }

    #[inline(always)]
    fn update_view(py: Python<'_>, view: &mut Self::PyView, from: &mut Reader<'_>) -> Option<()> {
        bscore_arena::poker::update_view(&mut view.view, from)?;
        view.refresh_fields(py).ok()
    }

    fn reveal<'py>(
        py: Python<'py>,
        rules: poker::Rules,
        seat: Seat,
        table: usize,
        showdown: poker::Showdown,
    ) -> PyResult<Bound<'py, PyAny>> {
        Bound::new(py, PyShowdown { showdown, seat, seats: rules.seats(), table })
            .map(Bound::into_any)
    }
}

impl Binding for cheat::Game {
    type PyView = crate::cheat::PyView;
    type Seen = CheatSeen;

    fn blank_view(
        py: Python<'_>,
        rules: cheat::Rules,
        place: &NewGame,
        rng: Py<LazyRng>,
    ) -> PyResult<Self::PyView> {
        let view = bscore_arena::cheat::blank_view(rules, place.seat);
        let (log, game_number) = (Py::new(py, EventLog::default())?, place.game_number as usize);
        Ok(Self::PyView { view, log, events: 0, game_number, rng })
    }

    fn copy_view(py: Python<'_>, view: &Self::PyView) -> PyResult<Self::PyView> {
        Ok(Self::PyView { log: view.log.clone_ref(py), rng: view.rng.clone_ref(py), ..*view })
    }

    #[inline(always)]
    fn update_view(py: Python<'_>, view: &mut Self::PyView, from: &mut Reader<'_>) -> Option<()> {
        view.events = catch_up(py, &mut view.view, &mut view.log, from)?;
        Some(())
    }

    fn reveal<'py>(
        py: Python<'py>,
        _rules: cheat::Rules,
        seat: Seat,
        table: usize,
        reveal: cheat::Reveal,
    ) -> PyResult<Bound<'py, PyAny>> {
        Bound::new(py, PyReveal { reveal, seat, table }).map(Bound::into_any)
    }
}

/// Brings a view of Cheat and its log up to date. Returns the length of the history.
#[inline(always)]
pub fn catch_up(
    py: Python<'_>,
    view: &mut cheat::View,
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

/// Evaluates `$body` with `$game` as the game that the Python object `$rules`
/// belongs to, and `$rules` as the core's rules. This is the one list of games.
macro_rules! for_game {
    ($rules:ident, $game:ident => $body:expr) => {
        if let Ok(rules) = $rules.cast::<crate::poker::PyRules>() {
            type $game = bscore_core::poker::Game;
            let $rules = rules.get().0;
            $body
        } else {
            type $game = bscore_core::cheat::Game;
            let $rules = $rules.cast::<crate::cheat::PyRules>()?.get().0;
            $body
        }
    };
}
pub(super) use for_game;
