//! The members of `Rank` and `Rung`, which are ordinary Python enums.

use bscore_core::{Rank, Rung};
use pyo3::prelude::*;

use crate::args::{Arg, FromArg, parsed};
use crate::errors::wrong_type;
use crate::lazy;
use crate::lazy::Lazy;

static RANKS: Members = Members { class: "Rank", members: Lazy::new() };
static RUNGS: Members = Members { class: "Rung", members: Lazy::new() };

struct Members {
    class: &'static str,
    members: Lazy<Vec<Py<PyAny>>>,
}

impl Members {
    fn all(&self, py: Python<'_>) -> PyResult<&Vec<Py<PyAny>>> {
        self.members.get_or_try_init(py, || {
            let class = lazy::attribute(py, "bscore._enums", self.class)?.into_bound(py);
            class.try_iter()?.map(|member| Ok(member?.unbind())).collect()
        })
    }

    fn index_of(&self, value: &Bound<'_, PyAny>) -> PyResult<Option<usize>> {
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
