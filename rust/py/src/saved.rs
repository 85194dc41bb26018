//! The dictionaries that games are saved as. Every later release must read what this one writes.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

use crate::args::FromArg;
use crate::errors::{BscoreError, brief, wrong_type};

const FORMAT: usize = 1;

/// A dictionary of these keys and values.
macro_rules! dict {
    ($py:expr, { $($key:literal: $value:expr),* $(,)? }) => {{
        let dict = pyo3::types::PyDict::new($py);
        $(dict.set_item($key, $value)?;)*
        dict
    }};
}
pub(crate) use dict;

/// A saved game: its format, the game's name and then its state.
pub fn headed<'py>(game: &str, state: Bound<'py, PyDict>) -> PyResult<Bound<'py, PyDict>> {
    let saved = dict!(state.py(), { "format": FORMAT, "game": game });
    saved.update(state.as_mapping())?;
    Ok(saved)
}

/// What a game's `__reduce__` returns, so that a pickle holds the same as `to_dict`.
pub fn reduce<'py>(
    class: Bound<'py, PyType>,
    saved: Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyTuple>> {
    (class.getattr("from_dict")?, (saved,)).into_pyobject(class.py())
}

/// Each value as it is printed.
pub fn texts<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

/// A dictionary being read. An error names the key that it is about.
pub struct Saved<'py>(Bound<'py, PyDict>);

impl<'py> Saved<'py> {
    /// A whole game, if it is of this format, is the `game` wanted and has no other `keys`.
    pub fn game(value: &Bound<'py, PyAny>, game: &str, keys: &[&str]) -> PyResult<Saved<'py>> {
        let saved = Saved::any(value)?;
        let (format, name) = (saved.get::<usize>("format")?, saved.item("game")?);
        if format != FORMAT {
            let message = format!("this bscore reads games of format {FORMAT}, not {format}");
            return Err(BscoreError::new_err(message));
        }
        if !name.eq(game)? {
            let message = format!("the saved game is of {}, not of '{game}'", brief(&name));
            return Err(BscoreError::new_err(message));
        }
        Saved::part(value, &[&["format", "game"], keys].concat())
    }

    /// A dictionary within a game, if it has no other `keys`.
    pub fn part(value: &Bound<'py, PyAny>, keys: &[&str]) -> PyResult<Saved<'py>> {
        let saved = Saved::any(value)?;
        let is_known = |key: &Bound<'_, PyAny>| key.extract().is_ok_and(|key| keys.contains(&key));
        match saved.0.keys().iter().find(|key| !is_known(key)) {
            Some(key) => Err(BscoreError::new_err(format!("{} is not a known key", brief(&key)))),
            None => Ok(saved),
        }
    }

    pub fn get<T: FromArg>(&self, key: &str) -> PyResult<T> {
        let py = self.0.py();
        T::from_arg(&self.item(key)?).map_err(|error| match error.value(py) {
            cause if cause.is_instance_of::<BscoreError>() => {
                PyErr::from_type(cause.get_type(), format!("'{key}': {cause}"))
            }
            _ => error,
        })
    }

    /// Whether a key that may be left out is there, and true.
    pub fn flag(&self, key: &str) -> PyResult<bool> {
        Ok(self.0.contains(key)? && self.get(key)?)
    }

    /// A list with an item for each seat.
    pub fn by_seat<T: FromArg>(&self, key: &str, seats: usize) -> PyResult<Vec<T>> {
        let items: Vec<T> = self.get(key)?;
        if items.len() != seats {
            let message = format!("'{key}' has {} items for {seats} seats", items.len());
            return Err(BscoreError::new_err(message));
        }
        Ok(items)
    }

    fn any(value: &Bound<'py, PyAny>) -> PyResult<Saved<'py>> {
        value.cast().cloned().map(Saved).map_err(|_| wrong_type("a dict", value))
    }

    fn item(&self, key: &str) -> PyResult<Bound<'py, PyAny>> {
        self.0.get_item(key)?.ok_or_else(|| BscoreError::new_err(format!("'{key}' is missing")))
    }
}
