use std::io;
use std::path::PathBuf;

use pyo3::prelude::*;

/// Calling it makes a folder the working one, in a third of the time that `os.chdir` takes.
#[pyclass(frozen)]
pub struct FolderEntry(#[cfg(unix)] std::fs::File, #[cfg(not(unix))] PathBuf);

#[pymethods]
impl FolderEntry {
    #[new]
    fn new(folder: PathBuf) -> io::Result<FolderEntry> {
        #[cfg(unix)]
        let folder = std::fs::File::open(folder)?;
        Ok(FolderEntry(folder))
    }

    fn __call__(&self) -> io::Result<()> {
        #[cfg(unix)]
        return Ok(rustix::process::fchdir(&self.0)?);
        #[cfg(not(unix))]
        std::env::set_current_dir(&self.0)
    }
}
