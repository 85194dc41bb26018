//! The two ways that the referee reaches a bot: in another process, or in this one.

use std::time::Duration;

use bscore_arena::protocol::answer_each;
use bscore_arena::wire::Reader;
use bscore_arena::{Channel, ChannelError, Failure, FaultKind, Link, SharedWorker, Worker, lock};
use pyo3::exceptions::{PyEOFError, PyException, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use super::ends::Ends;
use super::responder::{Progress, Responder, responder};

/// The most bytes in the answer to an order.
const LONGEST_ANSWER: usize = 1 << 20;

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

impl BotFailure {
    pub fn of(py: Python<'_>, failure: Failure) -> PyResult<Py<BotFailure>> {
        let arguments = (failure.kind.name(), failure.message, failure.question);
        Ok(py.get_type::<BotFailure>().call1(arguments)?.cast_into()?.unbind())
    }

    pub fn read(&self, py: Python<'_>) -> PyResult<Failure> {
        let kind = FaultKind::ALL.into_iter().find(|known| known.name() == self.kind);
        Ok(Failure {
            kind: kind.ok_or_else(|| PyValueError::new_err("no such kind of fault"))?,
            message: self.message.bind(py).to_string_lossy().into_owned(),
            question: self.question,
        })
    }
}

pub enum AnyLink {
    Remote(Channel),
    /// A remote one whose descriptors have been given up.
    Closed,
    Local {
        responder: Box<dyn Responder>,
        /// Called before it is asked anything.
        on_visit: Option<Py<PyAny>>,
        replies: Vec<u8>,
    },
}

impl Link for AnyLink {
    type Error = PyErr;

    fn post(&mut self, message: &[u8]) -> PyResult<()> {
        match self {
            AnyLink::Remote(channel) => channel.post(message),
            AnyLink::Closed => {}
            AnyLink::Local { responder, on_visit, replies } => Python::attach(|py| {
                // Hooks that are not written in Python would never notice Ctrl-C.
                py.check_signals()?;
                on_visit.as_ref().map(|call| call.call0(py)).transpose()?;
                let answer =
                    |_, request: Reader<'_>, reply: &mut _| responder.answer(py, request, reply);
                answer_each(message, replies, answer).map(drop)
            })?,
        }
        Ok(())
    }

    fn step(&mut self, longest: usize) -> Result<Option<&[u8]>, ChannelError> {
        match self {
            AnyLink::Remote(channel) => channel.step(longest),
            AnyLink::Closed => Err(ChannelError::Closed),
            AnyLink::Local { replies, .. } => Ok(Some(replies)),
        }
    }
}

/// A bot as a heat reaches it. Only the thread whose heat has it may use it.
#[pyclass(name = "Worker", frozen)]
pub struct PyWorker(pub SharedWorker<AnyLink>);

#[pymethods]
impl PyWorker {
    #[staticmethod]
    fn remote(ends: Ends, tick: f64) -> PyResult<PyWorker> {
        let channel = ends.open(Some(Duration::from_secs_f64(tick)))?;
        Ok(PyWorker(Worker::shared(AnyLink::Remote(channel))))
    }

    #[staticmethod]
    fn local(rules: &Bound<'_, PyAny>, bot: &Bound<'_, PyAny>) -> PyResult<PyWorker> {
        let responder = responder(rules, bot, Progress::default(), None, usize::MAX)?;
        let (on_visit, replies) = (bot.getattr("on_visit")?.extract()?, Vec::new());
        Ok(PyWorker(Worker::shared(AnyLink::Local { responder, on_visit, replies })))
    }

    fn post(&self, order: &[u8]) -> PyResult<()> {
        lock(&self.0).link.post(order)
    }

    fn answer(&self, py: Python<'_>) -> PyResult<Option<Vec<u8>>> {
        let step = || lock(&self.0).link.step(LONGEST_ANSWER).map(|answer| answer.map(Vec::from));
        py.detach(step).map_err(|error| match error {
            ChannelError::Closed => PyEOFError::new_err(()),
            ChannelError::Garbled => PyValueError::new_err("not the message that was due"),
        })
    }

    #[getter]
    fn pending(&self) -> u64 {
        lock(&self.0).pending
    }

    #[pyo3(signature = (slot = None))]
    fn usage(&self, slot: Option<usize>) -> (u64, f64) {
        let worker = lock(&self.0);
        let of_slot = |slot| worker.by_slot.get(slot).copied().unwrap_or_default();
        let usage: bscore_arena::Usage = slot.map_or(worker.total, of_slot);
        (usage.answered, usage.seconds)
    }

    fn close(&self) {
        lock(&self.0).link = AnyLink::Closed;
    }
}
