use bscore_core::{Seat, cheat, poker};
use bscore_env::{Poll, game_reward};
use pyo3::prelude::*;

use super::{Action, ObservationArrays};
use crate::args::Arg;
use crate::binding::Binding;
use crate::errors::{IllegalMoveError, OrRaise};

/// Steps a `Game` from poll to poll. Nothing else may move that game.
#[pyclass(name = "Poll", module = "bscore._core._env")]
pub struct PyPoll(Box<dyn AnyPoll>);

#[pymethods]
impl PyPoll {
    #[new]
    fn new(game: &Bound<'_, PyAny>) -> PyResult<PyPoll> {
        Ok(PyPoll(match game.cast() {
            Ok(game) => Box::new(GamePoll::<poker::Game>::new(game)),
            Err(_) => Box::new(GamePoll::<cheat::Game>::new(game.cast()?)),
        }))
    }

    /// The seat that is asked; None once the game is over.
    #[getter]
    fn seat(&self) -> Option<usize> {
        self.0.seat().map(Seat::index)
    }

    /// The number of seats that have called.
    #[getter]
    fn callers(&self) -> usize {
        self.0.callers()
    }

    /// Fills `arrays` with a row for each poll.
    #[staticmethod]
    fn observe(polls: Vec<PyRef<'_, PyPoll>>, mut arrays: ObservationArrays) {
        polls.iter().enumerate().for_each(|(row, poll)| poll.0.observe(&mut arrays, row));
    }

    /// Takes an action. Says whether everyone has now answered.
    fn take(&mut self, py: Python<'_>, action: Action) -> PyResult<bool> {
        self.0.take(py, action.0)
    }

    /// Moves the game on, and opens the next poll. Says whether cards were turned up.
    fn close(&mut self, py: Python<'_>, lot: u32) -> bool {
        self.0.close(py, lot)
    }

    /// A seat's reward for the game; None while it is still playing.
    fn game_reward(&self, py: Python<'_>, seat: Arg<Seat>) -> Option<f64> {
        self.0.game_reward(py, seat.0)
    }
}

/// A poll of either game.
trait AnyPoll: Send + Sync {
    fn seat(&self) -> Option<Seat>;
    fn callers(&self) -> usize;
    fn observe(&self, arrays: &mut ObservationArrays, row: usize);
    fn take(&mut self, py: Python<'_>, action: i64) -> PyResult<bool>;
    fn close(&mut self, py: Python<'_>, lot: u32) -> bool;
    fn game_reward(&self, py: Python<'_>, seat: Seat) -> Option<f64>;
}

struct GamePoll<G: Binding> {
    game: Py<G::PyGame>,
    poll: Option<Poll<G::Encoding>>,
}

impl<G: Binding> GamePoll<G> {
    fn new(game: &Bound<'_, G::PyGame>) -> GamePoll<G> {
        let poll = Poll::open(G::inside(&game.borrow()));
        GamePoll { game: game.clone().unbind(), poll }
    }
}

impl<G: Binding> AnyPoll for GamePoll<G> {
    fn seat(&self) -> Option<Seat> {
        Some(self.poll.as_ref()?.decision().seat())
    }

    fn callers(&self) -> usize {
        self.poll.as_ref().map_or(0, Poll::callers)
    }

    fn observe(&self, arrays: &mut ObservationArrays, row: usize) {
        arrays.fill_from(row, self.poll.iter().map(Poll::decision));
    }

    fn take(&mut self, py: Python<'_>, action: i64) -> PyResult<bool> {
        let poll = self.poll.as_mut().ok_or_else(game_over)?;
        poll.take(G::inside(&self.game.borrow(py)), action).or_raise()
    }

    fn close(&mut self, py: Python<'_>, lot: u32) -> bool {
        let mut game = self.game.borrow_mut(py);
        let game = G::inside_mut(&mut game);
        let reveal = self.poll.as_ref().and_then(|poll| poll.close(game, |_| lot));
        self.poll = Poll::open(game);
        reveal.is_some()
    }

    fn game_reward(&self, py: Python<'_>, seat: Seat) -> Option<f64> {
        game_reward(G::inside(&self.game.borrow(py)), seat)
    }
}

fn game_over() -> PyErr {
    IllegalMoveError::new_err("the game is over")
}
