use bscore_core::cheat::{Game, IllegalMove, Known, Play, Reveal, Snapshot};
use bscore_core::{CardGame, Deck, Random, Seat, Seed};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

use super::event::PyReveal;
use super::history::EventLog;
use super::play::Stack;
use super::view::PyView;
use super::{PyRules, saved};
use crate::args::{Arg, seated, seed_or_random};
use crate::cards::PyCards;
use crate::errors::{OrRaise, wrong_type};
use crate::lazy::Lazy;
use crate::rng::SeatRngs;
use crate::saved::reduce;
use crate::values::{game_methods, seat_tuple};

/// A game of Cheat to step by hand.
#[pyclass(name = "Game", module = "bscore.cheat")]
pub struct PyGame {
    pub game: Game,
    /// The history as views share it.
    log: Lazy<Py<EventLog>>,
    pub rngs: SeatRngs,
    /// What its views give as `game_number`.
    pub game_number: usize,
}

game_methods!(PyGame, {
    #[new]
    #[pyo3(signature = (rules = None, *, seed = None, opener = Arg(Seat::default()), hands = None))]
    #[pyo3(text_signature = "(rules=None, *, seed=None, opener=0, hands=None)")]
    fn new(
        rules: Option<&PyRules>,
        seed: Option<Arg<Seed>>,
        opener: Arg<Seat>,
        hands: Option<Arg<Vec<Stack>>>,
    ) -> PyResult<PyGame> {
        let hands = hands.map(|hands| hands.0.into_iter().map(|stack| stack.0).collect::<Vec<_>>());
        let rules = PyRules::or_default(rules, hands.as_ref().map_or(4, Vec::len))?;
        let seed = seed_or_random(seed)?;
        let game = match hands {
            Some(hands) => Game::with_hands(rules, opener.0, &hands),
            None => Game::new(rules, opener.0, Deck::new(seed)),
        };
        Ok(PyGame::of(game.or_raise()?, SeatRngs::new(seed), 0))
    }

    #[staticmethod]
    #[pyo3(signature = (view, *, seed = None, hands = None, last_play = None))]
    fn from_view(
        view: &Bound<'_, PyAny>,
        seed: Option<Arg<Seed>>,
        hands: Option<Arg<Vec<Option<Stack>>>>,
        last_play: Option<Arg<Stack>>,
    ) -> PyResult<PyGame> {
        let seen = view.cast::<PyView>().map_err(|_| wrong_type("a cheat.View", view))?.get();
        let hands = match hands {
            Some(Arg(hands)) => hands.into_iter().map(|hand| Some(hand?.0)).collect(),
            None => vec![None; seen.view.board.rules.seats()],
        };
        let known = Known { hands, last_play: last_play.map(|cards| cards.0.0) };
        let seed = seed_or_random(seed)?;
        let guess = {
            let mut log = seen.log.get().entries();
            let history = &log.events()[..seen.events];
            Snapshot::guess(&seen.view, history, &known, &mut Random::new(seed, 0))
        };
        Ok(PyGame::of(
            guess.and_then(Game::resume).or_raise()?,
            SeatRngs::new(seed),
            seen.game_number,
        ))
    }

    #[getter]
    fn pile(&self) -> PyCards {
        PyCards(self.game.pile().iter().copied().collect())
    }

    #[getter]
    fn capped(&self) -> bool {
        self.game.capped()
    }

    #[pyo3(signature = (seat = None))]
    pub fn view(&self, py: Python<'_>, seat: Option<Arg<Seat>>) -> PyResult<PyView> {
        if self.over() {
            return Err(IllegalMove::GameOver).or_raise();
        }
        let seat = seated(seat.map_or(self.game.board().next, |seat| seat.0), self.seats())?;
        let log = self.log.get_or_try_init(py, || Py::new(py, EventLog::default()))?.clone_ref(py);
        let (history, rng) = (self.game.history(), self.rngs.of(py, seat, self.seats())?);
        log.get().catch_up(history);
        let (view, game_number) = (self.game.view(seat), self.game_number);
        Ok(PyView { view, log, events: history.len(), game_number, rng })
    }

    #[pyo3(signature = (play, /))]
    fn play(&mut self, play: Arg<Play>) -> PyResult<Option<PyReveal>> {
        let seen_by_player = |reveal: Reveal| PyReveal::seen_by(reveal.claim.seat, reveal);
        Ok(self.game.play(play.0).or_raise()?.map(seen_by_player))
    }

    fn call(&mut self, seat: Arg<Seat>) -> PyResult<PyReveal> {
        Ok(PyReveal::seen_by(seat.0, self.game.call(seat.0).or_raise()?))
    }

    fn accept(&mut self) -> PyResult<()> {
        self.game.accept().or_raise()
    }

    fn __repr__(&self) -> String {
        let state = match self.game.turn() {
            Some(turn) => format!("{turn} to play"),
            None => if self.over() { "over" } else { "awaiting callers" }.to_owned(),
        };
        format!("<cheat.Game: sizes {:?}, {state}>", &self.game.board().sizes.0[..self.seats()])
    }
});

impl PyGame {
    pub fn of(game: Game, rngs: SeatRngs, game_number: usize) -> PyGame {
        PyGame { game, log: Lazy::new(), rngs, game_number }
    }

    fn seats(&self) -> usize {
        self.game.board().rules.seats()
    }
}
