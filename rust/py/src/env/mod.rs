//! The native half of `bscore.env`, which makes the arrays that these classes fill.

mod against;
mod decisions;
mod habits;
mod poll;
mod records;
mod saved;
mod tables;

use bscore_core::batch::with_widest;
use bscore_env::{Decision, Encoding, EnvTable, Response, cheat, poker};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::args::{FromArg, integer};
use crate::arrays::Output;
use crate::binding::Binding;
use crate::errors::{IllegalMoveError, OrRaise, WrongTypeError, brief};

pub use decisions::Decisions;
pub use records::records;

#[pymodule(submodule)]
pub mod _env {
    #[pymodule_export]
    use super::{
        Decisions, against::PyAgainst, habits::PyHabits, poll::PyPoll, tables::PyTables, widths,
    };
}

/// The lengths of an observation and of a mask, in the game that the rules belong to.
#[pyfunction]
fn widths(rules: &Bound<'_, PyAny>) -> PyResult<(usize, usize)> {
    if rules.is_instance_of::<crate::poker::PyRules>() {
        Ok((poker::InfoState::FEATURES, poker::InfoState::ACTIONS))
    } else if rules.is_instance_of::<crate::cheat::PyRules>() {
        Ok((cheat::InfoState::FEATURES, cheat::InfoState::ACTIONS))
    } else {
        let kind = rules.get_type().name()?;
        Err(WrongTypeError::new_err(format!("expected a poker.Rules or a cheat.Rules, not {kind}")))
    }
}

/// New arrays for observations and their masks, with a row for each decision.
pub struct ObservationArrays {
    features: Output<f32>,
    masks: Output<i8>,
}

impl FromPyObject<'_, '_> for ObservationArrays {
    type Error = PyErr;

    fn extract(arrays: Borrowed<'_, '_, PyAny>) -> PyResult<ObservationArrays> {
        let features = Output::new(&arrays.get_item("observation")?)?;
        let masks = Output::new(&arrays.get_item("action_mask")?)?;
        Ok(ObservationArrays { features, masks })
    }
}

impl ObservationArrays {
    fn fill<'a, E: Encoding>(&mut self, decisions: impl Iterator<Item = &'a Decision<E>>) {
        self.fill_from(0, decisions);
    }

    fn fill_from<'a, E: Encoding>(
        &mut self,
        row: usize,
        decisions: impl Iterator<Item = &'a Decision<E>>,
    ) {
        let features = self.features.items().chunks_exact_mut(E::FEATURES).skip(row);
        let masks = self.masks.items().chunks_exact_mut(E::ACTIONS).skip(row);
        with_widest(
            #[inline(always)]
            || {
                for (decision, (features, mask)) in decisions.zip(features.zip(masks)) {
                    decision.observe(features, mask);
                }
            },
        );
    }
}

/// Gives a table what a hook returned for its question. Says whether everyone has now answered.
fn answer<G: Binding>(
    table: &mut EnvTable<G::Encoding>,
    returned: &Bound<'_, PyAny>,
) -> PyResult<bool> {
    let answer = match table.poll.decision().is_challenge() {
        true => Response::Challenge(returned.is_truthy()?),
        false => Response::Move(G::Move::from_arg(returned)?),
    };
    table.poll.answer(&table.game, answer).or_raise()
}

/// What a hook would return for this answer.
fn returned<G: Binding>(py: Python<'_>, answer: Response<G::Move>) -> PyResult<Py<PyAny>> {
    match answer {
        Response::Move(answer) => G::py_move(py, answer),
        Response::Challenge(calls) => calls.into_py_any(py),
    }
}

/// An action's number, which its mask has yet to allow.
struct Action(i64);

impl FromPyObject<'_, '_> for Action {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Action> {
        integer(&value, "an integer as the action")?.map(Action).ok_or_else(|| {
            IllegalMoveError::new_err(format!("action {} is not in the action mask", brief(&value)))
        })
    }
}
