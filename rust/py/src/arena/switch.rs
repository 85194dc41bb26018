//! Gives each slot of a process its own values of some globals. A slot is a leg in a worker, and a
//! bot in the caller's process: `worker/legs.py` and `worker/context.py` choose what each has.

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
    /// Called before a slot is left, if it has imported something.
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
    slots: Vec<SlotValues>,
}

/// A key of a dictionary, and its value in a slot that has not set it.
struct Entry {
    owner: Py<PyDict>,
    key: Py<PyString>,
    default: Option<Py<PyAny>>,
}

/// As they were when the slot was last left. It lacks those that were added since.
#[derive(Default)]
struct SlotValues {
    entries: Vec<Option<Py<PyAny>>>,
    blocks: Vec<Vec<u8>>,
    /// The names of modules that only this slot has, each with whichever of its own module and the
    /// others' is not in `modules` now.
    own: Vec<(Py<PyString>, Option<Py<PyAny>>)>,
    /// Called as the slot is entered.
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

    /// Gives the present slot a module's name to itself. It keeps any module of that name that it
    /// `has_imported`, and otherwise leaves that to the other slots.
    fn add_own_module(&self, name: Bound<'_, PyString>, has_imported: bool) -> PyResult<()> {
        let (modules, mut others) = (self.modules.bind(name.py()), None);
        let mut state = lock(&self.state);
        if !has_imported {
            exchange(modules, name.as_unbound(), &mut others)?;
        }
        if let Some(slot) = state.current {
            state.slots[slot].own.push((name.unbind(), others));
        }
        Ok(())
    }

    fn prepare(&self, slot: usize, on_entry: Option<Py<PyAny>>) {
        let mut state = lock(&self.state);
        let slots = state.slots.len().max(slot + 1);
        state.slots.resize_with(slots, SlotValues::default);
        state.slots[slot].on_entry = on_entry;
    }

    fn close(&self, slot: usize) {
        let mut state = lock(&self.state);
        state.current = state.current.filter(|&current| current != slot);
        let values = state.slots.get_mut(slot).map(std::mem::take);
        drop(state); // Freeing the values can run a bot's code.
        drop(values);
    }

    /// The slot is entered even if a callback raises, as any can at Ctrl-C.
    pub fn enter(&self, py: Python<'_>, slot: usize) -> PyResult<()> {
        if self.current() == Some(slot) {
            return Ok(());
        }
        let (noted, modules) = (self.note_imports(py), self.modules.bind(py));
        let mut state = lock(&self.state);
        let left = state.current;
        state.save(modules)?;
        state.restore(modules, slot)?;
        state.module_count = modules.len();
        let of = |slot: usize| state.slots[slot].on_entry.as_ref();
        let on_entry = of(slot).filter(|call| !left.and_then(of).is_some_and(|last| call.is(last)));
        noted.and(on_entry.map_or(Ok(()), |call| call.call0(py).map(drop)))
    }

    fn note_imports(&self, py: Python<'_>) -> PyResult<()> {
        let count = self.modules.bind(py).len();
        if std::mem::replace(&mut lock(&self.state).module_count, count) != count {
            // If Ctrl-C cuts it short, it is done again before that is raised.
            self.on_import.call0(py).or_else(|error| self.on_import.call0(py).and(Err(error)))?;
        }
        Ok(())
    }
}

impl State {
    fn save(&mut self, modules: &Bound<'_, PyDict>) -> PyResult<()> {
        let py = modules.py();
        let Some(slot) = self.current.and_then(|slot| self.slots.get_mut(slot)) else {
            return Ok(());
        };
        slot.entries.resize_with(self.entries.len(), || None);
        for (entry, saved) in self.entries.iter().zip(&mut slot.entries) {
            *saved = entry.owner.bind(py).get_item(&entry.key)?.map(Bound::unbind);
        }
        slot.blocks.resize_with(self.blocks.len(), Vec::new);
        for (block, saved) in self.blocks.iter().zip(&mut slot.blocks) {
            if has_changed(block, saved) {
                saved.resize(block.len_bytes(), 0);
                block.copy_to_slice(py, saved)?;
            }
        }
        slot.own.iter_mut().try_for_each(|(name, absent)| exchange(modules, name, absent))
    }

    fn restore(&mut self, modules: &Bound<'_, PyDict>, number: usize) -> PyResult<()> {
        let (py, slot) = (modules.py(), &mut self.slots[number]);
        self.current = Some(number);
        for (place, Entry { owner, key, default }) in self.entries.iter().enumerate() {
            let (owner, value) = (owner.bind(py), slot.entries.get(place).unwrap_or(default));
            match value {
                Some(value) => owner.set_item(key, value)?,
                None if owner.contains(key)? => owner.del_item(key)?,
                None => {}
            }
        }
        for (block, saved) in self.blocks.iter().zip(&slot.blocks) {
            block.copy_from_slice(py, saved)?;
        }
        slot.own.iter_mut().try_for_each(|(name, absent)| exchange(modules, name, absent))
    }
}

/// Exchanges a value with that of a key, where `None` stands for the lack of the key.
fn exchange(
    owner: &Bound<'_, PyDict>,
    key: &Py<PyString>,
    value: &mut Option<Py<PyAny>>,
) -> PyResult<()> {
    let present = owner.get_item(key)?.map(Bound::unbind);
    match (std::mem::replace(value, present), &value) {
        (Some(absent), _) => owner.set_item(key, absent),
        (None, Some(_)) => owner.del_item(key),
        (None, None) => Ok(()),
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
