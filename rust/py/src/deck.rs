use bscore_core::{Deck, Seed};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::args::{Arg, seed_or_random};
use crate::cards::{PyCard, PyCards};
use crate::errors::OrRaise;

/// A deck that is shuffled afresh for every deal.
#[pyclass(name = "Deck", module = "bscore")]
pub struct PyDeck(Deck);

#[pymethods]
impl PyDeck {
    #[new]
    #[pyo3(signature = (seed = None))]
    fn new(seed: Option<Arg<Seed>>) -> PyResult<PyDeck> {
        Ok(PyDeck(Deck::new(seed_or_random(seed)?)))
    }

    fn deal(&mut self, sizes: Arg<Vec<usize>>) -> PyResult<Vec<PyCards>> {
        Ok(self.0.deal(sizes.0.iter().copied()).or_raise()?.map(PyCards).collect())
    }

    fn shuffled<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyCard::list(py, self.0.shuffled())
    }
}
