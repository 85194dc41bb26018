//! A heat, as the harness drives it. `model/native.pyi` describes its methods.

use std::sync::Mutex;
use std::time::Duration;

use bscore_arena::{Event, Heat, Step, lock};
use pyo3::prelude::*;

use super::leg::{PyLegResult, PyTablePlan, as_tuples, begin, report};
use super::responder::read_hooks;
use super::worker::{AnyLink, BotFailure, PyWorker};
use crate::binding::for_game;

#[pyclass(name = "Event", frozen)]
pub enum PyEvent {
    Room {},
    Tick { awaited: Option<(usize, usize)> },
    Failed { leg: usize, player: usize, failure: Option<Py<BotFailure>> },
    Spill { leg: usize },
    Ended { leg: usize },
}

#[pyclass(name = "Heat", frozen)]
pub struct PyHeat(Mutex<Heat<AnyLink>>);

#[pymethods]
impl PyHeat {
    #[new]
    fn new(tick: f64) -> PyHeat {
        PyHeat(Mutex::new(Heat::new(Duration::from_secs_f64(tick))))
    }

    fn add(
        &self,
        rules: &Bound<'_, PyAny>,
        tables: Vec<PyTablePlan>,
        record: u64,
        until_fault: bool,
        watched: Option<(usize, u32)>,
    ) -> PyResult<usize> {
        let referee =
            for_game!(rules, G => begin::<G>(rules, tables, record, until_fault, watched));
        Ok(lock(&self.0).add(referee?))
    }

    fn to_start(&self, leg: usize) -> Option<usize> {
        match lock(&self.0).referee(leg).step() {
            Step::Start(player) => Some(player),
            Step::Ask(_) | Step::Done => None,
        }
    }

    fn start(
        &self,
        leg: usize,
        worker: &PyWorker,
        name: &[u8],
        slot: u8,
        hooks: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        lock(&self.0).start(leg, &worker.0, name, slot, read_hooks(hooks)?);
        Ok(())
    }

    fn fail(&self, py: Python<'_>, leg: usize, failure: &BotFailure) -> PyResult<()> {
        lock(&self.0).fail(leg, failure.read(py)?);
        Ok(())
    }

    #[pyo3(signature = (wants_legs, *, keeps_gil = false))]
    fn run(&self, py: Python<'_>, wants_legs: bool, keeps_gil: bool) -> PyResult<PyEvent> {
        let run = || lock(&self.0).run(wants_legs);
        Ok(match if keeps_gil { run() } else { py.detach(run) }? {
            Event::Room => PyEvent::Room {},
            Event::Tick { awaited } => PyEvent::Tick { awaited },
            Event::Failed { leg, player, failure } => {
                let failure = failure.map(|failure| BotFailure::of(py, failure)).transpose()?;
                PyEvent::Failed { leg, player, failure }
            }
            Event::Spill { leg } => PyEvent::Spill { leg },
            Event::Ended { leg } => PyEvent::Ended { leg },
        })
    }

    fn games(&self) -> u64 {
        lock(&self.0).games()
    }

    fn take_recordings(&self, leg: usize) -> Vec<(usize, u32, Vec<u8>)> {
        as_tuples(lock(&self.0).referee(leg).take_recordings())
    }

    fn remove<'py>(&self, leg: usize, rules: &Bound<'py, PyAny>) -> PyResult<PyLegResult<'py>> {
        let (py, (referee, seconds)) = (rules.py(), lock(&self.0).remove(leg));
        for_game!(rules, G => report::<G>(py, rules, referee.finish(), seconds))
    }
}
