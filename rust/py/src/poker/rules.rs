use bscore_core::poker::Rules;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::args::Arg;
use crate::errors::OrRaise;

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

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((usize,), Bound<'py, PyDict>)> {
        Ok(((self.seats(),), [("out_of_turn", self.out_of_turn())].into_py_dict(py)?))
    }

    pub fn __repr__(&self) -> String {
        let out_of_turn = if self.out_of_turn() { "True" } else { "False" };
        format!("Rules(seats={}, out_of_turn={out_of_turn})", self.seats())
    }
}
