//! Lets through only what a bot prints in one game, when that game is played again to be watched.

use pyo3::prelude::*;

/// See `bscore.tournament.host.overhearing`, which does the work.
pub struct Ear {
    output: Py<PyAny>,
    /// The table whose game in progress is the watched one.
    pub table: Option<u8>,
    is_muted: bool,
}

impl Ear {
    pub fn new(py: Python<'_>) -> PyResult<Ear> {
        let output = py.import("bscore.tournament.host.overhearing")?.call_method0("Output")?;
        Ok(Ear { output: output.unbind(), table: None, is_muted: false })
    }

    /// Prepares for the call of a hook, which is `heard` or not.
    #[cold]
    pub fn prepare(&mut self, py: Python<'_>, heard: bool) -> PyResult<()> {
        if heard || !self.is_muted {
            self.output.call_method0(py, if heard { "hear" } else { "mute" })?;
        }
        self.is_muted = !heard;
        Ok(())
    }

    pub fn is_hearing(&self) -> bool {
        !self.is_muted
    }
}
