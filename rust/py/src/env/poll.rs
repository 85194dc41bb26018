use bscore_core::{Seat, cheat, poker};
use bscore_env::{Encoding, Poll, Response};
use pyo3::prelude::*;

use super::{Action, ObservationArrays};
use crate::args::{Arg, FromArg};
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
        self.0.question().map(|(seat, _)| seat.index())
    }

    /// Whether it is asked to call out of turn, and not to move.
    #[getter]
    fn challenge(&self) -> bool {
        self.0.question().is_some_and(|(_, challenge)| challenge)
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

    /// Takes what a bot's hook returned. Says whether everyone has now answered.
    fn answer(&mut self, answer: &Bound<'_, PyAny>) -> PyResult<bool> {
        self.0.answer(answer)
    }

    /// Moves the game on, and opens the next poll. Says whether cards were turned up.
    fn close(&mut self, py: Python<'_>, lot: u32) -> bool {
        self.0.close(py, lot)
    }

    /// A seat's reward for the deal, if the last poll ended one; otherwise 0.
    fn deal_reward(&self, py: Python<'_>, seat: Arg<Seat>) -> f32 {
        self.0.deal_rewards(py)[seat.0]
    }

    /// The cards that the last poll turned up, as a seat is shown them.
    fn reveal(&self, py: Python<'_>, seat: Arg<Seat>, table: usize) -> PyResult<Option<Py<PyAny>>> {
        self.0.reveal(py, seat.0, table)
    }
}

/// A poll of either game.
trait AnyPoll: Send + Sync {
    fn question(&self) -> Option<(Seat, bool)>;
    fn callers(&self) -> usize;
    fn observe(&self, arrays: &mut ObservationArrays, row: usize);
    fn take(&mut self, py: Python<'_>, action: i64) -> PyResult<bool>;
    fn answer(&mut self, answer: &Bound<'_, PyAny>) -> PyResult<bool>;
    fn close(&mut self, py: Python<'_>, lot: u32) -> bool;
    fn deal_rewards(&self, py: Python<'_>) -> [f32; Seat::COUNT];
    fn reveal(&self, py: Python<'_>, seat: Seat, table: usize) -> PyResult<Option<Py<PyAny>>>;
}

struct GamePoll<G: Binding> {
    game: Py<G::PyGame>,
    poll: Option<Poll<G::Encoding>>,
    reveal: Option<G::Reveal>,
}

impl<G: Binding> GamePoll<G> {
    fn new(game: &Bound<'_, G::PyGame>) -> GamePoll<G> {
        let poll = Poll::open(G::inside(&game.borrow()));
        GamePoll { game: game.clone().unbind(), poll, reveal: None }
    }
}

impl<G: Binding> AnyPoll for GamePoll<G> {
    fn question(&self) -> Option<(Seat, bool)> {
        let decision = self.poll.as_ref()?.decision();
        Some((decision.seat(), decision.is_challenge()))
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

    fn answer(&mut self, returned: &Bound<'_, PyAny>) -> PyResult<bool> {
        let poll = self.poll.as_mut().ok_or_else(game_over)?;
        let answer = match poll.decision().is_challenge() {
            true => Response::Challenge(returned.is_truthy()?),
            false => Response::Move(G::Move::from_arg(returned)?),
        };
        poll.answer(G::inside(&self.game.borrow(returned.py())), answer).or_raise()
    }

    fn close(&mut self, py: Python<'_>, lot: u32) -> bool {
        let mut game = self.game.borrow_mut(py);
        let game = G::inside_mut(&mut game);
        self.reveal = self.poll.as_ref().and_then(|poll| poll.close(game, |_| lot));
        self.poll = Poll::open(game);
        self.reveal.is_some()
    }

    fn deal_rewards(&self, py: Python<'_>) -> [f32; Seat::COUNT] {
        let (game, mut rewards) = (self.game.borrow(py), [0.0; Seat::COUNT]);
        let game = G::inside(&game);
        G::Encoding::reward_deal(
            game,
            self.reveal.as_ref(),
            &mut rewards[..G::seats(game.rules())],
        );
        rewards
    }

    fn reveal(&self, py: Python<'_>, seat: Seat, table: usize) -> PyResult<Option<Py<PyAny>>> {
        let rules = G::inside(&self.game.borrow(py)).rules();
        self.reveal
            .map(|reveal| G::py_reveal(py, rules, reveal, seat, table).map(Bound::unbind))
            .transpose()
    }
}

fn game_over() -> PyErr {
    IllegalMoveError::new_err("the game is over")
}
