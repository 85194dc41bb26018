//! What a batch hook returns, as one answer for each row.

use bscore_arena::protocol::{Answer, Prompt};
use bscore_arena::wire::Wire;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PySequence, PyTuple};
use pyo3::{IntoPyObjectExt, intern};

use super::caller::Caller;
use crate::arena::binding::Binding;
use crate::arena::views::{Seen, arrays};
use crate::args::{FromArg, integer, is_text};
use crate::env::ExposedMove;
use crate::errors::{BscoreError, WrongTypeError};

/// Writes an answer for each of so many `rows`. A `BscoreError` says what is wrong with the whole.
pub fn write_answers<G: Binding>(
    caller: &mut Caller,
    rules: G::Rules,
    prompt: Prompt,
    said: &Bound<'_, PyAny>,
    rows: usize,
    reply: &mut Vec<u8>,
) -> PyResult<()> {
    let entries = Said::read::<G>(prompt, said, rows)?;
    for row in 0..rows {
        match entries.answer::<G>(rules, prompt, row) {
            Ok(answer) => answer.write(reply),
            Err(error) => {
                caller.refusal::<G::Move>(&entries.shown(said.py(), row), error)?.write(reply)
            }
        }
    }
    Ok(())
}

/// What a single hook would return, from what a batch hook `said` to a batch of one.
pub fn only_answer<'py, G: Binding>(
    rules: G::Rules,
    said: &Bound<'py, PyAny>,
    challenge: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, prompt) = (said.py(), if challenge { Prompt::Challenge } else { Prompt::Act });
    match Said::read::<G>(prompt, said, 1)?.answer::<G>(rules, prompt, 0)? {
        Answer::Move(answer) => Ok(answer.into_python(py)?.into_bound(py)),
        answer => matches!(answer, Answer::Call).into_bound_py_any(py),
    }
}

/// A batch's answer, which has one entry for each row.
enum Said<'py> {
    Numbers(Vec<i64>),
    /// Numbers, each with the rank to claim.
    WithRanks(Vec<(i64, i64)>),
    Items(Vec<Bound<'py, PyAny>>),
}

impl<'py> Said<'py> {
    #[inline(always)]
    fn answer<G: Binding>(
        &self,
        rules: G::Rules,
        prompt: Prompt,
        row: usize,
    ) -> PyResult<Answer<G::Move>> {
        let numbered = |number| match prompt {
            Prompt::Act => G::Seen::numbered(rules, number).map(Answer::Move),
            _ => numbered_call::<G>(number),
        };
        match self {
            Said::Numbers(numbers) => numbered(numbers[row]),
            Said::WithRanks(pairs) => {
                let (number, rank) = pairs[row];
                G::Seen::ranked(G::Seen::numbered(rules, number)?, rank).map(Answer::Move)
            }
            Said::Items(items) => match (plain_number(&items[row]), prompt) {
                (Some(number), _) => numbered(number),
                (None, Prompt::Act) => G::Move::from_arg(&items[row]).map(Answer::Move),
                (None, _) => Ok(if items[row].is_truthy()? { Answer::Call } else { Answer::Pass }),
            },
        }
    }

    /// A row's entry, for a message.
    fn shown(&self, py: Python<'py>, row: usize) -> Bound<'py, PyAny> {
        match self {
            Said::Numbers(numbers) => PyInt::new(py, numbers[row]).into_any(),
            Said::WithRanks(pairs) => PyInt::new(py, pairs[row].0).into_any(),
            Said::Items(items) => items[row].clone(),
        }
    }

    fn read<G: Binding>(prompt: Prompt, said: &Bound<'py, PyAny>, rows: usize) -> PyResult<Self> {
        let unfit = |instead: String| {
            let each = if prompt == Prompt::Act { G::Seen::MOVES } else { "bools" };
            let wanted =
                format!("an answer for each view, {rows} in all, as a list or array of {each}");
            WrongTypeError::new_err(format!("expected {wanted}, not {instead}"))
        };
        let array = |value: &Bound<'py, PyAny>| {
            let array = arrays::as_array(value)?;
            let shape = array.getattr(intern!(value.py(), "shape"))?;
            if !shape.extract::<(usize,)>().is_ok_and(|(length,)| length == rows) {
                return Err(unfit(format!("an array of shape {shape}")));
            }
            match arrays::kind(&array)? {
                'i' | 'u' => arrays::integers(&array).map(Said::Numbers),
                'b' if prompt == Prompt::Challenge => arrays::integers(&array).map(Said::Numbers),
                'O' => array.try_iter()?.collect::<PyResult<_>>().map(Said::Items),
                _ => Err(unfit(format!("an array of {}", array.getattr("dtype")?))),
            }
        };
        if arrays::is_array(said)? {
            return array(said);
        }
        if let Some((cards, ranks)) = two_arrays(said).filter(|_| prompt == Prompt::Act) {
            return match (array(&cards)?, array(&ranks)?) {
                (Said::Numbers(cards), Said::Numbers(ranks)) if G::Seen::CLAIMS_RANKS => {
                    Ok(Said::WithRanks(cards.into_iter().zip(ranks).collect()))
                }
                _ => Err(unfit("these two arrays".to_owned())),
            };
        }
        if is_text(said) || !said.is_instance_of::<PySequence>() {
            return Err(unfit(format!("an object of type {}", said.get_type().name()?)));
        }
        let items = said.try_iter()?.take(rows + 1).collect::<PyResult<Vec<_>>>()?;
        match items.len() == rows {
            true => Ok(Said::Items(items)),
            false => Err(unfit(format!("a sequence of {}", said.len()?))),
        }
    }
}

fn two_arrays<'py>(said: &Bound<'py, PyAny>) -> Option<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
    let (first, second): (Bound<'py, PyAny>, _) = said.cast::<PyTuple>().ok()?.extract().ok()?;
    // NumPy's scalars pass for arrays too, and two of them are the answers to two rows.
    let axes: usize = first.getattr("ndim").ok()?.extract().ok()?;
    (axes > 0).then_some((first, second))
}

/// An item that is an integer, NumPy's included.
#[inline]
fn plain_number(item: &Bound<'_, PyAny>) -> Option<i64> {
    // SAFETY: `item` is a live object. The check spares every other move a failed conversion.
    let has_index = unsafe { pyo3::ffi::PyIndex_Check(item.as_ptr()) } != 0;
    let is_bid = item.is_exact_instance_of::<crate::bid::PyBid>();
    (has_index && !is_bid).then(|| integer(item, "").ok()?)?
}

/// Reads 0 and 1 as bools, and the environment's actions as it does: taken for true, its pass
/// would be a call.
fn numbered_call<G: Binding>(number: i64) -> PyResult<Answer<G::Move>> {
    let call = G::Seen::CALL;
    match number {
        _ if number == 1 || number == call => Ok(Answer::Call),
        _ if number == 0 || number == call + 1 => Ok(Answer::Pass),
        _ => Err(BscoreError::new_err(format!(
            "expected a bool, or else {call} to call and {} to pass",
            call + 1
        ))),
    }
}
