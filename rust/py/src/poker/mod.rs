//! `bscore.poker`.

mod binding;
mod game;
mod saved;
mod showdown;
mod view;

use bscore_core::Bid;
use bscore_core::poker::{Move, Rules};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::args::{Arg, FromArg};
use crate::bid::{PyBid, PyCall};
use crate::errors::{OrRaise, WrongTypeError, wrong_type};
use crate::values::{Keywords, keywords, python_bool};

pub use {binding::PokerViews, game::PyGame, showdown::PyShowdown, view::PyView};

#[pymodule(submodule)]
pub mod poker {
    #[pymodule_export]
    use super::{PyRules, binding::PokerViews, game::PyGame, showdown::PyShowdown, view::PyView};
}

impl FromArg for Move {
    #[inline(always)]
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Move> {
        if value.is_exact_instance_of::<PyCall>() {
            return Ok(Move::Call);
        }
        match value.cast_exact::<PyBid>() {
            Ok(bid) => Ok(Move::Bid(bid.get().0)),
            Err(_) => spelt_otherwise(value),
        }
    }
}

/// A move given as a string or an integer.
fn spelt_otherwise(value: &Bound<'_, PyAny>) -> PyResult<Move> {
    let says_call =
        |text: &Bound<'_, PyString>| text.to_string_lossy().trim().eq_ignore_ascii_case("call");
    if value.cast().is_ok_and(says_call) {
        return Ok(Move::Call);
    }
    Bid::from_arg(value).map(Move::Bid).map_err(|error| {
        let mistyped = error.is_instance_of::<WrongTypeError>(value.py());
        if mistyped { wrong_type("a bid or CALL", value) } else { error }
    })
}

/// What a host chooses for a game of BS Poker.
#[pyclass(name = "Rules", module = "bscore.poker", frozen, immutable_type, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyRules(pub Rules);

impl PyRules {
    /// The rules given, or else the defaults for a table of `seats`.
    pub fn or_default(rules: Option<&PyRules>, seats: usize) -> PyResult<Rules> {
        rules.map_or_else(|| Rules::new(seats, true).or_raise(), |rules| Ok(rules.0))
    }
}

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (seats = Arg(2), *, out_of_turn = true))]
    #[pyo3(text_signature = "(seats=2, *, out_of_turn=True)")]
    fn new(seats: Arg<usize>, out_of_turn: bool) -> PyResult<PyRules> {
        Rules::new(seats.0, out_of_turn).map(PyRules).or_raise()
    }

    #[getter]
    fn seats(&self) -> usize {
        self.0.seats()
    }

    #[getter]
    fn out_of_turn(&self) -> bool {
        self.0.out_of_turn()
    }

    fn __getnewargs_ex__<'py>(this: &Bound<'py, Self>) -> PyResult<Keywords<'py>> {
        keywords(this, &["seats", "out_of_turn"])
    }

    pub fn __repr__(&self) -> String {
        let out_of_turn = python_bool(self.out_of_turn());
        format!("Rules(seats={}, out_of_turn={out_of_turn})", self.seats())
    }
}
