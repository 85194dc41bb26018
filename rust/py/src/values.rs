//! What the two games' classes share in how they print and pickle.

use bscore_core::{Cards, Seat, Seats};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

pub use crate::args::{checked_sizes, keywords};

/// What `__getnewargs_ex__` returns.
pub type Keywords<'py> = (Bound<'py, PyTuple>, Bound<'py, PyDict>);

pub fn seat_tuple(py: Python<'_>, seats: Seats) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, seats.iter().map(Seat::index).collect::<Vec<_>>())
}

pub fn python_bool(value: bool) -> &'static str {
    if value { "True" } else { "False" }
}

pub fn python_seat(seat: Option<Seat>) -> String {
    seat.map_or("None".to_owned(), |seat| seat.index().to_string())
}

pub fn python_hands(hands: &[Cards]) -> String {
    let hands: Vec<_> = hands.iter().map(|hand| format!("'{hand}'")).collect();
    format!("[{}]", hands.join(", "))
}
