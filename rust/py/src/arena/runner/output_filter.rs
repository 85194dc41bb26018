//! Lets through only what a bot prints in one game, when that game is played again to be watched.

use pyo3::prelude::*;

/// See `bscore.tournament.host.overhearing`, which does the work.
pub struct OutputFilter {
    output: Py<PyAny>,
    /// The table whose game in progress is the watched one.
    pub table: Option<u8>,
    is_muted: bool,
}

impl OutputFilter {
    pub fn new(py: Python<'_>) -> PyResult<OutputFilter> {
        let output = py.import("bscore.tournament.host.overhearing")?.call_method0("Output")?;
        Ok(OutputFilter { output: output.unbind(), table: None, is_muted: false })
    }

    /// Prepares for the call of a hook, which is `shown` or not.
    #[cold]
    pub fn prepare(&mut self, py: Python<'_>, shown: bool) -> PyResult<()> {
        if shown || !self.is_muted {
            self.output.call_method0(py, if shown { "hear" } else { "mute" })?;
        }
        self.is_muted = !shown;
        Ok(())
    }

    pub fn is_unmuted(&self) -> bool {
        !self.is_muted
    }
}
