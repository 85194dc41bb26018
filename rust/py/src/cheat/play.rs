//! A play, and the ordered cards of a hand, to and from Python.

use bscore_core::cheat::{Play, Selection};
use bscore_core::{Card, Cards, Rank};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString};

use crate::args::{Arg, FromArg};
use crate::cards::PyCards;
use crate::enums;
use crate::errors::{OrRaise, WrongTypeError, wrong_type};

/// A move in Cheat: the cards to put down, and the rank to claim.
#[pyclass(name = "Play", module = "bscore.cheat", frozen, immutable_type, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyPlay(pub Play);

#[pymethods]
impl PyPlay {
    #[new]
    #[pyo3(signature = (cards, rank = None))]
    fn new(cards: Arg<Selection>, rank: Option<Arg<Rank>>) -> PyPlay {
        PyPlay(Play { selection: cards.0, rank: rank.map(|rank| rank.0) })
    }

    #[getter]
    fn cards(&self) -> Option<PyCards> {
        match self.0.selection {
            Selection::Cards(cards) => Some(PyCards(cards)),
            Selection::Top(_) => None,
        }
    }

    #[getter]
    fn count(&self) -> usize {
        self.0.selection.count()
    }

    #[getter]
    fn rank<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.rank.map(|rank| enums::rank(py, rank).cloned()).transpose()
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Option<char>)> {
        let cards = match self.cards() {
            Some(cards) => Bound::new(py, cards)?.into_any(),
            None => PyInt::new(py, self.count()).into_any(),
        };
        Ok((cards, self.0.rank.map(Rank::symbol)))
    }

    fn __repr__(&self) -> String {
        self.0.to_string()
    }
}

impl FromArg for Selection {
    #[inline]
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Selection> {
        if value.is_instance_of::<PyInt>() {
            return usize::from_arg(value).map(Selection::Top);
        }
        // NumPy's integers are not `int`s, so they show only by failing as cards.
        Cards::from_arg(value).map(Selection::Cards).or_else(|error| {
            let mistyped = error.is_instance_of::<WrongTypeError>(value.py());
            usize::from_arg(value).ok().filter(|_| mistyped).map(Selection::Top).ok_or(error)
        })
    }
}

impl FromArg for Play {
    #[inline]
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Play> {
        let play = value.cast_exact::<PyPlay>().map_err(|_| wrong_type("a cheat.Play", value))?;
        Ok(play.get().0)
    }
}

/// Cards in the order written, which for a hand under no-look is top first.
pub struct Stack(pub Vec<Card>);

impl FromArg for Stack {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Stack> {
        let Ok(text) = value.cast::<PyString>() else { return Vec::from_arg(value).map(Stack) };
        let words = text.to_string_lossy().replace(',', " ");
        words.split_whitespace().map(str::parse).collect::<Result<_, _>>().or_raise().map(Stack)
    }
}
