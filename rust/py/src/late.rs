//! Python's modules that are imported on first use.

use pyo3::prelude::*;

/// A module's attribute. Unlike a plain import, this is safe while another thread forks.
pub fn attribute(py: Python<'_>, module: &str, name: &str) -> PyResult<Py<PyAny>> {
    py.import("bscore._late")?.call_method1("attribute", (module, name)).map(Bound::unbind)
}

/// The same, looked up once.
macro_rules! imported {
    ($py:expr, $module:literal, $name:literal) => {{
        static VALUE: crate::kept::Lazy<Py<PyAny>> = crate::kept::Lazy::new();
        let find = || crate::late::attribute($py, $module, $name);
        VALUE.get_or_try_init($py, find).map(|value| value.bind($py))
    }};
}
pub(crate) use imported;
