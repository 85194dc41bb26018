use std::cmp::Ordering;

use bscore_core::{Card, Cards, ParseError, Rank};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyString, PyTuple, PyType};

use crate::args::{Arg, FromArg, integer, items, out_of_range, parsed};
use crate::enums;
use crate::errors::{BscoreError, OrRaise, WrongTypeError, wrong_type};
use crate::lazy::Lazy;
use crate::values::html;

/// One of the 52 cards.
#[pyclass(name = "Card", module = "bscore", frozen, immutable_type, eq, ord, hash)]
#[derive(PartialEq, PartialOrd, Hash)]
pub struct PyCard(pub Card);

impl PyCard {
    /// The one object that stands for this card.
    pub fn instance(py: Python<'_>, card: Card) -> PyResult<&Bound<'_, PyCard>> {
        static CARDS: Lazy<Vec<Py<PyCard>>> = Lazy::new();
        let build = || Card::ALL.into_iter().map(|card| Py::new(py, PyCard(card))).collect();
        Ok(CARDS.get_or_try_init(py, build)?[card.index()].bind(py))
    }

    pub fn list(py: Python<'_>, cards: impl Iterator<Item = Card>) -> PyResult<Bound<'_, PyList>> {
        PyList::new(py, cards.map(|card| PyCard::instance(py, card)).collect::<PyResult<Vec<_>>>()?)
    }
}

#[pymethods]
impl PyCard {
    #[new]
    #[pyo3(signature = (card, /))]
    fn new(py: Python<'_>, card: Arg<Card>) -> PyResult<Py<PyCard>> {
        Ok(PyCard::instance(py, card.0)?.clone().unbind())
    }

    #[getter]
    fn rank<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        enums::rank(py, self.0.rank()).cloned()
    }

    #[getter]
    fn suit(&self) -> char {
        self.0.suit()
    }

    fn __int__(&self) -> usize {
        self.0.index()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __format__<'py>(&self, spec: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        PyString::new(spec.py(), &self.__str__()).call_method1("__format__", (spec,))
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        html(this)
    }

    fn __repr__(&self) -> String {
        format!("Card('{}')", self.0)
    }
}

/// An immutable set of cards.
#[pyclass(name = "Cards", module = "bscore", frozen, immutable_type, eq, ord, hash)]
#[derive(PartialEq, Hash)]
pub struct PyCards(pub Cards);

/// As with Python's sets, `<=` means "is a subset of".
impl PartialOrd for PyCards {
    fn partial_cmp(&self, other: &PyCards) -> Option<Ordering> {
        match (self.0.is_subset(other.0), other.0.is_subset(self.0)) {
            (false, false) => None,
            (subset, superset) => Some(superset.cmp(&subset)),
        }
    }
}

impl PyCards {
    pub fn tuple<'py>(py: Python<'py>, hands: &[Cards]) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, hands.iter().copied().map(PyCards))
    }
}

#[pymethods]
impl PyCards {
    #[new]
    #[pyo3(signature = (cards = Arg(Cards::EMPTY), /), text_signature = "(cards=(), /)")]
    fn new(cards: Arg<Cards>) -> PyCards {
        PyCards(cards.0)
    }

    #[staticmethod]
    #[pyo3(signature = (mask, /))]
    fn from_mask(mask: &Bound<'_, PyAny>) -> PyResult<PyCards> {
        let cards = integer(mask, "an integer mask")?.and_then(Cards::from_mask);
        cards.map(PyCards).ok_or_else(|| out_of_range(mask, "a mask: cards are bits 0 to 51"))
    }

    #[getter]
    fn mask(&self) -> u64 {
        self.0.mask()
    }

    #[getter]
    fn wilds(&self) -> usize {
        self.0.wilds()
    }

    #[pyo3(signature = (rank, /))]
    fn count(&self, rank: Arg<Rank>) -> usize {
        self.0.count(rank.0)
    }

    #[pyo3(signature = (rank, /))]
    fn of_rank(&self, rank: Arg<Rank>) -> PyCards {
        PyCards(self.0 & Cards::of_rank(rank.0))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyCard::list(py, self.0.iter())?.try_iter()
    }

    fn __contains__(&self, card: Arg<Card>) -> bool {
        self.0.contains(card.0)
    }

    fn __or__(&self, other: &PyCards) -> PyCards {
        PyCards(self.0 | other.0)
    }

    fn __and__(&self, other: &PyCards) -> PyCards {
        PyCards(self.0 & other.0)
    }

    fn __sub__(&self, other: &PyCards) -> PyCards {
        PyCards(self.0 - other.0)
    }

    fn __xor__(&self, other: &PyCards) -> PyCards {
        PyCards(self.0 ^ other.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __format__<'py>(&self, spec: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        PyString::new(spec.py(), &self.__str__()).call_method1("__format__", (spec,))
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        html(this)
    }

    fn __repr__(&self) -> String {
        format!("Cards('{}')", self.0)
    }
}

impl FromArg for Card {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Card> {
        match value.cast_exact::<PyCard>() {
            Ok(card) => Ok(card.get().0),
            Err(_) => parsed(value)
                .unwrap_or_else(|| Err(with_advice(wrong_type("a card like 'Th'", value), value))),
        }
    }
}

/// Adds how to convert another library's card, if the value prints as text that we can read.
#[cold]
fn with_advice(error: PyErr, value: &Bound<'_, PyAny>) -> PyErr {
    let is_card = |text: PyResult<Bound<'_, PyString>>| {
        text.is_ok_and(|text| matches!(parsed::<Card>(&text), Some(Ok(_))))
    };
    let function = match value.try_iter() {
        Err(_) if is_card(value.str()) => "str",
        Err(_) if is_card(value.repr()) => "repr",
        _ => return error,
    };
    WrongTypeError::new_err(format!("{}: give {function}(card)", error.value(value.py())))
}

impl FromArg for Cards {
    #[inline(always)]
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Cards> {
        match value.cast_exact::<PyCards>() {
            Ok(cards) => Ok(cards.get().0),
            Err(_) => spelt_cards(value),
        }
    }
}

#[inline(never)]
fn spelt_cards(value: &Bound<'_, PyAny>) -> PyResult<Cards> {
    if let Ok(card) = value.cast_exact::<PyCard>() {
        return Ok(card.get().0.into());
    }
    parsed(value).unwrap_or_else(|| {
        let mut items =
            items(value, "cards like 'Kh 2c'").map_err(|error| with_advice(error, value))?;
        items.try_fold(Cards::EMPTY, |cards, item| match Card::from_arg(&item?)? {
            card if cards.contains(card) => Err(ParseError::Twice(card)).or_raise(),
            card => Ok(cards | card.into()),
        })
    })
}

/// The cards that `exclude=` names, none of which may be in the hand.
#[inline]
pub fn excluded(exclude: Option<Arg<Cards>>, hand: Cards) -> PyResult<Cards> {
    let excluded = exclude.map_or(Cards::EMPTY, |cards| cards.0);
    match (excluded & hand).iter().next() {
        Some(card) => Err(BscoreError::new_err(format!("{card} is both held and excluded"))),
        None => Ok(excluded),
    }
}
