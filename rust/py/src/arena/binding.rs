//! What each game adds to a [`Referee`] so that Python bots can play it.

use bscore_arena::Referee;
use bscore_arena::protocol::NewGame;
use bscore_arena::wire::{Reader, read};
use bscore_core::{cheat, poker};
use pyo3::prelude::*;

use crate::args::FromArg;
use crate::cheat::Log;
use crate::rng::LazyRng;

/// An object for a hook; `None` if the referee's bytes make no sense.
type Built<'py> = Option<PyResult<Bound<'py, PyAny>>>;

pub trait Binding: Referee<Rules: Send + Sync, Move: FromArg> {
    /// What a bot's process keeps of a game in order to build its views.
    type Memory: Default + Send;

    fn view<'py>(
        py: Python<'py>,
        rules: Self::Rules,
        place: &NewGame,
        rng: Py<LazyRng>,
        memory: &mut Self::Memory,
        from: &mut Reader<'_>,
    ) -> Built<'py>;

    fn reveal<'py>(
        py: Python<'py>,
        rules: Self::Rules,
        place: &NewGame,
        reveal: Self::Reveal,
    ) -> PyResult<Bound<'py, PyAny>>;
}

impl Binding for poker::Game {
    type Memory = ();

    #[inline]
    fn view<'py>(
        py: Python<'py>,
        rules: poker::Rules,
        place: &NewGame,
        rng: Py<LazyRng>,
        _memory: &mut (),
        from: &mut Reader<'_>,
    ) -> Built<'py> {
        let game_number = place.game_number as usize;
        let view = crate::poker::PyView { view: read(from)?, rules, game_number, rng };
        Some(Bound::new(py, view).map(Bound::into_any))
    }

    fn reveal<'py>(
        py: Python<'py>,
        rules: poker::Rules,
        place: &NewGame,
        showdown: poker::Showdown,
    ) -> PyResult<Bound<'py, PyAny>> {
        let showdown =
            crate::poker::PyShowdown { showdown, seat: place.seat, seats: rules.seats() };
        Bound::new(py, showdown).map(Bound::into_any)
    }
}

impl Binding for cheat::Game {
    type Memory = (Option<Py<Log>>, cheat::Tracks);

    #[inline]
    fn view<'py>(
        py: Python<'py>,
        rules: cheat::Rules,
        place: &NewGame,
        rng: Py<LazyRng>,
        (log, tracks): &mut Self::Memory,
        from: &mut Reader<'_>,
    ) -> Built<'py> {
        if log.is_none() {
            *log = Py::new(py, Log::default()).ok();
        }
        let log = log.as_ref()?;
        let mut history = log.get().events();
        let view = bscore_arena::cheat::read_view(rules, place.seat, &mut history, tracks, from)?;
        let (log, events, game_number) =
            (log.clone_ref(py), history.len(), place.game_number as usize);
        let view = crate::cheat::PyView { view, log, events, game_number, rng };
        Some(Bound::new(py, view).map(Bound::into_any))
    }

    fn reveal<'py>(
        py: Python<'py>,
        _rules: cheat::Rules,
        place: &NewGame,
        reveal: cheat::Reveal,
    ) -> PyResult<Bound<'py, PyAny>> {
        Bound::new(py, crate::cheat::PyReveal { reveal, seat: place.seat }).map(Bound::into_any)
    }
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
