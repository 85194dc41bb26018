//! The bot's end of a leg: builds its views and calls its hooks.

use std::convert::Infallible;
use std::sync::atomic::{AtomicU64, Ordering};

use bscore_arena::FaultKind;
use bscore_arena::protocol::{Answer, EXPLAINED_FAULTS, Header, NewGame, Prompt};
use bscore_arena::wire::{Reader, Wire, read};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::{PyMemoryError, PyOSError, PyRuntimeError};
use pyo3::panic::PanicException;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::binding::Binding;
use super::ends::Ends;
use super::unshared::unshared;
use crate::args::FromArg;
use crate::errors::{BscoreError, brief};
use crate::rng::LazyRng;

/// What `mmap` fails with at the memory limit. Python gives it this number on every system.
const ENOMEM: i32 = 12;

/// Answers the referee until it hangs up, counting in `progress` each question as it is begun.
pub fn serve<G: Binding>(
    rules: G::Rules,
    bot: &Bound<'_, PyAny>,
    ends: Ends,
    progress: &PyBuffer<u8>,
) -> PyResult<()> {
    let py = bot.py();
    let counter = progress.buf_ptr().cast::<u64>();
    if progress.readonly() || progress.len_bytes() < size_of::<u64>() || !counter.is_aligned() {
        return Err(PyRuntimeError::new_err("the progress counter needs eight writable bytes"));
    }
    // SAFETY: the pointer is aligned and writable, as checked above, and `progress` keeps it
    // valid for as long as the reference lives. Nothing else in this process touches it.
    let counter = unsafe { AtomicU64::from_ptr(counter) };
    let mut channel = ends.open(None)?;
    // PyO3 would make these while handling the first exception, when memory may have run out.
    let _ = (py.get_type::<PanicException>(), explain_name(py));
    let mut guest = Guest::<G>::new(rules, bot.clone().unbind(), EXPLAINED_FAULTS);
    let (mut reply, mut begun) = (Vec::new(), 0);
    let for_ever = || Ok::<(), Infallible>(());
    // The bot's own threads run while this one waits.
    while let Ok(request) = py.detach(|| channel.receive(usize::MAX, for_ever)) {
        guest.answer(py, request, &mut reply, || {
            begun += 1;
            counter.store(begun, Ordering::Relaxed);
        })?;
        if channel.send(&reply, for_ever).is_err() {
            break;
        }
    }
    Ok(())
}

/// A bot's seat at one table.
struct Sitting<G: Binding> {
    place: NewGame,
    rng: Py<LazyRng>,
    /// The object that plays this table, made when it is first needed.
    player: Option<Py<PyAny>>,
    /// Its hooks, by [`Prompt`].
    hooks: [Option<Py<PyAny>>; 3],
    /// Its latest view.
    view: Py<G::PyView>,
}

/// A loaded bot at all its tables.
pub struct Guest<G: Binding> {
    rules: G::Rules,
    /// A `bscore.tournament.model.loaded.LoadedBot`.
    bot: Py<PyAny>,
    sittings: Vec<Option<Sitting<G>>>,
    explanations_left: usize,
}

impl<G: Binding> Guest<G> {
    pub fn new(rules: G::Rules, bot: Py<PyAny>, explanations_left: usize) -> Guest<G> {
        Guest { rules, bot, sittings: Vec::new(), explanations_left }
    }

    /// Fills `reply` with the answers to a request, and calls `begin` before each.
    pub fn answer(
        &mut self,
        py: Python<'_>,
        mut request: Reader<'_>,
        reply: &mut Vec<u8>,
        mut begin: impl FnMut(),
    ) -> PyResult<()> {
        // Views first, in a tight loop, where the cache misses of many tables overlap.
        let mut questions = Vec::with_capacity(request.len() / 16);
        while !request.is_empty() {
            questions.push(self.next_question(py, &mut request)?);
        }
        reply.clear();
        for (question, argument) in questions {
            begin();
            let answer = match self.ask(question, argument) {
                Ok(answer) => answer,
                Err(error) => self.fault(py, error)?,
            };
            answer.write(reply);
            if answer.ends_reply() {
                break;
            }
        }
        Ok(())
    }

