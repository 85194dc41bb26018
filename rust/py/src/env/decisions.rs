use bscore_env::{Decision, Encoding, Forbidden, cheat, poker};
use pyo3::prelude::*;

use super::{Action, ObservationArrays};
use crate::arrays::Input;
use crate::binding::Binding;
use crate::errors::{IllegalMoveError, OrRaise, wrong_type};

/// The questions that a hook is asked, while actions answer them.
#[pyclass(module = "bscore._core._env")]
pub struct Decisions {
    rows: Box<dyn AnyDecisions>,
    /// The lengths of an observation and of a mask.
    #[pyo3(get)]
    widths: (usize, usize),
    /// Whether every action is a whole move.
    #[pyo3(get)]
    whole_moves: bool,
    #[pyo3(get)]
    challenge: bool,
}

impl Decisions {
    pub fn of<E: Encoding<Game: Binding>>(rows: Vec<Decision<E>>) -> Decisions {
        Decisions {
            widths: (E::FEATURES, E::ACTIONS),
            whole_moves: E::WHOLE_MOVES,
            challenge: rows.iter().any(Decision::is_challenge),
            rows: Box::new(rows),
        }
    }
}

#[pymethods]
impl Decisions {
    #[new]
    fn new(views: Vec<Bound<'_, PyAny>>, challenge: bool) -> PyResult<Decisions> {
        let unlike = |view: &Bound<'_, PyAny>| {
            let mixed = !views[0].is(view);
            wrong_type(
                if mixed { "views of one game" } else { "a poker.View or a cheat.View" },
                view,
            )
        };
        if views.first().is_some_and(Bound::is_instance_of::<crate::cheat::PyView>) {
            let decision = |view: &Bound<'_, PyAny>| {
                let known = view.cast::<crate::cheat::PyView>().map_err(|_| unlike(view))?.get();
                let mut log = known.log.get().entries();
                let state = cheat::InfoState::new(known.view, &log.events()[..known.events]);
                Ok(Decision::new(state, challenge))
            };
            return views.iter().map(decision).collect::<PyResult<_>>().map(Decisions::of);
        }
        let decision = |view: &Bound<'_, PyAny>| {
            let known = view.cast::<crate::poker::PyView>().map_err(|_| unlike(view))?.get();
            Ok(Decision::new(poker::InfoState { rules: known.rules, view: known.view }, challenge))
        };
        views.iter().map(decision).collect::<PyResult<_>>().map(Decisions::of)
    }

    fn __len__(&self) -> usize {
        self.rows.count()
    }

    /// The rows that need another action.
    fn waiting(&self) -> Vec<usize> {
        self.rows.waiting()
    }

    /// Fills `arrays` for these rows, or else for all.
    #[pyo3(signature = (arrays, rows = None))]
    fn observe(&self, mut arrays: ObservationArrays, rows: Option<Vec<usize>>) {
        self.rows.observe(&mut arrays, rows.as_deref());
    }

    /// Takes an action in each of these rows, or else in all.
    #[pyo3(signature = (actions, rows = None))]
    fn take(&mut self, actions: &Bound<'_, PyAny>, rows: Option<Vec<usize>>) -> PyResult<()> {
        for (place, &action) in Input::new(actions)?.items().iter().enumerate() {
            let row = rows.as_ref().map_or(place, |rows| rows[place]);
            self.rows
                .take(row, action)
                .map_err(|error| IllegalMoveError::new_err(format!("{error} of row {row}")))?;
        }
        Ok(())
    }

    /// Takes an action in the only row.
    fn take_one(&mut self, action: Action) -> PyResult<()> {
        self.rows.take(0, action.0).or_raise()
    }

    /// What the hook should return for each row; None where that needs more actions.
    fn answers(&self, py: Python<'_>) -> PyResult<Vec<Option<Py<PyAny>>>> {
        self.rows.answers(py)
    }
}

/// Decisions of either game.
trait AnyDecisions: Send + Sync {
    fn count(&self) -> usize;
    fn waiting(&self) -> Vec<usize>;
    fn observe(&self, arrays: &mut ObservationArrays, rows: Option<&[usize]>);
    fn take(&mut self, row: usize, action: i64) -> Result<(), Forbidden>;
    fn answers(&self, py: Python<'_>) -> PyResult<Vec<Option<Py<PyAny>>>>;
}

impl<E: Encoding<Game: Binding>> AnyDecisions for Vec<Decision<E>> {
    fn count(&self) -> usize {
        self.len()
    }

    fn waiting(&self) -> Vec<usize> {
        (0..self.len()).filter(|&row| self[row].answer().is_none()).collect()
    }

    fn observe(&self, arrays: &mut ObservationArrays, rows: Option<&[usize]>) {
        match rows {
            Some(rows) => arrays.fill(rows.iter().map(|&row| &self[row])),
            None => arrays.fill(self.iter()),
        }
    }

    fn take(&mut self, row: usize, action: i64) -> Result<(), Forbidden> {
        self[row].take(action).map(drop)
    }

    fn answers(&self, py: Python<'_>) -> PyResult<Vec<Option<Py<PyAny>>>> {
        let as_object = |answer| super::returned::<E::Game>(py, answer);
        self.iter().map(|row| row.answer().map(as_object).transpose()).collect()
    }
}
