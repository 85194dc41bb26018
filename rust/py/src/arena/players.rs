//! The two ways that the referee reaches a bot: in another process, or in this one.

use std::time::{Duration, Instant};

use bscore_arena::protocol::longest_reply;
use bscore_arena::{Channel, ChannelError, Failure, FaultKind, Hooks, Player, PlayerError};
use pyo3::call::PyCallArgs;
use pyo3::exceptions::{PyException, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use super::ends::Ends;
use super::responder::Responder;
use crate::binding::Binding;

/// A fault that ends a bot's process. `question` is its place in the batch, if known.
#[pyclass(extends = PyException, module = "bscore._core.arena", frozen, get_all)]
pub struct BotFailure {
    kind: String,
    /// A bot's own words can hold lone surrogates, which a `String` cannot.
    message: Py<PyString>,
    question: Option<usize>,
}

#[pymethods]
impl BotFailure {
    #[new]
    #[pyo3(signature = (kind, message, question = None))]
    fn new(kind: String, message: Py<PyString>, question: Option<usize>) -> BotFailure {
        BotFailure { kind, message, question }
    }

    /// `Exception.__init__` would refuse keywords, and have `str` show all three arguments.
    #[pyo3(signature = (*_args, **_keywords))]
    fn __init__(
        this: &Bound<'_, Self>,
        _args: &Bound<'_, PyTuple>,
        _keywords: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<()> {
        this.setattr("args", (&this.get().message,))
    }
}

pub type AnyPlayer = Box<dyn Player<Error = PyErr> + Send>;

/// How the referee reaches a bot: a loaded bot in this process, or the handle of another.
#[pyclass(name = "Player", frozen)]
pub enum PyPlayer {
    Local { bot: Py<PyAny> },
    Remote { process: Py<PyAny> },
}

impl PyPlayer {
    pub fn connect<G: Binding>(&self, py: Python<'_>, rules: G::Rules) -> PyResult<AnyPlayer> {
        Ok(match self {
            PyPlayer::Local { bot } => {
                let bot = bot.bind(py);
                let (responder, context) =
                    (Responder::<G>::local(rules, bot)?, bot.getattr("context")?.unbind());
                Box::new(LocalPlayer { responder, context, reply: Vec::new() })
            }
            PyPlayer::Remote { process } => {
                let tick = Duration::from_secs_f64(process.getattr(py, "tick")?.extract(py)?);
                let process = process.clone_ref(py);
                let (last_check, waited) = (Instant::now(), Duration::ZERO);
                let monitor = ProcessMonitor { process, tick, last_check, answered: 0, waited };
                Box::new(RemotePlayer { monitor, channel: None })
            }
        })
    }
}

/// A bot in a process of its own.
struct RemotePlayer {
    monitor: ProcessMonitor,
    channel: Option<Channel>,
}

impl Player for RemotePlayer {
    type Error = PyErr;

    fn start(&mut self) -> Result<Hooks, PlayerError<PyErr>> {
        let (channel, hooks) = self.monitor.call("start", (), |started| {
            let channel = started.get_item(0)?.extract::<Ends>()?.open(Some(self.monitor.tick))?;
            Ok((channel, read_hooks(&started.get_item(1)?)?))
        })?;
        self.channel = Some(channel);
        (self.monitor.answered, self.monitor.last_check) = (0, Instant::now());
        Ok(hooks)
    }

    fn exchange(&mut self, request: &[u8], questions: usize) -> Result<&[u8], PlayerError<PyErr>> {
        let monitor = &mut self.monitor;
        let channel = self.channel.as_mut().expect("the referee starts a player before asking it");
        monitor.check(0)?;
        let (asked, waited) = (Instant::now(), monitor.waited);
        let mut keep_waiting = || {
            monitor.waited = waited + asked.elapsed();
            monitor.check(questions)
        };
        let reply = channel
            .send(request, &mut keep_waiting)
            .and_then(|()| channel.receive(longest_reply(questions), keep_waiting));
        monitor.waited = waited + asked.elapsed();
        match reply {
            Ok(reply) => {
                monitor.answered += questions;
                Ok(reply)
            }
            Err(ChannelError::GaveUp(reason)) => Err(reason),
            Err(ChannelError::Garbled) => Err(PlayerError::Failed(Failure::garbled())),
            Err(ChannelError::Closed) => {
                let failure = monitor.call("exit_fault", (monitor.answered,), read_failure)?;
                Err(PlayerError::Failed(failure))
            }
        }
    }

    fn stop(&mut self) -> PyResult<()> {
        self.channel = None;
        Python::attach(|py| self.monitor.process.call_method0(py, "stop").map(drop))
    }
}

/// The harness's handle of a bot's process, which holds the limits.
/// It is consulted once a tick at most.
struct ProcessMonitor {
    process: Py<PyAny>,
    tick: Duration,
    last_check: Instant,
    answered: usize,
    /// How long the referee has waited for its answers, over all its processes.
    waited: Duration,
}

impl Drop for ProcessMonitor {
    fn drop(&mut self) {
        self.report_wait();
    }
}

impl ProcessMonitor {
    fn check(&mut self, pending: usize) -> Result<(), PlayerError<PyErr>> {
        // A stream's timeout can fall a little short of the tick.
        if self.last_check.elapsed() < self.tick - self.tick / 8 {
            return Ok(());
        }
        self.report_wait();
        let checked = self.call("check", (self.answered, pending), |_| Ok(()));
        // Counted from its end, or a check that outlasts a tick would run for every message.
        self.last_check = Instant::now();
        checked
    }

    fn report_wait(&self) {
        Python::attach(|py| {
            let set = self.process.setattr(py, "play_seconds", self.waited.as_secs_f64());
            set.unwrap_or_else(|error| error.write_unraisable(py, None));
        });
    }

    fn call<T>(
        &self,
        method: &str,
        arguments: impl for<'py> PyCallArgs<'py>,
        read: impl FnOnce(&Bound<'_, PyAny>) -> PyResult<T>,
    ) -> Result<T, PlayerError<PyErr>> {
        Python::attach(|py| {
            let result = self.process.bind(py).call_method1(method, arguments);
            result.and_then(|value| read(&value)).map_err(|error| {
                if !error.is_instance_of::<BotFailure>(py) {
                    return PlayerError::Aborted(error);
                }
                read_failure(error.value(py)).map_or_else(PlayerError::Aborted, PlayerError::Failed)
            })
        })
    }
}

fn read_failure(failure: &Bound<'_, PyAny>) -> PyResult<Failure> {
    let BotFailure { kind, message, question } = failure.cast::<BotFailure>()?.get();
    let kind = FaultKind::ALL.into_iter().find(|known| known.name() == kind);
    Ok(Failure {
        kind: kind.ok_or_else(|| PyValueError::new_err("no such kind of fault"))?,
        message: message.bind(failure.py()).to_string_lossy().into_owned(),
        question: *question,
    })
}

pub fn read_hooks(names: &Bound<'_, PyAny>) -> PyResult<Hooks> {
    Hooks::named(|name| names.contains(name))
}

/// A bot that plays in the referee's own process.
struct LocalPlayer<G: Binding> {
    responder: Responder<G>,
    /// The context manager that its code runs inside.
    context: Py<PyAny>,
    reply: Vec<u8>,
}

impl<G: Binding> Player for LocalPlayer<G> {
    type Error = PyErr;

    fn start(&mut self) -> Result<Hooks, PlayerError<PyErr>> {
        Ok(self.responder.hooks())
    }

    fn exchange(&mut self, request: &[u8], _questions: usize) -> Result<&[u8], PlayerError<PyErr>> {
        Python::attach(|py| {
            // Hooks that are not written in Python would never notice Ctrl-C.
            py.check_signals()?;
            self.context.call_method0(py, intern!(py, "__enter__"))?;
            let answered = self.responder.answer(py, request, &mut self.reply);
            let no_error = (py.None(), py.None(), py.None());
            answered.and(self.context.call_method1(py, intern!(py, "__exit__"), no_error))
        })
        .map_err(PlayerError::Aborted)?;
        Ok(&self.reply)
    }

    fn stop(&mut self) -> PyResult<()> {
        Ok(())
    }
}
