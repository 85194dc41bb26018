//! Python values as arguments. A type with a class of its own is converted beside that class.

use std::str::FromStr;

use bscore_core::{ParseError, Seat, Seed};
use pyo3::exceptions::{PyOSError, PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyIterator, PyList, PyString};

use crate::errors::{BscoreError, OrRaise, brief, wrong_type};

pub use crate::errors::is_text;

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
pub fn parsed<T>(value: &Bound<'_, PyAny>) -> Option<PyResult<T>>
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
pub fn items<'py>(value: &Bound<'py, PyAny>, wanted: &str) -> PyResult<Bound<'py, PyIterator>> {
    value.try_iter().ok().filter(|_| !is_text(value)).ok_or_else(|| wrong_type(wanted, value))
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

/// Values with an `__index__` that count nothing: bids, bools, and in older releases NumPy's bool.
#[cold]
fn poses_as_integer(value: &Bound<'_, PyAny>) -> bool {
    let name = value.get_type().name();
    name.is_ok_and(|name| ["Bid", "bool", "bool_"].iter().any(|&poser| name == poser))
}

/// The error for a value of the right type that is not `what` it should be.
#[cold]
pub fn out_of_range(value: &Bound<'_, PyAny>, what: &str) -> PyErr {
    // NumPy's integers read better as plain ones.
    let number = value.call_method0("__index__");
    BscoreError::new_err(format!("{} is not {what}", brief(number.as_ref().unwrap_or(value))))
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

impl FromArg for bool {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<bool> {
        value.cast::<PyBool>().map(|flag| flag.is_true()).map_err(|_| wrong_type("a bool", value))
    }
}

impl FromArg for f64 {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<f64> {
        value.extract().map_err(|_| wrong_type("a number", value))
    }
}

impl<T: FromArg> FromArg for Option<T> {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Option<T>> {
        if value.is_none() { Ok(None) } else { T::from_arg(value).map(Some) }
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
