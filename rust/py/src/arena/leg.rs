//! A leg's plan from Python, and its result back.

use bscore_arena::{
    Fault, FaultKind, Leg, LegResult, Losses, PlayerResult, Recording, Referee, TablePlan,
};
use bscore_core::Seed;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};

use super::responder::format_call;
use crate::binding::Binding;

/// The byte in [`PyLegResult::winners`] for a draw.
const NOBODY: u8 = u8::MAX;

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
    seconds: f64,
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

pub fn begin<G: Binding>(
    rules: G::Rules,
    tables: Vec<PyTablePlan>,
    record: u64,
    until_fault: bool,
    watched: Option<(usize, u32)>,
) -> PyResult<Box<dyn Referee>> {
    let plan = |PyTablePlan { seating, games, opener, deal_seed, seat_seeds, reseed }| TablePlan {
        seating,
        games,
        opener,
        deal_seed: Seed(deal_seed),
        seat_seeds,
        reseed,
    };
    let mut leg = Leg::new::<G>(rules, tables.into_iter().map(plan).collect(), record)
        .ok_or_else(|| PyValueError::new_err("the leg's tables do not fit its rules"))?;
    leg.until_fault = until_fault;
    if let Some((table, game)) = watched {
        leg = leg
            .watching(table, game)
            .ok_or_else(|| PyValueError::new_err("the leg has no such game"))?;
    }
    Ok(leg.begin::<G>())
}

pub fn report<G: Binding>(
    py: Python<'_>,
    rules: G::Rules,
    result: LegResult,
    seconds: f64,
) -> PyResult<PyLegResult<'_>> {
    let as_bytes =
        |table: Vec<Option<u8>>| table.into_iter().map(|player| player.unwrap_or(NOBODY)).collect();
    let as_result = |(player, counted): (usize, &PlayerResult)| {
        let own = result.faults.iter().filter(|fault| fault.player == player).cloned();
        let kinds = FaultKind::ALL.map(FaultKind::name);
        Ok(PyPlayerResult {
            decisions: counted.decisions,
            forfeits: counted.forfeits,
            faults: kinds.into_iter().zip(counted.faults).into_py_dict(py)?,
            places: counted.places[..G::seats(rules)].to_vec(),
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
        seconds,
    })
}

pub fn as_tuples(recordings: Vec<Recording>) -> Vec<(usize, u32, Vec<u8>)> {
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
