use std::path::PathBuf;

use pyo3::prelude::*;

#[pyfunction]
pub fn restrict_files(list: Vec<PathBuf>, read: Vec<PathBuf>, write: Vec<PathBuf>) -> bool {
    bscore_sandbox::restrict_files(&list, &read, &write)
}

#[pyfunction]
pub fn fixed_paths() -> (String, String, String) {
    use bscore_sandbox::{COPIES, OWN, SCRATCH};
    [OWN, SCRATCH, COPIES].map(|folder| folder.path.to_string_lossy().into_owned()).into()
}

#[pyfunction]
pub fn open_own_folder(folder: PathBuf) -> PyResult<()> {
    Ok(bscore_sandbox::open_own_folder(&folder)?)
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
