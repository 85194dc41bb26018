//! Gives each leg of a process its own values of some globals. `worker/legs.py` chooses which.

use std::sync::Mutex;

use bscore_arena::lock;
use pyo3::buffer::PyBuffer;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

/// Any draw from a generator, or any seeding, changes the first or the last so many of its bytes.
const TELLTALE: usize = 16;

#[pyclass(frozen)]
pub struct Switch {
    /// `sys.modules`.
    modules: Py<PyDict>,
    /// Called before a leg is left, if it has imported something.
    on_import: Py<PyAny>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    current: Option<usize>,
    /// The size of `modules` when it was last seen.
    module_count: usize,
    entries: Vec<Entry>,
    blocks: Vec<PyBuffer<u8>>,
    /// By slot.
    legs: Vec<LegValues>,
}

/// A key of a dictionary, and its value in a leg that has not set it.
struct Entry {
    owner: Py<PyDict>,
    key: Py<PyString>,
    default: Option<Py<PyAny>>,
}

/// As they were when the leg was last left. It lacks those that were added since.
#[derive(Default)]
struct LegValues {
    entries: Vec<Option<Py<PyAny>>>,
    blocks: Vec<Vec<u8>>,
    /// Called as the leg is entered.
    on_entry: Option<Py<PyAny>>,
}

#[pymethods]
impl Switch {
    #[new]
    fn new(modules: Py<PyDict>, on_import: Py<PyAny>) -> Switch {
        Switch { modules, on_import, state: Mutex::default() }
    }

    #[pyo3(signature = (owner, key, *default))]
    fn add_entry(&self, owner: Py<PyDict>, key: Py<PyString>, default: Bound<'_, PyTuple>) {
        let default = default.iter().next().map(Bound::unbind);
        lock(&self.state).entries.push(Entry { owner, key, default });
    }

    fn add_block(&self, block: PyBuffer<u8>) {
        lock(&self.state).blocks.push(block);
    }

    #[getter]
    fn current(&self) -> Option<usize> {
        lock(&self.state).current
    }

    fn open(&self, py: Python<'_>, slot: usize, on_entry: Option<Py<PyAny>>) -> PyResult<()> {
        let mut state = lock(&self.state);
        let slots = state.legs.len().max(slot + 1);
        state.legs.resize_with(slots, LegValues::default);
        state.legs[slot].on_entry = on_entry;
        drop(state);
        self.enter(py, slot)
    }

    fn close(&self) {
        let mut state = lock(&self.state);
        let values = state.current.take().map(|slot| std::mem::take(&mut state.legs[slot]));
        drop(state); // Freeing the values can run a bot's code.
        drop(values);
    }

    pub fn enter(&self, py: Python<'_>, slot: usize) -> PyResult<()> {
        if self.current() != Some(slot) {
            self.note_imports(py)?;
            let mut state = lock(&self.state);
            state.save(py)?;
            state.restore(py, slot)?;
            state.module_count = self.modules.bind(py).len();
        }
        Ok(())
    }

    fn note_imports(&self, py: Python<'_>) -> PyResult<()> {
        let count = self.modules.bind(py).len();
        if std::mem::replace(&mut lock(&self.state).module_count, count) != count {
            self.on_import.call0(py)?;
        }
        Ok(())
    }
}

impl State {
    fn save(&mut self, py: Python<'_>) -> PyResult<()> {
        let Some(leg) = self.current.and_then(|slot| self.legs.get_mut(slot)) else {
            return Ok(());
        };
        leg.entries.resize_with(self.entries.len(), || None);
        for (entry, saved) in self.entries.iter().zip(&mut leg.entries) {
            *saved = entry.owner.bind(py).get_item(&entry.key)?.map(Bound::unbind);
        }
        leg.blocks.resize_with(self.blocks.len(), Vec::new);
        for (block, saved) in self.blocks.iter().zip(&mut leg.blocks) {
            if has_changed(block, saved) {
                saved.resize(block.len_bytes(), 0);
                block.copy_to_slice(py, saved)?;
            }
        }
        Ok(())
    }

    fn restore(&mut self, py: Python<'_>, slot: usize) -> PyResult<()> {
        let leg = &self.legs[slot];
        self.current = Some(slot);
        for (number, Entry { owner, key, default }) in self.entries.iter().enumerate() {
            let owner = owner.bind(py);
            match leg.entries.get(number).unwrap_or(default) {
                Some(value) => owner.set_item(key, value)?,
                None if owner.contains(key)? => owner.del_item(key)?,
                None => {}
            }
        }
        for (block, saved) in self.blocks.iter().zip(&leg.blocks) {
            block.copy_from_slice(py, saved)?;
        }
        leg.on_entry.iter().try_for_each(|call| call.call0(py).map(drop))
    }
}

fn has_changed(block: &PyBuffer<u8>, saved: &[u8]) -> bool {
    let Some(present) = block.as_slice_ptr().filter(|present| present.len() == saved.len()) else {
        return true;
    };
    // SAFETY: the buffer keeps the memory alive, and only the bot's code on this thread draws from
    // a generator: a process in which another thread runs is not shared.
    let (present, ends) = (unsafe { present.as_ref() }, TELLTALE.min(saved.len()));
    present[..ends] != saved[..ends] || !present.ends_with(&saved[saved.len() - ends..])
}
