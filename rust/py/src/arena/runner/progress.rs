//! What a worker tells its watchdog, through memory that they share.

use std::sync::atomic::{AtomicU64, Ordering};

use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

#[repr(C)]
struct Counters {
    /// The questions begun. A batch begins all of its own at once.
    begun: AtomicU64,
    /// The questions of the call in progress.
    rows: AtomicU64,
    /// 1 during a period of loading: making an instance, or a hook's first call.
    loading: AtomicU64,
    /// The process's CPU time in the periods that are over, in nanoseconds.
    loading_cpu: AtomicU64,
}

/// The default tells nobody.
#[derive(Default)]
pub struct Progress {
    /// Room for [`Counters`], and the process's CPU clock.
    shared: Option<(PyBuffer<u8>, Py<PyAny>)>,
    begun: u64,
}

impl Progress {
    pub fn shared(py: Python<'_>, memory: PyBuffer<u8>) -> PyResult<Progress> {
        let is_aligned = memory.buf_ptr().cast::<Counters>().is_aligned();
        if memory.readonly() || memory.len_bytes() < size_of::<Counters>() || !is_aligned {
            return Err(PyRuntimeError::new_err("the progress counter needs 32 writable bytes"));
        }
        let clock = py.import("time")?.getattr("process_time_ns")?.unbind();
        Ok(Progress { shared: Some((memory, clock)), begun: 0 })
    }

    /// Notes the start of a call that answers so many questions.
    #[inline(always)]
    pub fn begin(&mut self, rows: usize) {
        self.begun += rows as u64;
        if let Some(counters) = self.counters() {
            counters.rows.store(rows as u64, Ordering::Relaxed);
            counters.begun.store(self.begun, Ordering::Relaxed);
        }
    }

    /// Does work whose time counts as loading, and not as deciding.
    pub fn loading<T>(&self, py: Python<'_>, work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
        let (Some(counters), Some((_, clock))) = (self.counters(), &self.shared) else {
            return work();
        };
        let now = || clock.call0(py)?.extract::<u64>(py);
        let before = now()?;
        counters.loading.store(1, Ordering::SeqCst);
        let outcome = work();
        // A bot that has used up its memory leaves none even for this number.
        let spent = now().map_or(0, |after| after.saturating_sub(before));
        counters.loading_cpu.fetch_add(spent, Ordering::SeqCst);
        counters.loading.store(0, Ordering::SeqCst);
        outcome
    }

    #[inline(always)]
    fn counters(&self) -> Option<&Counters> {
        // SAFETY: `shared` checked that the memory is large enough, aligned and writable, and the
        // buffer keeps it in place while `self` is borrowed. Any bytes are valid atomics.
        self.shared.as_ref().map(|(memory, _)| unsafe { &*memory.buf_ptr().cast::<Counters>() })
    }
}
