//! Python's values and modules that are made or imported on first use.

use std::sync::OnceLock;

use pyo3::prelude::*;

/// A Python value that is made on first use.
///
/// `PyOnceLock` stays locked while the value is made, when another thread can take the GIL and
/// fork. The child would then wait for ever. Here, threads that race each make a value, and the
/// lock is held only to store one, by a thread that is attached, so that no fork can come between.
pub struct Lazy<T>(OnceLock<T>);

impl<T> Lazy<T> {
    pub const fn new() -> Lazy<T> {
        Lazy(OnceLock::new())
    }

    pub fn of(value: T) -> Lazy<T> {
        Lazy(value.into())
    }

    #[inline(always)]
    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }

    #[inline(always)]
    pub fn get_or_try_init(
        &self,
        _attached: Python<'_>,
        make: impl FnOnce() -> PyResult<T>,
    ) -> PyResult<&T> {
        self.get().map_or_else(|| self.init(make), Ok)
    }

    #[cold]
    fn init(&self, make: impl FnOnce() -> PyResult<T>) -> PyResult<&T> {
        let value = make()?;
        Ok(self.0.get_or_init(|| value))
    }
}

/// A module's attribute. Unlike a plain import, this is safe while another thread forks.
pub fn attribute(py: Python<'_>, module: &str, name: &str) -> PyResult<Py<PyAny>> {
    py.import("bscore._late")?.call_method1("attribute", (module, name)).map(Bound::unbind)
}

/// The same, looked up once.
macro_rules! imported {
    ($py:expr, $module:literal, $name:literal) => {{
        static VALUE: crate::lazy::Lazy<Py<PyAny>> = crate::lazy::Lazy::new();
        let find = || crate::lazy::attribute($py, $module, $name);
        VALUE.get_or_try_init($py, find).map(|value| value.bind($py))
    }};
}
pub(crate) use imported;
