use bscore_core::Card;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::args::FromArg;
use crate::errors::OrRaise;

/// Cards in the order written, which for a hand under no-look is top first.
pub struct Stack(pub Vec<Card>);

impl FromArg for Stack {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Stack> {
        let Ok(text) = value.cast::<PyString>() else { return Vec::from_arg(value).map(Stack) };
        let words = text.to_string_lossy().replace(',', " ");
        words.split_whitespace().map(str::parse).collect::<Result<_, _>>().or_raise().map(Stack)
    }
}
