//! What a batch hook returns, as one answer for each row.

use bscore_arena::protocol::{Answer, Prompt};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PySequence, PyTuple};

use super::{Seen, arrays};
use crate::args::{FromArg, integer, is_text};
use crate::bid::{PyBid, PyCall};
use crate::errors::{BscoreError, WrongTypeError, wrong_type};

/// A batch's answer, which has one entry for each row.
pub enum BatchAnswer<'py> {
    Numbers(Vec<i64>),
    /// Numbers, each with the rank to claim.
    WithRanks(Vec<(i64, i64)>),
    Items(Vec<Bound<'py, PyAny>>),
}

impl<'py> BatchAnswer<'py> {
    #[inline(always)]
    pub fn answer<S: Seen>(
        &self,
        rules: S::Rules,
        prompt: Prompt,
        row: usize,
    ) -> PyResult<Answer<S::Move>> {
        let numbered = |number| match prompt {
            Prompt::Act => S::numbered(rules, number).map(Answer::Move),
            _ => numbered_call::<S>(number),
        };
        match self {
            BatchAnswer::Numbers(numbers) => numbered(numbers[row]),
            BatchAnswer::WithRanks(pairs) => {
                let (number, rank) = pairs[row];
                S::ranked(S::numbered(rules, number)?, rank).map(Answer::Move)
            }
            BatchAnswer::Items(items) => match (plain_number(&items[row]), prompt) {
                (Some(number), _) => numbered(number),
                (None, Prompt::Act) => S::Move::from_arg(&items[row]).map(Answer::Move),
                (None, _) => Ok(if is_call(&items[row])? { Answer::Call } else { Answer::Pass }),
            },
        }
    }

    /// A row's entry, for a message.
    pub fn shown(&self, py: Python<'py>, row: usize) -> Bound<'py, PyAny> {
        match self {
            BatchAnswer::Numbers(numbers) => PyInt::new(py, numbers[row]).into_any(),
            BatchAnswer::WithRanks(pairs) => PyInt::new(py, pairs[row].0).into_any(),
            BatchAnswer::Items(items) => items[row].clone(),
        }
    }

    /// A `BscoreError` says what is wrong with the answer as a whole.
    pub fn read<S: Seen>(
        prompt: Prompt,
        returned: &Bound<'py, PyAny>,
        rows: usize,
    ) -> PyResult<Self> {
        let unfit = |instead: String| {
            let each = if prompt == Prompt::Act { S::MOVES } else { "bools" };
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
                'i' | 'u' => arrays::integers(&array).map(BatchAnswer::Numbers),
                'b' if prompt == Prompt::Challenge => {
                    arrays::integers(&array).map(BatchAnswer::Numbers)
                }
                'O' => array.try_iter()?.collect::<PyResult<_>>().map(BatchAnswer::Items),
                _ => Err(unfit(format!("an array of {}", array.getattr("dtype")?))),
            }
        };
        if arrays::is_array(returned)? {
            return array(returned);
        }
        if let Some((cards, ranks)) = two_arrays(returned).filter(|_| prompt == Prompt::Act) {
            return match (array(&cards)?, array(&ranks)?) {
                (BatchAnswer::Numbers(cards), BatchAnswer::Numbers(ranks)) if S::CLAIMS_RANKS => {
                    Ok(BatchAnswer::WithRanks(cards.into_iter().zip(ranks).collect()))
                }
                _ => Err(unfit("these two arrays".to_owned())),
            };
        }
        if is_text(returned) || !returned.is_instance_of::<PySequence>() {
            return Err(unfit(format!("an object of type {}", returned.get_type().name()?)));
        }
        let items = returned.try_iter()?.take(rows + 1).collect::<PyResult<Vec<_>>>()?;
        match items.len() == rows {
            true => Ok(BatchAnswer::Items(items)),
            false => Err(unfit(format!("a sequence of {}", returned.len()?))),
        }
    }
}

fn two_arrays<'py>(returned: &Bound<'py, PyAny>) -> Option<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
    let (first, second): (Bound<'py, PyAny>, _) =
        returned.cast::<PyTuple>().ok()?.extract().ok()?;
    // NumPy's scalars pass for arrays too, and two of them are the answers to two rows.
    let axes: usize = first.getattr("ndim").ok()?.extract().ok()?;
    (axes > 0).then_some((first, second))
}

/// An item that is an integer, NumPy's included.
#[inline]
fn plain_number(item: &Bound<'_, PyAny>) -> Option<i64> {
    // SAFETY: `item` is a live object. The check spares every other move a failed conversion.
    let has_index = unsafe { pyo3::ffi::PyIndex_Check(item.as_ptr()) } != 0;
    let is_bid = item.is_exact_instance_of::<PyBid>();
    (has_index && !is_bid).then(|| integer(item, "").ok()?)?
}

/// A bool, NumPy's included, `CALL` or `None`. By its truth, a chance or a NaN would be a call.
fn is_call(item: &Bound<'_, PyAny>) -> PyResult<bool> {
    match item.extract::<Option<bool>>() {
        Ok(calls) => Ok(calls == Some(true)),
        Err(_) if item.is_exact_instance_of::<PyCall>() => Ok(true),
        Err(_) => Err(wrong_type("a bool", item)),
    }
}

/// Reads 0 and 1 as bools, and the environment's actions as it does: taken for true, its pass
/// would be a call.
fn numbered_call<S: Seen>(number: i64) -> PyResult<Answer<S::Move>> {
    let call = S::CALL;
    match number {
        _ if number == 1 || number == call => Ok(Answer::Call),
        _ if number == 0 || number == call + 1 => Ok(Answer::Pass),
        _ => Err(BscoreError::new_err(format!(
            "expected a bool, or else {call} to call and {} to pass",
            call + 1
        ))),
    }
}
