//! The members of `Rank` and `Rung`, which are ordinary Python enums.

use bscore_core::{Rank, Rung};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::args::Arg;

pub static RANKS: Members = Members { class: "Rank", members: PyOnceLock::new() };
pub static RUNGS: Members = Members { class: "Rung", members: PyOnceLock::new() };

pub struct Members {
    class: &'static str,
    members: PyOnceLock<Vec<Py<PyAny>>>,
}

impl Members {
    fn all(&self, py: Python<'_>) -> PyResult<&Vec<Py<PyAny>>> {
        self.members.get_or_try_init(py, || {
            let class = py.import("bscore._enums")?.getattr(self.class)?;
            class.try_iter()?.map(|member| Ok(member?.unbind())).collect()
        })
    }

    pub fn index_of(&self, value: &Bound<'_, PyAny>) -> PyResult<Option<usize>> {
        Ok(self.all(value.py())?.iter().position(|member| value.is(member)))
    }
}

pub fn rank(py: Python<'_>, rank: Rank) -> PyResult<&Bound<'_, PyAny>> {
    Ok(RANKS.all(py)?[rank.index()].bind(py))
}

pub fn rung(py: Python<'_>, rung: Rung) -> PyResult<&Bound<'_, PyAny>> {
    Ok(RUNGS.all(py)?[rung.index()].bind(py))
}

/// The member that `Rank(value)` gives.
#[pyfunction]
pub fn _rank(py: Python<'_>, value: Arg<Rank>) -> PyResult<&Bound<'_, PyAny>> {
    rank(py, value.0)
}

/// The member that `Rung(value)` gives.
#[pyfunction]
pub fn _rung(py: Python<'_>, value: Arg<Rung>) -> PyResult<&Bound<'_, PyAny>> {
    rung(py, value.0)
}
