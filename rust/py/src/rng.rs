//! The generators behind `view.rng`.

use bscore_core::{Random, Seat, Seed};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::args::{FromArg, integer, out_of_range};
use crate::errors::BscoreError;
use crate::lazy::{Lazy, imported};
use crate::saved::Saved;

/// The `random.Random` behind `view.rng`. Seeding one costs as much as dozens of
/// decisions, so it is made on first use.
#[pyclass(name = "_Rng", module = "bscore._core", frozen)]
pub struct LazyRng {
    seed: u64,
    rng: Lazy<Py<PyAny>>,
}

#[pymethods]
impl LazyRng {
    /// From a seed, or from what a pickle holds.
    #[new]
    fn new(saved: &Bound<'_, PyAny>) -> PyResult<Py<LazyRng>> {
        Py::from_arg(saved)
    }

    fn __getnewargs__(&self, py: Python<'_>) -> PyResult<(Py<PyAny>,)> {
        Ok((self.saved(py)?,))
    }
}

impl LazyRng {
    pub fn seeded(py: Python<'_>, seed: u64) -> PyResult<Py<LazyRng>> {
        Py::new(py, LazyRng { seed, rng: Lazy::new() })
    }

    /// For a view built by hand: the generator given, or else one seeded with 0.
    pub fn given(py: Python<'_>, rng: Option<Py<PyAny>>) -> PyResult<Py<LazyRng>> {
        Py::new(py, LazyRng { seed: 0, rng: rng.map_or(Lazy::new(), Lazy::of) })
    }

    #[inline]
    pub fn rng(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let build = || imported!(py, "random", "Random")?.call1((self.seed,)).map(Bound::unbind);
        Ok(self.rng.get_or_try_init(py, build)?.clone_ref(py))
    }

    fn copy(&self, py: Python<'_>) -> PyResult<Py<LazyRng>> {
        let Some(rng) = self.rng.get() else { return LazyRng::seeded(py, self.seed) };
        LazyRng::resume(rng.bind(py).call_method0("getstate")?)
    }

    fn resume(state: Bound<'_, PyAny>) -> PyResult<Py<LazyRng>> {
        let (py, lazy) = (state.py(), LazyRng::seeded(state.py(), 0)?);
        lazy.get().rng(py)?.call_method1(py, "setstate", (state,))?;
        Ok(lazy)
    }

    /// Its seed, or once it has been used its whole state.
    fn saved(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let Some(rng) = self.rng.get() else { return self.seed.into_py_any(py) };
        let (_version, words, gauss): (u8, Vec<u32>, Option<f64>) =
            rng.call_method0(py, "getstate")?.extract(py)?;
        let state = PyDict::new(py);
        state.set_item("words", words)?;
        state.set_item("gauss", gauss)?;
        state.into_py_any(py)
    }
}

/// From what [`LazyRng::saved`] gave.
impl FromArg for Py<LazyRng> {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Py<LazyRng>> {
        const STATE_VERSION: u8 = 3;
        let py = value.py();
        if !value.is_instance_of::<PyDict>() {
            let seed = integer(value, "a seed or a generator's state")?;
            return LazyRng::seeded(py, seed.ok_or_else(|| out_of_range(value, "a seed"))?);
        }
        let state = Saved::part(value, &["words", "gauss"])?;
        let words = PyTuple::new(py, state.get::<Vec<usize>>("words")?)?;
        let state = (STATE_VERSION, words, state.get::<Option<f64>>("gauss")?);
        LazyRng::resume(state.into_bound_py_any(py)?)
            .map_err(|error| BscoreError::new_err(error.value(py).to_string()))
    }
}

/// A generator for each seat of a game stepped by hand. A search makes many games and asks few of
/// them for a view, so these too are made on first use.
pub struct SeatRngs {
    seed: Seed,
    /// Whether `rngs` came from a saved game, and not from `seed`.
    restored: bool,
    rngs: Lazy<Vec<Py<LazyRng>>>,
}

impl SeatRngs {
    pub fn new(seed: Seed) -> SeatRngs {
        SeatRngs { seed, restored: false, rngs: Lazy::new() }
    }

    pub fn restore(saved: &Saved<'_>, seats: usize) -> PyResult<SeatRngs> {
        let rngs = Lazy::of(saved.by_seat("rngs", seats)?);
        Ok(SeatRngs { seed: Seed::from(0), restored: true, rngs })
    }

    pub fn of(&self, py: Python<'_>, seat: Seat, seats: usize) -> PyResult<Py<LazyRng>> {
        Ok(self.all(py, seats)?[seat.index()].clone_ref(py))
    }

    /// Generators that go on as these would, and leave these as they are.
    #[inline]
    pub fn copy(&self, py: Python<'_>) -> PyResult<SeatRngs> {
        let is_used = |rng: &Py<LazyRng>| rng.get().rng.get().is_some();
        let changed = self.rngs.get().filter(|rngs| self.restored || rngs.iter().any(is_used));
        let Some(rngs) = changed else { return Ok(SeatRngs::new(self.seed)) };
        let copies = rngs.iter().map(|rng| rng.get().copy(py)).collect::<PyResult<_>>()?;
        Ok(SeatRngs { rngs: Lazy::of(copies), ..*self })
    }

    pub fn saved(&self, py: Python<'_>, seats: usize) -> PyResult<Vec<Py<PyAny>>> {
        self.all(py, seats)?.iter().map(|rng| rng.get().saved(py)).collect()
    }

    fn all(&self, py: Python<'_>, seats: usize) -> PyResult<&Vec<Py<LazyRng>>> {
        self.rngs.get_or_try_init(py, || {
            // No deal uses this stream.
            let mut random = Random::new(self.seed, 1);
            (0..seats).map(|_| LazyRng::seeded(py, random.below(u32::MAX).into())).collect()
        })
    }
}
