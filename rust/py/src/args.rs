//! Python values as the core's types.

use std::str::FromStr;

use bscore_core::{Bid, Card, Cards, ParseError, Rank, Rung, Seat, Seed};
use pyo3::exceptions::{PyOSError, PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyInt, PyIterator, PyList, PyString};

use crate::bid::PyBid;
use crate::cards::{PyCard, PyCards};
use crate::enums::{RANKS, RUNGS};
use crate::errors::{BscoreError, OrRaise, brief, wrong_type};

/// An argument given in any of the forms that users may write a `T` in.
pub struct Arg<T>(pub T);

pub trait FromArg: Sized {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Self>;
}

impl<T: FromArg> FromPyObject<'_, '_> for Arg<T> {
    type Error = PyErr;

    #[inline]
    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        T::from_arg(&value).map(Arg)
    }
}

/// Parses the value if it is a string.
fn parsed<T>(value: &Bound<'_, PyAny>) -> Option<PyResult<T>>
where
    T: FromStr<Err = ParseError>,
{
    let text = value.cast::<PyString>().ok()?;
    // Encoding a huge string would take time, and Python would keep the copy.
    let too_long = text.len().is_ok_and(|length| length > ParseError::LONGEST_TEXT);
    Some(
        if too_long { Err(ParseError::TooLong) } else { text.to_string_lossy().parse() }.or_raise(),
    )
}

/// The items of a collection. Text and bytes do not count as one.
fn items<'py>(value: &Bound<'py, PyAny>, wanted: &str) -> PyResult<Bound<'py, PyIterator>> {
    value.try_iter().ok().filter(|_| !is_text(value)).ok_or_else(|| wrong_type(wanted, value))
}

pub fn is_text(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>()
}

/// An integer, NumPy's included, but no bool, float or bid. `None` if it is out of `T`'s range.
#[inline(always)]
pub fn integer<'py, T>(value: &Bound<'py, PyAny>, wanted: &str) -> PyResult<Option<T>>
where
    T: for<'a> FromPyObject<'a, 'py, Error = PyErr>,
{
    if !value.is_exact_instance_of::<PyInt>() && poses_as_integer(value) {
        return Err(wrong_type(wanted, value));
    }
    match value.extract() {
        Ok(number) => Ok(Some(number)),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        // Since Python 3.13, a negative number may raise this instead.
        Err(error) if error.is_instance_of::<PyValueError>(value.py()) => Ok(None),
        Err(_) => Err(wrong_type(wanted, value)),
    }
}

/// Values with an `__index__` that count nothing. In older releases, NumPy's bool has one.
#[cold]
fn poses_as_integer(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyBool>()
        || value.is_instance_of::<PyBid>()
        || value.get_type().name().is_ok_and(|name| name == "bool_" || name == "bool")
}

/// The error for a value of the right type that is not `what` it should be.
#[cold]
pub fn out_of_range(value: &Bound<'_, PyAny>, what: &str) -> PyErr {
    // NumPy's integers read better as plain ones.
    let number = value.call_method0("__index__");
    BscoreError::new_err(format!("{} is not {what}", brief(number.as_ref().unwrap_or(value))))
}

impl FromArg for Bid {
    #[inline(always)]
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Bid> {
        match value.cast_exact::<PyBid>() {
            Ok(bid) => Ok(bid.get().0),
            Err(_) => spelt_bid(value),
        }
    }
}

#[inline(never)]
fn spelt_bid(value: &Bound<'_, PyAny>) -> PyResult<Bid> {
    parsed(value).unwrap_or_else(|| {
        integer(value, "a bid, its name or its place on the ladder")?
            .and_then(Bid::from_index)
            .ok_or_else(|| out_of_range(value, "on the ladder, whose bids are 0 to 203"))
    })
}

impl FromArg for Card {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Card> {
        match value.cast_exact::<PyCard>() {
            Ok(card) => Ok(card.get().0),
            Err(_) => parsed(value).unwrap_or_else(|| Err(wrong_type("a card like 'Th'", value))),
        }
    }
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
        let mut items = items(value, "cards like 'Kh 2c'")?;
        items.try_fold(Cards::EMPTY, |cards, item| match Card::from_arg(&item?)? {
            card if cards.contains(card) => Err(ParseError::Twice(card)).or_raise(),
            card => Ok(cards | card.into()),
        })
    })
}

impl FromArg for Rank {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Rank> {
        match RANKS.index_of(value)? {
            Some(index) => Ok(Rank::ALL[index]),
            None => parsed(value)
                .unwrap_or_else(|| Err(wrong_type("a Rank or a string like '7' or 'king'", value))),
        }
    }
}

impl FromArg for Rung {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Rung> {
        match RUNGS.index_of(value)?.and_then(|index| Rung::all().nth(index)) {
            Some(rung) => Ok(rung),
            None => parsed(value)
                .unwrap_or_else(|| Err(wrong_type("a Rung or a string like 'pair'", value))),
        }
    }
}

impl FromArg for usize {
    #[inline(always)]
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<usize> {
        integer(value, "a whole number")?.ok_or_else(|| out_of_range(value, "a possible count"))
    }
}

impl FromArg for Seat {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Seat> {
        integer(value, "a seat's number")?
            .and_then(Seat::from_index)
            .ok_or_else(|| out_of_range(value, "a seat"))
    }
}

impl FromArg for Seed {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Seed> {
        let seed = integer::<u128>(value, "a whole number as the seed")?;
        seed.map(Seed::from).ok_or_else(|| out_of_range(value, "a seed from 0 to 2**128 - 1"))
    }
}

/// Every list that the bindings take is short, so an endless iterator is refused.
impl<T: FromArg> FromArg for Vec<T> {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Vec<T>> {
        const LONGEST: usize = 1_000_000;
        let mut converted = Vec::with_capacity(8);
        let mut push = |item: Bound<'_, PyAny>| {
            if converted.len() == LONGEST {
                return Err(BscoreError::new_err(format!("a list holds at most {LONGEST} items")));
            }
            T::from_arg(&item).map(|item| converted.push(item))
        };
        match value.cast_exact::<PyList>() {
            Ok(list) => list.iter().try_for_each(push)?,
            Err(_) => items(value, "a list")?.try_for_each(|item| push(item?))?,
        }
        Ok(converted)
    }
}

impl<A: FromArg, B: FromArg> FromArg for (A, B) {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<(A, B)> {
        let [first, second]: [Bound<'_, PyAny>; 2] =
            value.extract().map_err(|_| wrong_type("a pair", value))?;
        Ok((A::from_arg(&first)?, B::from_arg(&second)?))
    }
}

/// The seed given, or else one from the operating system.
pub fn seed_or_random(seed: Option<Arg<Seed>>) -> PyResult<Seed> {
    if let Some(Arg(seed)) = seed {
        return Ok(seed);
    }
    let mut key = [0; 32];
    getrandom::fill(&mut key).map_err(|error| PyOSError::new_err(error.to_string()))?;
    Ok(Seed(key))
}

/// The seat, if a table of `seats` has it.
pub fn seated(seat: Seat, seats: usize) -> PyResult<Seat> {
    if seat.index() < seats {
        return Ok(seat);
    }
    Err(BscoreError::new_err(format!("a table of {seats} has no {seat}")))
}
