//! `bscore.poker`.

mod bidding;
mod binding;
mod game;
mod rules;
mod saved;
mod showdown;
mod view;

use bscore_core::Bid;
use bscore_core::poker::Move;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::args::FromArg;
use crate::bid::{PyBid, PyCall};
use crate::errors::{WrongTypeError, wrong_type};

pub use {game::PyGame, rules::PyRules, showdown::PyShowdown, view::PyView};

#[pymodule(submodule)]
pub mod poker {
    #[pymodule_export]
    use super::{
        binding::PokerViews, game::PyGame, rules::PyRules, showdown::PyShowdown, view::PyView,
    };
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
