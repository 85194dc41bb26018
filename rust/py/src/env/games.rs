//! How each game's values cross between the environments and Python.

use bscore_core::{Seat, cheat, poker};
use bscore_env::{Encoding, Game, Response};
use pyo3::prelude::*;
use pyo3::pyclass::boolean_struct::False;
use pyo3::{IntoPyObjectExt, PyClass};

use crate::args::{Arg, FromArg};
use crate::bid::{PyBid, PyCall};
use crate::cheat::{PyPlay, PyReveal};
use crate::errors::Raisable;
use crate::poker::PyShowdown;
use crate::rng::SeatRngs;

pub trait ExposedMove {
    fn into_python(self, py: Python<'_>) -> PyResult<Py<PyAny>>;
}

impl ExposedMove for poker::Move {
    fn into_python(self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        match self {
            poker::Move::Bid(bid) => PyBid::instance(py, bid)?.into_py_any(py),
            poker::Move::Call => PyCall::instance(py)?.into_py_any(py),
        }
    }
}

impl ExposedMove for cheat::Play {
    fn into_python(self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        PyPlay(self).into_py_any(py)
    }
}

impl<M: ExposedMove> ExposedMove for Response<M> {
    fn into_python(self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        match self {
            Response::Move(answer) => answer.into_python(py),
            Response::Challenge(calls) => calls.into_py_any(py),
        }
    }
}

pub trait Exposed: Game<Encoding: Encoding<Move: FromArg>, IllegalMove: Raisable> {
    type PyGame: PyClass<Frozen = False> + Into<PyClassInitializer<Self::PyGame>>;

    fn inside(object: &Self::PyGame) -> &Self;

    fn inside_mut(object: &mut Self::PyGame) -> &mut Self;

    fn wrap(self, rngs: SeatRngs, game_number: usize) -> Self::PyGame;

    fn python_view(py: Python<'_>, object: &Self::PyGame, seat: Seat) -> PyResult<Py<PyAny>>;

    /// The cards turned up, as `seat` is shown them.
    fn python_reveal(
        py: Python<'_>,
        rules: Self::Rules,
        reveal: Self::Reveal,
        seat: Seat,
        table: usize,
    ) -> PyResult<Py<PyAny>>;
}

impl Exposed for poker::Game {
    type PyGame = crate::poker::PyGame;

    fn inside(object: &Self::PyGame) -> &Self {
        &object.game
    }

    fn inside_mut(object: &mut Self::PyGame) -> &mut Self {
        &mut object.game
    }

    fn wrap(self, rngs: SeatRngs, game_number: usize) -> Self::PyGame {
        Self::PyGame::of(self, rngs, game_number)
    }

    fn python_view(py: Python<'_>, object: &Self::PyGame, seat: Seat) -> PyResult<Py<PyAny>> {
        object.view(py, Some(Arg(seat)))?.into_py_any(py)
    }

    fn python_reveal(
        py: Python<'_>,
        rules: poker::Rules,
        showdown: poker::Showdown,
        seat: Seat,
        table: usize,
    ) -> PyResult<Py<PyAny>> {
        PyShowdown { showdown, seat, seats: rules.seats(), table }.into_py_any(py)
    }
}

impl Exposed for cheat::Game {
    type PyGame = crate::cheat::PyGame;

    fn inside(object: &Self::PyGame) -> &Self {
        &object.game
    }

    fn inside_mut(object: &mut Self::PyGame) -> &mut Self {
        &mut object.game
    }

    fn wrap(self, rngs: SeatRngs, game_number: usize) -> Self::PyGame {
        Self::PyGame::of(self, rngs, game_number)
    }

    fn python_view(py: Python<'_>, object: &Self::PyGame, seat: Seat) -> PyResult<Py<PyAny>> {
        object.view(py, Some(Arg(seat)))?.into_py_any(py)
    }

    fn python_reveal(
        py: Python<'_>,
        _rules: cheat::Rules,
        reveal: cheat::Reveal,
        seat: Seat,
        table: usize,
    ) -> PyResult<Py<PyAny>> {
        PyReveal { reveal, seat, table }.into_py_any(py)
    }
}
