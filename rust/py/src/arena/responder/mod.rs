//! The worker's end of a leg: builds its views and calls its hooks.

mod batched;
mod invoker;
mod single;

use bscore_arena::protocol::{Header, NewGame, Prompt};
use bscore_arena::wire::{Reader, read};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::binding::{Binding, for_game};
use batched::BatchResponder;
use invoker::HookInvoker;
pub use invoker::{Progress, read_hooks};
use single::SingleResponder;

/// A loaded bot at all its tables of one leg, whatever the game.
pub trait Responder: Send {
    /// Appends the answers to a request.
    fn answer(&mut self, py: Python<'_>, request: Reader<'_>, reply: &mut Vec<u8>) -> PyResult<()>;
}

/// `output_filter` makes an object with `mute` and `unmute`, if the leg watches a game.
pub fn responder(
    rules: &Bound<'_, PyAny>,
    bot: &Bound<'_, PyAny>,
    progress: Progress,
    output_filter: Option<Py<PyAny>>,
    explanations: usize,
) -> PyResult<Box<dyn Responder>> {
    let invoker = HookInvoker::new(bot, progress, output_filter, explanations)?;
    for_game!(rules, G => {
        let mode = match invoker.hooks.any_batch() {
            true => Mode::<G>::Batched(BatchResponder::new(rules)),
            false => Mode::Single(SingleResponder::new(rules)),
        };
        Ok(Box::new(GameResponder { invoker, mode }))
    })
}

struct GameResponder<G: Binding> {
    invoker: HookInvoker,
    mode: Mode<G>,
}

enum Mode<G: Binding> {
    Single(SingleResponder<G>),
    Batched(BatchResponder<G>),
}

impl<G: Binding> Responder for GameResponder<G> {
    fn answer(
        &mut self,
        py: Python<'_>,
        mut request: Reader<'_>,
        reply: &mut Vec<u8>,
    ) -> PyResult<()> {
        if let Some(Header { prompt: Prompt::Watch, table }) = read(&mut { request }) {
            let (_, is_watched): (Header, bool) =
                read(&mut request).zip(read(&mut request)).ok_or_else(garbled)?;
            self.invoker.watch(py, is_watched.then_some(table))?;
        }
        match &mut self.mode {
            Mode::Single(responder) => responder.answer(py, &mut self.invoker, request, reply),
            Mode::Batched(responder) => responder.answer(py, &mut self.invoker, request, reply),
        }
    }
}

/// The call of `hook` that a request of one question comes to, as Python would write it.
pub fn format_call<G: Binding>(
    py: Python<'_>,
    rules: G::Rules,
    hook: &str,
    mut request: Reader<'_>,
) -> PyResult<String> {
    let (_, argument) = SingleResponder::<G>::new(rules).next_question(py, &mut request)?;
    let argument = argument.repr()?;
    Ok(match hook.ends_with("_batch") {
        true => format!("{hook}(Views([{argument}]))"),
        false => format!("{hook}({argument})"),
    })
}

/// Reads on to the next question. If that is the first of a game, `start_game` is called first.
#[inline(always)]
fn next_header(
    from: &mut Reader<'_>,
    start_game: impl FnOnce(usize, NewGame) -> PyResult<()>,
) -> PyResult<Header> {
    let header: Header = read(from).ok_or_else(garbled)?;
    if header.prompt != Prompt::NewGame {
        return Ok(header);
    }
    start_game(header.table.into(), read(from).ok_or_else(garbled)?)?;
    read(from).ok_or_else(garbled)
}

#[cold]
pub fn garbled() -> PyErr {
    PyRuntimeError::new_err("the referee's request makes no sense")
}
