//! The bot's end of a leg: builds its views and calls its hooks.

mod batched;
mod caller;
mod ear;
mod progress;
mod single;

use std::convert::Infallible;

use bscore_arena::protocol::{EXPLAINED_FAULTS, Header, NewGame, Prompt};
use bscore_arena::wire::{Reader, read};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use super::binding::Binding;
use super::ends::Ends;
use batched::BatchedGuest;
use caller::Caller;
use progress::Progress;
use single::SingleGuest;

/// Answers the referee until it hangs up, and keeps the watchdog told through `progress`.
pub fn serve<G: Binding>(
    rules: G::Rules,
    bot: &Bound<'_, PyAny>,
    ends: Ends,
    progress: PyBuffer<u8>,
) -> PyResult<()> {
    let py = bot.py();
    let mut channel = ends.open(None)?;
    let caller = Caller::new(bot, Progress::shared(py, progress)?, EXPLAINED_FAULTS)?;
    let (mut guest, mut reply) = (Guest::<G>::of(rules, caller), Vec::new());
    let for_ever = || Ok::<(), Infallible>(());
    // The bot's own threads run while this one waits.
    while let Ok(request) = py.detach(|| channel.receive(usize::MAX, for_ever)) {
        guest.answer(py, request, &mut reply)?;
        if channel.send(&reply, for_ever).is_err() {
            break;
        }
    }
    Ok(())
}

/// A loaded bot at all its tables.
pub enum Guest<G: Binding> {
    Single(SingleGuest<G>),
    Batched(BatchedGuest<G>),
}

impl<G: Binding> Guest<G> {
    /// A `LoadedBot` in the referee's own process, where nothing watches it.
    pub fn local(rules: G::Rules, bot: &Bound<'_, PyAny>) -> PyResult<Guest<G>> {
        Ok(Guest::of(rules, Caller::new(bot, Progress::default(), usize::MAX)?))
    }

    fn of(rules: G::Rules, caller: Caller) -> Guest<G> {
        match caller.hooks.any_batch() {
            true => Guest::Batched(BatchedGuest::new(rules, caller)),
            false => Guest::Single(SingleGuest::new(rules, caller)),
        }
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
            let (Guest::Single(SingleGuest { caller, .. })
            | Guest::Batched(BatchedGuest { caller, .. })) = self;
            caller.watch(py, is_watched.then_some(table))?;
        }
        match self {
            Guest::Single(guest) => guest.answer(py, request, reply),
            Guest::Batched(guest) => guest.answer(py, request, reply),
        }
    }
}

/// The call of `hook` that a request of one question comes to, as Python would write it.
pub fn spell_call<G: Binding>(
    py: Python<'_>,
    rules: G::Rules,
    hook: &str,
    mut request: Reader<'_>,
) -> PyResult<String> {
    let (_, argument) = single::Sittings::<G>::new(rules).next_question(py, &mut request)?;
    let argument = argument.repr()?;
    Ok(match hook.ends_with("_batch") {
        true => format!("{hook}(Views([{argument}]))"),
        false => format!("{hook}({argument})"),
    })
}

/// Reads on to the next question. If that is the first of a game, the bot must `sit` down first.
#[inline(always)]
fn next_header(
    from: &mut Reader<'_>,
    sit: impl FnOnce(usize, NewGame) -> PyResult<()>,
) -> PyResult<Header> {
    let header: Header = read(from).ok_or_else(garbled)?;
    if header.prompt != Prompt::NewGame {
        return Ok(header);
    }
    sit(header.table.into(), read(from).ok_or_else(garbled)?)?;
    read(from).ok_or_else(garbled)
}

#[cold]
fn garbled() -> PyErr {
    PyRuntimeError::new_err("the referee's request makes no sense")
}
