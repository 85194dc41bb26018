use std::sync::{Mutex, MutexGuard, PoisonError};

use arrayvec::ArrayVec;
use bscore_arena::wire::read;
use bscore_core::Seat;
use bscore_core::cheat::{Event, View};
use bscore_env::by_rank::Tracker;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PySlice, PyTuple};

use super::event::event_object;

/// A game's events, shared by all its views. It only grows, so a view needs just its length.
#[pyclass(name = "Log", frozen)]
#[derive(Default)]
pub struct EventLog(Mutex<LogEntries>);

impl EventLog {
    pub fn entries(&self) -> MutexGuard<'_, LogEntries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds the events of this history that it lacks.
    pub fn catch_up(&self, history: &[Event]) {
        let mut entries = self.entries();
        let logged = entries.events();
        logged.extend_from_slice(&history[logged.len()..]);
    }

    pub fn entries_mut(&mut self) -> &mut LogEntries {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub struct LogEntries {
    events: Vec<Event>,
    /// Later events, as the referee sent them.
    unread: Vec<u8>,
    /// The latest of those. Each table's vector has a page of its own, which is slow to touch.
    latest: ArrayVec<u8, 60>,
    /// Kept so that each event is followed once, and not again for every decision.
    tracker: Option<Box<Tracker>>,
}

impl LogEntries {
    #[inline]
    pub fn add_unread(&mut self, bytes: &[u8]) {
        if self.latest.try_extend_from_slice(bytes).is_err() {
            self.unread.extend_from_slice(&self.latest.take());
            self.unread.extend_from_slice(bytes);
        }
    }

    pub fn events(&mut self) -> &mut Vec<Event> {
        self.unread.extend_from_slice(&self.latest.take());
        let mut unread = &self.unread[..];
        self.events.extend(std::iter::from_fn(|| read::<Event>(&mut unread)));
        self.unread.clear();
        &mut self.events
    }

    /// What so many of the events tell the seat whose view this was after them.
    pub fn tracker(&mut self, view: &View, events: usize) -> &Tracker {
        self.events();
        self.tracker.get_or_insert_default().catch_up(view, &self.events[..events])
    }
}

/// The claims and reveals up to one moment of a game.
#[pyclass(name = "History", module = "bscore.cheat", frozen, immutable_type, sequence)]
pub struct PyHistory {
    pub log: Py<EventLog>,
    pub len: usize,
    pub seat: Seat,
}

impl PyHistory {
    fn item<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyAny>> {
        let event = self.log.get().entries().events()[index];
        event_object(py, event, self.seat)
    }

    fn items<'py>(
        &self,
        py: Python<'py>,
        indices: impl Iterator<Item = usize>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, indices.map(|index| self.item(py, index)).collect::<PyResult<Vec<_>>>()?)
    }
}

#[pymethods]
impl PyHistory {
    fn __len__(&self) -> usize {
        self.len
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let len = self.len as isize;
        if let Ok(slice) = key.cast::<PySlice>() {
            let span = slice.indices(len)?;
            let indices =
                (0..span.slicelength as isize).map(|n| (span.start + n * span.step) as usize);
            return Ok(self.items(key.py(), indices)?.into_any());
        }
        match key.extract::<isize>()? {
            index if (-len..len).contains(&index) => {
                self.item(key.py(), index.rem_euclid(len) as usize)
            }
            _ => Err(PyIndexError::new_err("history index out of range")),
        }
    }

    /// Equal to a tuple of the same events, as BS Poker's history is.
    fn __eq__(&self, other: &Bound<'_, PyAny>) -> PyResult<bool> {
        self.items(other.py(), 0..self.len)?.eq(other)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<PyTuple>(), (self.items(py, 0..self.len)?,)).into_pyobject(py)
    }

    pub fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        const SHOWN: usize = 4;
        let earlier = self.len.saturating_sub(SHOWN);
        let mut parts = Vec::from_iter((earlier > 0).then(|| format!("<{earlier} earlier>")));
        for index in earlier..self.len {
            parts.push(self.item(py, index)?.repr()?.to_string());
        }
        Ok(format!("[{}]", parts.join(", ")))
    }
}
