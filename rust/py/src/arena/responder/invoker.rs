//! Calls a bot's hooks, and turns what they return or raise into answers. Around each call it tells
//! the watchdog of its progress, through memory that they share.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bscore_arena::protocol::{Answer, Header, Prompt};
use bscore_arena::{FaultKind, Hooks};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::{PyMemoryError, PyOSError, PyRuntimeError};
use pyo3::panic::PanicException;
use pyo3::prelude::*;

use crate::args::FromArg;
use crate::errors::{BscoreError, brief};

/// What `mmap` fails with at the memory limit. Python gives it this number on every system.
const ENOMEM: i32 = 12;

pub fn read_hooks(names: &Bound<'_, PyAny>) -> PyResult<Hooks> {
    Hooks::named(|name| names.contains(name))
}

/// The object whose methods are a bot's hooks. It is made when it is first needed.
#[derive(Default)]
pub struct Instance {
    /// By [`Prompt`].
    hooks: [Option<Py<PyAny>>; 3],
    object: Option<Py<PyAny>>,
}

pub struct HookInvoker {
    pub hooks: Hooks,
    // The loaded bot's attributes of these names.
    new_instance: Py<PyAny>,
    explain: Py<PyAny>,
    progress: Progress,
    /// By [`Prompt`], whether that hook of any instance has been called.
    called: [bool; 3],
    explanations_left: usize,
    /// None in the referee's own process, where the output is not the bot's to mute.
    new_output: Option<Py<PyAny>>,
    /// Only in a leg that watches a game.
    filter: Option<OutputFilter>,
}

impl HookInvoker {
    pub fn new(
        bot: &Bound<'_, PyAny>,
        progress: Progress,
        new_output: Option<Py<PyAny>>,
        explanations: usize,
    ) -> PyResult<HookInvoker> {
        // PyO3 would make this while handling the first exception, when memory may have run out.
        let _ = bot.py().get_type::<PanicException>();
        Ok(HookInvoker {
            hooks: read_hooks(&bot.getattr("hooks")?)?,
            new_instance: bot.getattr("new_instance")?.unbind(),
            explain: bot.getattr("explain")?.unbind(),
            progress,
            called: [false; 3],
            explanations_left: explanations,
            new_output,
            filter: None,
        })
    }

    /// Notes the table, if any, whose game in progress is the watched one.
    #[cold]
    pub fn watch(&mut self, py: Python<'_>, table: Option<u8>) -> PyResult<()> {
        if let Some(new_output) = self.new_output.take() {
            let output = new_output.call0(py)?;
            self.filter = Some(OutputFilter { output, table: None, is_muted: false });
        }
        self.filter.iter_mut().for_each(|filter| filter.table = table);
        Ok(())
    }

    /// Prepares for a call about these tables. Returns the place of the watched one among them.
    #[inline(always)]
    pub fn filter_output(
        &mut self,
        py: Python<'_>,
        tables: impl IntoIterator<Item = usize>,
    ) -> PyResult<Option<usize>> {
        let Some(filter) = &mut self.filter else { return Ok(None) };
        let place =
            tables.into_iter().position(|table| filter.table.map(usize::from) == Some(table));
        filter.prepare(py, place.is_some()).map(|()| place)
    }

    /// Puts one question to a single hook.
    #[inline(always)]
    pub fn ask<M: FromArg>(
        &mut self,
        instance: &mut Instance,
        Header { prompt, table }: Header,
        argument: &Bound<'_, PyAny>,
    ) -> PyResult<Answer<M>> {
        self.filter_output(argument.py(), [table.into()])?;
        let answer = self.call(instance, prompt, argument, 1).and_then(|returned| match prompt {
            Prompt::Act => match M::from_arg(&returned) {
                Ok(answer) => Ok(Answer::Move(answer)),
                Err(error) => self.illegal_answer(&returned, error),
            },
            Prompt::Challenge if returned.is_truthy()? => Ok(Answer::Call),
            _ => Ok(Answer::Pass),
        });
        answer.or_else(|error| {
            let (kind, text) = self.fault(argument.py(), error)?;
            Ok(Answer::Fault(kind, text))
        })
    }

