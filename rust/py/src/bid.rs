use bscore_core::{Bid, ParseError, Rank, Rung};
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyString, PyTuple, PyType};

use crate::args::{Arg, FromArg, integer, out_of_range, parsed};
use crate::enums;
use crate::errors::OrRaise;
use crate::lazy::Lazy;
use crate::values::html;

/// A claim about the pool: a rung and a rank.
#[pyclass(name = "Bid", module = "bscore", frozen, immutable_type)]
pub struct PyBid(pub Bid);

impl PyBid {
    /// The one object that stands for this bid.
    #[inline]
    pub fn instance(py: Python<'_>, bid: Bid) -> PyResult<&Bound<'_, PyBid>> {
        Ok(PyBid::instances(py)?[bid.index()].bind(py))
    }

    #[inline]
    fn instances(py: Python<'_>) -> PyResult<&'static [Py<PyBid>]> {
        static BIDS: Lazy<Vec<Py<PyBid>>> = Lazy::new();
        let build = || Bid::all().map(|bid| Py::new(py, PyBid(bid))).collect();
        Ok(BIDS.get_or_try_init(py, build)?)
    }

    #[inline]
    pub fn optional(py: Python<'_>, bid: Option<Bid>) -> PyResult<Option<&Bound<'_, PyBid>>> {
        bid.map(|bid| PyBid::instance(py, bid)).transpose()
    }

    pub fn tuple(
        py: Python<'_>,
        bids: impl ExactSizeIterator<Item = Bid>,
    ) -> PyResult<Bound<'_, PyTuple>> {
        let instances = PyBid::instances(py)?;
        PyTuple::new(py, bids.map(|bid| &instances[bid.index()]))
    }
}

#[pymethods]
impl PyBid {
    #[new]
    #[pyo3(signature = (bid, rank = None, /))]
    fn new(bid: &Bound<'_, PyAny>, rank: Option<Arg<Rank>>) -> PyResult<Py<PyBid>> {
        let value = match rank {
            None => Bid::from_arg(bid)?,
            Some(Arg(rank)) => {
                Bid::new(Rung::from_arg(bid)?, rank).ok_or(ParseError::WildBid).or_raise()?
            }
        };
        Ok(PyBid::instance(bid.py(), value)?.clone().unbind())
    }

    #[getter]
    fn rung<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        enums::rung(py, self.0.rung()).cloned()
    }

    #[getter]
    fn rank<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        enums::rank(py, self.0.rank()).cloned()
    }

    #[getter]
    fn groups<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        match self.0.rung().groups() {
            (named, 0) => PyTuple::new(py, [named]),
            (named, other) => PyTuple::new(py, [named, other]),
        }
    }

    fn __richcmp__(&self, other: &Bound<'_, PyBid>, operator: CompareOp) -> bool {
        operator.matches(self.0.cmp(&other.get().0))
    }

    fn __hash__(&self) -> usize {
        self.0.index()
    }

    fn __index__(&self) -> usize {
        self.0.index()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __format__<'py>(&self, spec: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        PyString::new(spec.py(), &self.__str__()).call_method1("__format__", (spec,))
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        html(this)
    }

    fn __repr__(&self) -> String {
        format!("Bid('{}')", self.0)
    }
}

/// The bids above `floor`. There are only 205 such tuples, so each is built once.
#[inline]
pub fn raises(py: Python<'_>, floor: Option<Bid>) -> PyResult<&Bound<'_, PyTuple>> {
    static RAISES: [Lazy<Py<PyTuple>>; Bid::COUNT + 1] = [const { Lazy::new() }; Bid::COUNT + 1];
    let build = || PyBid::tuple(py, Bid::above(floor)).map(Bound::unbind);
    Ok(RAISES[floor.map_or(Bid::COUNT, Bid::index)].get_or_try_init(py, build)?.bind(py))
}

/// The type of `CALL`.
#[pyclass(name = "Call", module = "bscore", frozen, immutable_type)]
pub struct PyCall;

impl PyCall {
    #[inline]
    pub fn instance(py: Python<'_>) -> PyResult<&Bound<'_, PyCall>> {
        static CALL: Lazy<Py<PyCall>> = Lazy::new();
        Ok(CALL.get_or_try_init(py, || Py::new(py, PyCall))?.bind(py))
    }
}

#[pymethods]
impl PyCall {
    /// A string tells `pickle` and `copy` that this is a global to be kept as it is.
    fn __reduce__(&self) -> &'static str {
        "CALL"
    }

    fn __str__(&self) -> &'static str {
        "call"
    }

    fn __repr__(&self) -> &'static str {
        "CALL"
    }
}

impl FromArg for Bid {
    #[inline(always)]
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Bid> {
        match value.cast_exact::<PyBid>() {
            Ok(bid) => Ok(bid.get().0),
            Err(_) => spelt_bid(value),
        }
    }
}

#[inline(never)]
fn spelt_bid(value: &Bound<'_, PyAny>) -> PyResult<Bid> {
    parsed(value).unwrap_or_else(|| {
        integer(value, "a bid, its name or its place on the ladder")?
            .and_then(Bid::from_index)
            .ok_or_else(|| out_of_range(value, "on the ladder, whose bids are 0 to 203"))
    })
}
