use std::path::PathBuf;

use pyo3::prelude::*;

#[pyfunction]
pub fn restrict_files(list: Vec<PathBuf>, read: Vec<PathBuf>, write: Vec<PathBuf>) -> bool {
    bscore_sandbox::restrict_files(&list, &read, &write)
}

#[pyfunction]
pub fn scratch_path() -> String {
    bscore_sandbox::SCRATCH.to_string_lossy().into_owned()
}

#[pyfunction]
pub fn drop_privileges(needed: Vec<PathBuf>) -> PyResult<()> {
    Ok(bscore_sandbox::drop_privileges(&needed)?)
}

#[pyfunction]
pub fn restrict_syscalls() -> bool {
    bscore_sandbox::restrict_syscalls()
}

#[pyfunction]
pub fn restrict_fork_server() -> bool {
    bscore_sandbox::restrict_fork_server()
}

#[pyfunction]
pub fn die_with_parent() -> PyResult<()> {
    Ok(bscore_sandbox::die_with_parent()?)
}

#[pyfunction]
pub fn fix_addresses(fixed: bool) -> bool {
    bscore_sandbox::fix_addresses(fixed)
}
