//! `env.Habits`, which counts how the rivals at each of a bot's tables play.

use std::collections::HashMap;

use bscore_env::by_rank::Habits;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use zerocopy::{FromBytes, IntoBytes};

use crate::arrays;
use crate::cheat::{CheatViews, PyReveal};
use crate::errors::{BscoreError, wrong_type};
use crate::poker::{PokerViews, PyShowdown};

/// Counts how the players at each of a bot's tables play, as features for a net.
#[pyclass(name = "Habits", module = "bscore.env")]
#[derive(Default)]
pub struct PyHabits(HashMap<usize, Habits>);

#[pymethods]
impl PyHabits {
    #[new]
    fn new() -> PyHabits {
        PyHabits::default()
    }

    /// Counts what a showdown shows. Cheat's habits are in its views, so a reveal adds nothing.
    fn observe(&mut self, event: &Bound<'_, PyAny>) -> PyResult<()> {
        if let Ok(event) = event.cast::<PyShowdown>() {
            let PyShowdown { showdown, table, .. } = event.get();
            self.at(*table).observe(showdown);
        } else if !event.is_instance_of::<PyReveal>() {
            return Err(wrong_type("a poker.Showdown or a cheat.Reveal", event));
        }
        Ok(())
    }

    /// A row of features for each view.
    fn of<'py>(&mut self, views: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = views.py();
        if let Ok(views) = views.cast::<PokerViews>() {
            return arrays::float_rows(py, Habits::POKER, views.get().0.rows(), |row, out| {
                self.at(row.table).write_poker(&row.state, out);
            });
        }
        let unlike = |_| wrong_type("a poker.Views or a cheat.Views", views);
        let rows = views.cast::<CheatViews>().map_err(unlike)?.get().0.rows();
        arrays::float_rows(py, Habits::CHEAT, rows, |row, out| {
            let (view, mut entries) = (&row.state.view, row.state.log.get().entries());
            let tracker = entries.tracker(view, row.state.events);
            self.at(row.table).write_cheat(view, row.game_number, tracker, out);
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let saved = |(&table, habits): (_, &Habits)| (table, PyBytes::new(py, habits.as_bytes()));
        (py.get_type::<PyHabits>(), (), Vec::from_iter(self.0.iter().map(saved)))
            .into_bound_py_any(py)
    }

    fn __setstate__(&mut self, tables: Vec<(usize, Vec<u8>)>) -> PyResult<()> {
        for (table, bytes) in tables {
            let damaged = |_| BscoreError::new_err("the saved habits are damaged");
            *self.at(table) = Habits::read_from_bytes(&bytes).map_err(damaged)?;
        }
        Ok(())
    }
}

impl PyHabits {
    #[inline(always)]
    fn at(&mut self, table: usize) -> &mut Habits {
        self.0.entry(table).or_default()
    }
}
