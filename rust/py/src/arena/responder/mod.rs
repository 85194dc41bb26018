//! The worker's end of a leg: builds its views and calls its hooks.

mod batched;
mod invoker;
mod single;

use std::convert::Infallible;

use bscore_arena::Hooks;
use bscore_arena::protocol::{EXPLAINED_FAULTS, Header, NewGame, Prompt};
use bscore_arena::wire::{Reader, read};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use super::ends::Ends;
use crate::binding::Binding;
use batched::BatchResponder;
use invoker::{HookInvoker, Progress};
use single::SingleResponder;

/// Answers the referee until it hangs up, and keeps the watchdog told through `progress`.
/// `output_filter` makes an object with `mute` and `unmute`, if the leg watches a game.
pub fn serve<G: Binding>(
    rules: G::Rules,
    bot: &Bound<'_, PyAny>,
    ends: Ends,
    progress: PyBuffer<u8>,
    output_filter: Py<PyAny>,
) -> PyResult<()> {
    let py = bot.py();
    let mut channel = ends.open(None)?;
    let progress = Progress::shared(py, progress)?;
    let invoker = HookInvoker::new(bot, progress, Some(output_filter), EXPLAINED_FAULTS)?;
    let (mut responder, mut reply) = (Responder::<G>::of(rules, invoker), Vec::new());
    let keep_waiting = || Ok::<(), Infallible>(());
    // The bot's own threads run while this one waits.
    while let Ok(request) = py.detach(|| channel.receive(usize::MAX, keep_waiting)) {
        responder.answer(py, request, &mut reply)?;
        if channel.send(&reply, keep_waiting).is_err() {
            break;
        }
    }
    Ok(())
}

/// A loaded bot at all its tables.
pub struct Responder<G: Binding> {
    invoker: HookInvoker,
    mode: Mode<G>,
}

enum Mode<G: Binding> {
    Single(SingleResponder<G>),
    Batched(BatchResponder<G>),
}

impl<G: Binding> Responder<G> {
    /// A bot in the referee's own process, where nothing watches it.
    pub fn local(rules: G::Rules, bot: &Bound<'_, PyAny>) -> PyResult<Responder<G>> {
        Ok(Responder::of(rules, HookInvoker::new(bot, Progress::default(), None, usize::MAX)?))
    }

    fn of(rules: G::Rules, invoker: HookInvoker) -> Responder<G> {
        let mode = match invoker.hooks.any_batch() {
            true => Mode::Batched(BatchResponder::new(rules)),
            false => Mode::Single(SingleResponder::new(rules)),
        };
        Responder { invoker, mode }
    }

    pub fn hooks(&self) -> Hooks {
        self.invoker.hooks
    }

    /// Fills `reply` with the answers to a request.
    pub fn answer(
        &mut self,
        py: Python<'_>,
        mut request: Reader<'_>,
        reply: &mut Vec<u8>,
    ) -> PyResult<()> {
        reply.clear();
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
fn garbled() -> PyErr {
    PyRuntimeError::new_err("the referee's request makes no sense")
}
