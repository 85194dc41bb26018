use bscore_core::cheat::{Game, IllegalMove, Play, Reveal};
use bscore_core::{Card, Deck, Seat, Seats, Seed};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use super::event::PyReveal;
use super::history::Log;
use super::rules::PyRules;
use super::view::PyView;
use crate::args::{Arg, FromArg, seated, seed_or_random};
use crate::cards::PyCards;
use crate::errors::OrRaise;
use crate::rng::LazyRng;
use crate::values::seat_tuple;

/// A game of Cheat to step by hand.
#[pyclass(name = "Game", module = "bscore.cheat")]
pub struct PyGame {
    pub game: Game,
    log: Py<Log>,
    rngs: Vec<Py<LazyRng>>,
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (rules = None, *, seed = None, opener = Arg(Seat::default()), hands = None))]
    #[pyo3(text_signature = "(rules=None, *, seed=None, opener=0, hands=None)")]
    fn new(
        py: Python<'_>,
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
        let (log, rngs) =
            (Py::new(py, Log::default())?, LazyRng::for_seats(py, seed, rules.seats())?);
        Ok(PyGame { game: game.or_raise()?, log, rngs })
    }

    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.game.board().rules)
    }

    #[getter]
    fn turn(&self) -> Option<usize> {
        self.game.turn().map(Seat::index)
    }

    #[getter]
    fn challengers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        seat_tuple(py, self.game.challengers())
    }

    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyCards::tuple(py, &self.game.hands()[..self.seats()])
    }

    #[getter]
    fn sizes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.game.board().sizes.0[..self.seats()])
    }

    #[getter]
    fn pile(&self) -> PyCards {
        PyCards(self.game.pile().iter().copied().collect())
    }

    #[getter]
    fn over(&self) -> bool {
        self.game.outcome().is_some()
    }

    #[getter]
    fn capped(&self) -> bool {
        self.game.capped()
    }

    #[getter]
    fn winner(&self) -> Option<usize> {
        Some(self.game.outcome()?.winner()?.index())
    }

    #[pyo3(signature = (seat = None))]
    fn view(&self, py: Python<'_>, seat: Option<Arg<Seat>>) -> PyResult<PyView> {
        if self.over() {
            return Err(IllegalMove::GameOver).or_raise();
        }
        let seat = seated(seat.map_or(self.game.board().next, |seat| seat.0), self.seats())?;
        let history = self.game.history();
        let mut entries = self.log.get().entries();
        let logged = entries.events();
        let news = &history[logged.len()..];
        logged.extend(news);
        let (log, rng) = (self.log.clone_ref(py), self.rngs[seat.index()].clone_ref(py));
        Ok(PyView { view: self.game.view(seat), log, events: history.len(), game_number: 0, rng })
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

    #[pyo3(signature = (*seats))]
    fn forfeit(&mut self, seats: Arg<Vec<Seat>>) -> PyResult<()> {
        self.game.forfeit(Seats::from_iter(seats.0)).or_raise()
    }

    fn __repr__(&self) -> String {
        let state = match self.game.turn() {
            Some(turn) => format!("{turn} to play"),
            None => if self.over() { "over" } else { "awaiting callers" }.to_owned(),
        };
        format!("<cheat.Game: sizes {:?}, {state}>", &self.game.board().sizes.0[..self.seats()])
    }
}

impl PyGame {
    fn seats(&self) -> usize {
        self.game.board().rules.seats()
    }
}

/// A hand in the order written, which under no-look is top first.
struct Stack(Vec<Card>);

impl FromArg for Stack {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Stack> {
        let Ok(text) = value.cast::<PyString>() else { return Vec::from_arg(value).map(Stack) };
        let words = text.to_string_lossy().replace(',', " ");
        words.split_whitespace().map(str::parse).collect::<Result<_, _>>().or_raise().map(Stack)
    }
}