    /// Reads on to the next question, and builds the argument of its hook.
    #[inline(always)]
    pub fn next_question<'py>(
        &mut self,
        py: Python<'py>,
        from: &mut Reader<'_>,
    ) -> PyResult<(Header, Bound<'py, PyAny>)> {
        let mut header: Header = read(from).ok_or_else(garbled)?;
        if header.prompt == Prompt::NewGame {
            self.sit(py, header.table.into(), read(from).ok_or_else(garbled)?)?;
            header = read(from).ok_or_else(garbled)?;
        }
        let sitting = self.sittings.get_mut(usize::from(header.table)).and_then(Option::as_mut);
        let Sitting { place, view, .. } = sitting.ok_or_else(garbled)?;
        if header.prompt == Prompt::Observe {
            let reveal = read(from).ok_or_else(garbled)?;
            return Ok((header, G::reveal(py, self.rules, place.seat, reveal)?));
        }
        if unshared(py, view).is_none() {
            // The bot has kept its last view, which must stay as it is.
            *view = Py::new(py, G::copy_view(py, view.get())?)?;
        }
        unshared(py, view).and_then(|view| G::update_view(py, view, from)).ok_or_else(garbled)?;
        Ok((header, view.bind(py).clone().into_any()))
    }

    #[inline(never)]
    fn sit(&mut self, py: Python<'_>, table: usize, place: NewGame) -> PyResult<()> {
        if self.sittings.len() <= table {
            self.sittings.resize_with(table + 1, || None);
        }
        let (rng, player, hooks) = match self.sittings[table].take() {
            Some(last) if last.place.seed == place.seed => (last.rng, last.player, last.hooks),
            Some(last) => (LazyRng::seeded(py, place.seed)?, last.player, last.hooks),
            None => (LazyRng::seeded(py, place.seed)?, None, Default::default()),
        };
        let view = Py::new(py, G::blank_view(py, self.rules, &place, rng.clone_ref(py))?)?;
        self.sittings[table] = Some(Sitting { place, rng, player, hooks, view });
        Ok(())
    }

    #[inline(always)]
    fn ask(&mut self, question: Header, argument: Bound<'_, PyAny>) -> PyResult<Answer<G::Move>> {
        let py = argument.py();
        let sitting = self.sittings[usize::from(question.table)].as_mut().ok_or_else(garbled)?;
        let said = match &sitting.hooks[question.prompt as usize] {
            Some(hook) => hook.bind(py).call1((argument,))?,
            None => sitting.find_hook(self.bot.bind(py), question.prompt)?.call1((argument,))?,
        };
        Ok(match question.prompt {
            Prompt::Act => match G::Move::from_arg(&said) {
                Ok(answer) => Answer::Move(answer),
                Err(error) if error.is_instance_of::<BscoreError>(py) => {
                    let explain = || Ok(format!("answered {}: {}", brief(&said), error.value(py)));
                    self.explained(FaultKind::Illegal, explain)?
                }
                Err(error) => return Err(error),
            },
            Prompt::Challenge if said.is_truthy()? => Answer::Call,
            _ => Answer::Pass,
        })
    }

    #[cold]
    fn fault(&mut self, py: Python<'_>, error: PyErr) -> PyResult<Answer<G::Move>> {
        let errno = || error.value(py).getattr("errno").and_then(|errno| errno.extract::<i32>());
        let out_of_memory = error.is_instance_of::<PyMemoryError>(py)
            || error.is_instance_of::<PyOSError>(py) && errno().is_ok_and(|errno| errno == ENOMEM);
        let kind = if out_of_memory { FaultKind::Memory } else { FaultKind::Error };
        let bot = self.bot.bind(py).clone();
        let explain = || bot.call_method1(explain_name(py), (error.into_value(py),))?.extract();
        self.explained(kind, explain)
    }

    fn explained(
        &mut self,
        kind: FaultKind,
        explain: impl FnOnce() -> PyResult<String>,
    ) -> PyResult<Answer<G::Move>> {
        if self.explanations_left == 0 {
            return Ok(Answer::Fault(kind, "".into()));
        }
        self.explanations_left -= 1;
        Ok(Answer::Fault(kind, explain()?.into()))
    }
}

impl<G: Binding> Sitting<G> {
    #[cold]
    fn find_hook<'py>(
        &mut self,
        bot: &Bound<'py, PyAny>,
        prompt: Prompt,
    ) -> PyResult<Bound<'py, PyAny>> {
        let player = match &self.player {
            Some(player) => player,
            None => self.player.insert(bot.call_method0("new_player")?.unbind()),
        };
        let hook = player.bind(bot.py()).getattr(prompt.hook())?;
        self.hooks[prompt as usize] = Some(hook.clone().unbind());
        Ok(hook)
    }
}

fn explain_name(py: Python<'_>) -> &Bound<'_, PyString> {
    pyo3::intern!(py, "explain")
}

#[cold]
fn garbled() -> PyErr {
    PyRuntimeError::new_err("the referee's request makes no sense")
}
