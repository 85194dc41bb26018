//! The core's errors as the exceptions of `bscore._errors`.

use bscore_core::{NotEnoughCards, SetupError, cheat, poker};
use pyo3::import_exception;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PySlice, PyString};

import_exception!(bscore._errors, BscoreError);
import_exception!(bscore._errors, IllegalMoveError);
import_exception!(bscore._errors, ParseError);
import_exception!(bscore._errors, WrongTypeError);

/// Turns a core error into the exception that Python users see.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Raisable> OrRaise<T> for Result<T, E> {
    #[inline]
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| E::exception(error.to_string()))
    }
}

pub trait Raisable: std::error::Error {
    fn exception(message: String) -> PyErr {
        BscoreError::new_err(message)
    }
}

impl Raisable for NotEnoughCards {}

impl Raisable for SetupError {}

impl Raisable for bscore_core::ParseError {
    fn exception(message: String) -> PyErr {
        ParseError::new_err(message)
    }
}

impl Raisable for cheat::IllegalMove {
    fn exception(message: String) -> PyErr {
        IllegalMoveError::new_err(message)
    }
}

impl Raisable for poker::IllegalMove {
    fn exception(message: String) -> PyErr {
        IllegalMoveError::new_err(message)
    }
}

impl Raisable for bscore_env::Forbidden {
    fn exception(message: String) -> PyErr {
        IllegalMoveError::new_err(message)
    }
}

impl Raisable for bscore_env::ForbiddenAt {
    fn exception(message: String) -> PyErr {
        IllegalMoveError::new_err(message)
    }
}

/// The error for a value of a type that cannot stand for what is `wanted`.
#[cold]
pub fn wrong_type(wanted: &str, value: &Bound<'_, PyAny>) -> PyErr {
    let (shown, class) = (brief(value), value.get_type());
    let name = class.fully_qualified_name().map(|name| name.to_string()).unwrap_or_default();
    // Another library's value may print just as one of ours does.
    let message = match name.contains('.') && !name.starts_with("bscore.") {
        true => format!("expected {wanted}, not {shown} of type {name}"),
        false => format!("expected {wanted}, not {shown}"),
    };
    WrongTypeError::new_err(message)
}

/// A value's `repr`, cut to fit in a message.
pub fn brief(value: &Bound<'_, PyAny>) -> String {
    const LONGEST: usize = 120;
    // The `repr` of a huge string takes seconds, so text is cut first.
    let start =
        is_text(value).then(|| value.get_item(PySlice::new(value.py(), 0, LONGEST as isize, 1)));
    let Ok(repr) = start.and_then(Result::ok).as_ref().unwrap_or(value).repr() else {
        return "an unprintable value".to_owned();
    };
    let text = repr.to_string_lossy();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into_owned(),
    }
}

pub fn is_text(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>()
}
