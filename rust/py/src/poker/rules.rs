use bscore_core::poker::Rules;
use pyo3::prelude::*;

use crate::args::Arg;
use crate::errors::OrRaise;
use crate::values::{Keywords, keywords, python_bool};

/// What a host chooses for a game of BS Poker.
#[pyclass(name = "Rules", module = "bscore.poker", frozen, immutable_type, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyRules(pub Rules);

impl PyRules {
    /// The rules given, or else the defaults for a table of `seats`.
    pub fn or_default(rules: Option<&PyRules>, seats: usize) -> PyResult<Rules> {
        rules.map_or_else(|| Rules::new(seats, true).or_raise(), |rules| Ok(rules.0))
    }
}

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (seats = Arg(2), *, out_of_turn = true))]
    #[pyo3(text_signature = "(seats=2, *, out_of_turn=True)")]
    fn new(seats: Arg<usize>, out_of_turn: bool) -> PyResult<PyRules> {
        Rules::new(seats.0, out_of_turn).map(PyRules).or_raise()
    }

    #[getter]
    fn seats(&self) -> usize {
        self.0.seats()
    }

    #[getter]
    fn out_of_turn(&self) -> bool {
        self.0.out_of_turn()
    }

    fn __getnewargs_ex__<'py>(this: &Bound<'py, Self>) -> PyResult<Keywords<'py>> {
        keywords(this, &["seats", "out_of_turn"])
    }

    pub fn __repr__(&self) -> String {
        let out_of_turn = python_bool(self.out_of_turn());
        format!("Rules(seats={}, out_of_turn={out_of_turn})", self.seats())
    }
}
