//! A leg's plan from Python, and its result back.

use std::sync::atomic::{AtomicU64, Ordering};

use bscore_arena::{
    Fault, FaultKind, Leg, Losses, PlayerResult, Recording, RecordingSink, TablePlan,
};
use bscore_core::Seed;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};

use super::players::PyPlayer;
use super::responder::format_call;
use crate::binding::Binding;

/// The byte in [`PyLegResult::winners`] for a draw.
const NOBODY: u8 = u8::MAX;

/// Lets another thread see how far a leg has got.
#[pyclass(frozen)]
pub struct Meter(AtomicU64);

#[pymethods]
impl Meter {
    #[new]
    fn new() -> Meter {
        Meter(AtomicU64::new(0))
    }

    #[getter]
    fn games(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(FromPyObject)]
pub struct PyTablePlan {
    seating: Vec<usize>,
    games: u32,
    opener: usize,
    deal_seed: [u8; 32],
    seat_seeds: Vec<u64>,
    reseed: bool,
}

#[derive(IntoPyObject)]
pub struct PyLegResult<'py> {
    winners: Vec<Vec<u8>>,
    capped: u64,
    tallies: Vec<PyPlayerResult<'py>>,
    recordings: Vec<(usize, u32, Vec<u8>)>,
}

#[derive(IntoPyObject)]
struct PyPlayerResult<'py> {
    decisions: u64,
    forfeits: u64,
    faults: Bound<'py, PyDict>,
    places: Vec<u64>,
    profile: Bound<'py, PyAny>,
    first_faults: Vec<PyFault>,
    /// The fields of each, in order.
    losses: Vec<Bound<'py, PyTuple>>,
    watched_calls: Vec<(usize, &'static str, usize)>,
}

#[derive(IntoPyObject)]
struct PyFault {
    kind: &'static str,
    message: String,
    game: Option<(usize, u32)>,
    /// The call that failed, as Python would write it.
    question: Option<String>,
    legal_moves: Option<String>,
}

/// What is asked of a leg, besides playing its tables.
pub struct LegOptions {
    pub record: u64,
    pub until_fault: bool,
    pub spill: Option<Py<PyAny>>,
    pub watched: Option<(usize, u32)>,
}

pub fn play<'py, G: Binding>(
    py: Python<'py>,
    rules: G::Rules,
    tables: Vec<PyTablePlan>,
    bots: Vec<Bound<'_, PyPlayer>>,
    LegOptions { record, until_fault, spill, watched }: LegOptions,
    meter: &Meter,
) -> PyResult<PyLegResult<'py>> {
    let plan = |PyTablePlan { seating, games, opener, deal_seed, seat_seeds, reseed }| TablePlan {
        seating,
        games,
        opener,
        deal_seed: Seed(deal_seed),
        seat_seeds,
        reseed,
    };
    let mut leg = Leg::new::<G>(rules, tables.into_iter().map(plan).collect(), record)
        .filter(|_| bots.len() == G::seats(rules))
        .ok_or_else(|| PyValueError::new_err("the leg's tables do not fit its rules and bots"))?;
    leg.until_fault = until_fault;
    if let Some((table, game)) = watched {
        leg = leg
            .watching(table, game)
            .ok_or_else(|| PyValueError::new_err("the leg has no such game"))?;
    }
    let mut players =
        bots.iter().map(|bot| bot.get().connect::<G>(py, rules)).collect::<PyResult<Vec<_>>>()?;
    let mut spill = spill.map(|spill| {
        move |games| Python::attach(|py| spill.call1(py, (as_tuples(games),)).map(drop))
    });
    let result = py.detach(|| {
        let spill = spill.as_mut().map(|spill| spill as RecordingSink<'_, PyErr>);
        bscore_arena::play::<G, _>(leg, &mut players, &meter.0, spill)
    })?;

    let as_bytes =
        |table: Vec<Option<u8>>| table.into_iter().map(|player| player.unwrap_or(NOBODY)).collect();
    let as_result = |(player, counted): (usize, &PlayerResult)| {
        let own = result.faults.iter().filter(|fault| fault.player == player).cloned();
        let kinds = FaultKind::ALL.map(FaultKind::name);
        Ok(PyPlayerResult {
            decisions: counted.decisions,
            forfeits: counted.forfeits,
            faults: kinds.into_iter().zip(counted.faults).into_py_dict(py)?,
            places: counted.places[..bots.len()].to_vec(),
            profile: pythonize::pythonize(py, &counted.profile)?,
            losses: counted
                .losses
                .iter()
                .map(|losses| as_row(py, losses))
                .collect::<PyResult<_>>()?,
            watched_calls: (counted.watched_calls.iter())
                .map(|call| (call.seat.index(), call.hook, call.recorded))
                .collect(),
            first_faults: own
                .map(|fault| describe::<G>(py, rules, fault))
                .collect::<PyResult<_>>()?,
        })
    };
    Ok(PyLegResult {
        winners: result.winners.into_iter().map(as_bytes).collect(),
        capped: result.capped,
        tallies: result.players.iter().enumerate().map(as_result).collect::<PyResult<_>>()?,
        recordings: as_tuples(result.recordings),
    })
}

fn as_tuples(recordings: Vec<Recording>) -> Vec<(usize, u32, Vec<u8>)> {
    recordings.into_iter().map(|Recording { table, game, record }| (table, game, record)).collect()
}

fn as_row<'py>(py: Python<'py>, losses: &Losses) -> PyResult<Bound<'py, PyTuple>> {
    Ok(pythonize::pythonize(py, losses)?.cast_into::<PyDict>()?.values().to_tuple())
}

fn describe<G: Binding>(py: Python<'_>, rules: G::Rules, fault: Fault) -> PyResult<PyFault> {
    let Fault { kind, message, game, question, legal_moves, .. } = fault;
    let as_call = |(hook, request): (_, Vec<u8>)| format_call::<G>(py, rules, hook, &request);
    let question = question.map(as_call).transpose()?;
    Ok(PyFault { kind: kind.name(), message, game, question, legal_moves })
}
