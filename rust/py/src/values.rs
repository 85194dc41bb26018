//! What the two games' classes share: some methods, and how they are built, printed and pickled.

use bscore_core::{Card, Cards, Seat, Seats, Sizes};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::args::seated;
use crate::errors::BscoreError;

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

/// The hand sizes of a view built by hand, if they agree with the rest of it.
pub fn checked_sizes(
    counts: &[usize],
    seats: usize,
    seat: Seat,
    hand: Option<Cards>,
) -> PyResult<Sizes> {
    let refuse = |message| Err(BscoreError::new_err(message));
    if counts.len() != seats {
        return refuse(format!("{} sizes are given for {seats} seats", counts.len()));
    }
    if counts.iter().copied().fold(0, usize::saturating_add) > Card::COUNT {
        return refuse(format!("the sizes {counts:?} come to more cards than a deck has"));
    }
    let size = counts[seated(seat, seats)?.index()];
    if let Some(hand) = hand.filter(|hand| hand.len() != size) {
        return refuse(format!("sizes gives {seat} {size} cards, but its hand has {}", hand.len()));
    }
    Ok(Sizes(std::array::from_fn(|seat| counts.get(seat).map_or(0, |&count| count as u8))))
}

/// For `_repr_html_`, by which a notebook displays a value.
pub fn html(value: &Bound<'_, PyAny>) -> PyResult<String> {
    crate::lazy::imported!(value.py(), "bscore._notebook", "html")?.call1((value,))?.extract()
}

/// For `__getnewargs_ex__`: these attributes of an object, as the keywords that rebuild it.
pub fn keywords<'py>(object: &Bound<'py, PyAny>, names: &[&str]) -> PyResult<Keywords<'py>> {
    let keywords = PyDict::new(object.py());
    for &name in names {
        keywords.set_item(name, object.getattr(name)?)?;
    }
    Ok((PyTuple::empty(object.py()), keywords))
}

/// Gives a game's `Game` the methods that both games' have, and then its own.
macro_rules! game_methods {
    ($game:ident, { $($own:tt)* }) => {
        #[pymethods]
        impl $game {
            #[getter]
            fn rules(&self) -> PyRules {
                PyRules(self.game.rules())
            }

            #[getter]
            fn turn(&self) -> Option<usize> {
                self.game.turn().map(Seat::index)
            }

            #[getter]
            fn challengers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                seat_tuple(py, self.game.challengers())
            }

            #[getter]
            fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                PyCards::tuple(py, &self.game.hands()[..self.seats()])
            }

            #[getter]
            fn sizes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                PyTuple::new(py, &self.game.sizes().0[..self.seats()])
            }

            #[getter]
            fn over(&self) -> bool {
                self.game.outcome().is_some()
            }

            #[getter]
            fn winner(&self) -> Option<usize> {
                Some(self.game.outcome()?.winner()?.index())
            }

            #[pyo3(signature = (*seats))]
            fn forfeit(&mut self, seats: Arg<Vec<Seat>>) -> PyResult<()> {
                self.game.forfeit(seats.0.into_iter().collect()).or_raise()
            }

            fn copy(&self, py: Python<'_>) -> PyResult<Self> {
                Ok(Self::of(self.game.clone(), self.rngs.copy(py)?, self.game_number))
            }

            fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
                self.copy(py)
            }

            fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> PyResult<Self> {
                self.copy(memo.py())
            }

            fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
                saved::write(py, self)
            }

            #[classmethod]
            #[pyo3(signature = (saved, /))]
            fn from_dict(_class: &Bound<'_, PyType>, saved: &Bound<'_, PyAny>) -> PyResult<Self> {
                saved::read(saved)
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                reduce(py.get_type::<Self>(), self.to_dict(py)?)
            }

            $($own)*
        }
    };
}
pub(crate) use game_methods;
