use bscore_core::poker::{Game, IllegalMove, Move};
use bscore_core::{CardGame, Cards, Deck, Seat, Seed};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

use super::showdown::PyShowdown;
use super::view::PyView;
use super::{PyRules, saved};
use crate::args::{Arg, seated, seed_or_random};
use crate::cards::PyCards;
use crate::errors::{OrRaise, wrong_type};
use crate::rng::SeatRngs;
use crate::saved::reduce;
use crate::values::{game_methods, seat_tuple};

/// A game of BS Poker to step by hand.
#[pyclass(name = "Game", module = "bscore.poker")]
pub struct PyGame {
    pub game: Game,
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
        hands: Option<Arg<Vec<Cards>>>,
    ) -> PyResult<PyGame> {
        let rules = PyRules::or_default(rules, hands.as_ref().map_or(2, |hands| hands.0.len()))?;
        let seed = seed_or_random(seed)?;
        let game = match hands {
            Some(Arg(hands)) => Game::with_hands(rules, opener.0, Deck::new(seed), &hands),
            None => Game::new(rules, opener.0, Deck::new(seed)),
        };
        Ok(PyGame::of(game.or_raise()?, SeatRngs::new(seed), 0))
    }

    #[staticmethod]
    #[pyo3(signature = (view, *, seed = None, hands = None))]
    fn from_view(
        view: &Bound<'_, PyAny>,
        seed: Option<Arg<Seed>>,
        hands: Option<Arg<Vec<Option<Cards>>>>,
    ) -> PyResult<PyGame> {
        let seen = view.cast::<PyView>().map_err(|_| wrong_type("a poker.View", view))?.get();
        let (seed, known) = (seed_or_random(seed)?, hands.as_ref().map(|hands| &hands.0[..]));
        let game = Game::from_view(seen.rules, Deck::new(seed), &seen.view, known).or_raise()?;
        Ok(PyGame::of(game, SeatRngs::new(seed), seen.game_number))
    }

    #[pyo3(signature = (seat = None))]
    pub fn view(&self, py: Python<'_>, seat: Option<Arg<Seat>>) -> PyResult<PyView> {
        let turn = self.game.turn().ok_or(IllegalMove::GameOver).or_raise()?;
        let seat = seated(seat.map_or(turn, |seat| seat.0), self.seats())?;
        let rng = self.rngs.of(py, seat, self.seats())?;
        PyView::build(py, self.game.view(seat), self.game.rules(), self.game_number, rng)
    }

    #[pyo3(signature = (answer, /))]
    fn play(&mut self, answer: Arg<Move>) -> PyResult<Option<PyShowdown>> {
        match answer.0 {
            Move::Bid(bid) => self.game.bid(bid).or_raise().map(|()| None),
            Move::Call => self.call(Arg(self.game.bidding().turn())).map(Some),
        }
    }

    fn call(&mut self, seat: Arg<Seat>) -> PyResult<PyShowdown> {
        let showdown = self.game.call(seat.0).or_raise()?;
        Ok(PyShowdown { showdown, seat: seat.0, seats: self.seats(), table: 0 })
    }

    fn __repr__(&self) -> String {
        let sizes = &self.game.bidding().sizes().0[..self.seats()];
        match self.game.turn() {
            Some(turn) => format!("<poker.Game: sizes {sizes:?}, {turn} to move>"),
            None => format!("<poker.Game: sizes {sizes:?}, over>"),
        }
    }
});

impl PyGame {
    #[inline(always)]
    pub fn of(game: Game, rngs: SeatRngs, game_number: usize) -> PyGame {
        PyGame { game, rngs, game_number }
    }

    fn seats(&self) -> usize {
        self.game.rules().seats()
    }
}
