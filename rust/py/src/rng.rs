use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

/// The `random.Random` behind `view.rng`. Seeding one costs as much as dozens of
/// decisions, so it is made on first use.
#[pyclass(frozen)]
pub struct LazyRng {
    seed: u64,
    rng: PyOnceLock<Py<PyAny>>,
}

impl LazyRng {
    pub fn seeded(py: Python<'_>, seed: u64) -> PyResult<Py<LazyRng>> {
        Py::new(py, LazyRng { seed, rng: PyOnceLock::new() })
    }

    /// For a view built by hand: the generator given, or else one seeded with 0.
    pub fn given(py: Python<'_>, rng: Option<Py<PyAny>>) -> PyResult<Py<LazyRng>> {
        let lazy = LazyRng::seeded(py, 0)?;
        if let Some(rng) = rng {
            lazy.get().rng.get_or_init(py, || rng);
        }
        Ok(lazy)
    }

    /// One for each seat of a game stepped by hand. They come from streams that no deal uses.
    pub fn for_seats(
        py: Python<'_>,
        seed: bscore_core::Seed,
        seats: usize,
    ) -> PyResult<Vec<Py<LazyRng>>> {
        let mut random = bscore_core::Random::new(seed, 1);
        (0..seats).map(|_| LazyRng::seeded(py, random.below(u32::MAX).into())).collect()
    }

    #[inline]
    pub fn rng(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let build = || py.import("random")?.call_method1("Random", (self.seed,)).map(Bound::unbind);
        Ok(self.rng.get_or_try_init(py, build)?.clone_ref(py))
    }
}