    /// Calls the hook that answers so many `rows` of questions.
    #[inline(always)]
    pub fn call<'py>(
        &mut self,
        instance: &mut Instance,
        prompt: Prompt,
        argument: &Bound<'py, PyAny>,
        rows: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.progress.begin(rows);
        match &instance.hooks[prompt as usize] {
            Some(hook) => hook.bind(argument.py()).call1((argument,)),
            None => self.find_and_call(instance, prompt, argument),
        }
    }

    #[cold]
    fn find_and_call<'py>(
        &mut self,
        instance: &mut Instance,
        prompt: Prompt,
        argument: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = argument.py();
        let object = match &instance.object {
            Some(object) => object,
            None => {
                instance.object.insert(self.progress.warm_up(py, || self.new_instance.call0(py))?)
            }
        };
        let hook = object.getattr(py, self.hooks.name(prompt))?;
        let hook = instance.hooks[prompt as usize].insert(hook).bind(py);
        match std::mem::replace(&mut self.called[prompt as usize], true) {
            true => hook.call1((argument,)),
            // A compiler such as numba's does its work in the first call.
            false => self.progress.warm_up(py, || hook.call1((argument,))),
        }
    }

    /// The answer of a bot that `returned` something that is no move, for the reason in `error`.
    #[cold]
    pub fn illegal_answer<M>(
        &mut self,
        returned: &Bound<'_, PyAny>,
        error: PyErr,
    ) -> PyResult<Answer<M>> {
        let text = self.explain_illegal(returned, error)?;
        Ok(Answer::Fault(FaultKind::Illegal, text))
    }

    /// Explains an `error` of bscore's about what a bot `returned`, and raises any other.
    #[cold]
    pub fn explain_illegal(
        &mut self,
        returned: &Bound<'_, PyAny>,
        error: PyErr,
    ) -> PyResult<Box<str>> {
        if !error.is_instance_of::<BscoreError>(returned.py()) {
            return Err(error);
        }
        let explain = || format!("answered {}: {}", brief(returned), error.value(returned.py()));
        Ok(self.may_explain().then(explain).unwrap_or_default().into())
    }

    /// The kind and the explanation of an exception from a hook.
    #[cold]
    pub fn fault(&mut self, py: Python<'_>, error: PyErr) -> PyResult<(FaultKind, Box<str>)> {
        let errno = || error.value(py).getattr("errno").and_then(|errno| errno.extract::<i32>());
        let out_of_memory = error.is_instance_of::<PyMemoryError>(py)
            || error.is_instance_of::<PyOSError>(py) && errno().is_ok_and(|errno| errno == ENOMEM);
        let kind = if out_of_memory { FaultKind::Memory } else { FaultKind::Error };
        let text: String = match self.may_explain() {
            true => self.explain.call1(py, (error.into_value(py),))?.extract(py)?,
            false => String::new(),
        };
        Ok((kind, text.into()))
    }

    fn may_explain(&mut self) -> bool {
        let left = self.explanations_left;
        self.explanations_left = left.saturating_sub(1);
        left > 0 || self.filter.as_ref().is_some_and(|filter| !filter.is_muted)
    }
}

/// Lets through only what a bot prints in one game, when that game is played again to be watched.
struct OutputFilter {
    /// The harness's object that switches the file descriptors.
    output: Py<PyAny>,
    /// The table whose game in progress is the watched one.
    table: Option<u8>,
    is_muted: bool,
}

impl OutputFilter {
    /// Prepares for the call of a hook, which is `shown` or not.
    #[cold]
    fn prepare(&mut self, py: Python<'_>, shown: bool) -> PyResult<()> {
        if shown || !self.is_muted {
            self.output.call_method0(py, if shown { "unmute" } else { "mute" })?;
        }
        self.is_muted = !shown;
        Ok(())
    }
}

#[repr(C)]
struct Counters {
    /// The questions begun. A batch begins all of its own at once.
    begun: AtomicU64,
    /// The questions of the call in progress.
    rows: AtomicU64,
    /// 1 during a warm-up: making an instance, or a hook's first call.
    warming_up: AtomicU64,
    /// The process's CPU time in the periods that are over, in nanoseconds.
    warm_up_cpu: AtomicU64,
}

/// All the legs of a process share one. The default tells nobody.
#[derive(Clone, Default)]
pub struct Progress {
    /// Room for [`Counters`], and the process's CPU clock.
    shared: Option<Arc<(PyBuffer<u8>, Py<PyAny>)>>,
}

impl Progress {
    pub fn shared(py: Python<'_>, memory: PyBuffer<u8>) -> PyResult<Progress> {
        let is_aligned = memory.buf_ptr().cast::<Counters>().is_aligned();
        if memory.readonly() || memory.len_bytes() < size_of::<Counters>() || !is_aligned {
            return Err(PyRuntimeError::new_err("the progress counter needs 32 writable bytes"));
        }
        let clock = py.import("time")?.getattr("process_time_ns")?.unbind();
        Ok(Progress { shared: Some(Arc::new((memory, clock))) })
    }

    /// Notes the start of a call that answers so many questions.
    #[inline(always)]
    pub fn begin(&self, rows: usize) {
        if let Some(counters) = self.counters() {
            let begun = counters.begun.load(Ordering::Relaxed).wrapping_add(rows as u64);
            counters.rows.store(rows as u64, Ordering::Relaxed);
            counters.begun.store(begun, Ordering::Relaxed);
        }
    }

    /// Does work whose time counts as loading, and not as deciding.
    pub fn warm_up<T>(&self, py: Python<'_>, work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
        let (Some(counters), Some((_, clock))) = (self.counters(), self.shared.as_deref()) else {
            return work();
        };
        let now = || clock.call0(py)?.extract::<u64>(py);
        let before = now()?;
        counters.warming_up.store(1, Ordering::SeqCst);
        let outcome = work();
        // A bot that has used up its memory leaves none even for this number.
        let spent = now().map_or(0, |after| after.saturating_sub(before));
        counters.warm_up_cpu.fetch_add(spent, Ordering::SeqCst);
        counters.warming_up.store(0, Ordering::SeqCst);
        outcome
    }

    #[inline(always)]
    fn counters(&self) -> Option<&Counters> {
        // SAFETY: `shared` checked that the memory is large enough, aligned and writable, and the
        // buffer keeps it in place while `self` is borrowed. Any bytes are valid atomics.
        self.shared.as_deref().map(|(memory, _)| unsafe { &*memory.buf_ptr().cast::<Counters>() })
    }
}
