//! A leg's plan from Python, and its report back.

use std::sync::atomic::{AtomicU64, Ordering};

use bscore_arena::{Fault, Leg, Recording, TablePlan};
use bscore_core::Seed;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::binding::Binding;
use super::guest::Guest;
use super::players::player;

/// The byte in [`Played::winners`] for a draw.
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
pub struct Table {
    seating: Vec<usize>,
    games: u32,
    opener: usize,
    deal_seed: [u8; 32],
    seat_seeds: Vec<u64>,
    reseed: bool,
}

#[derive(IntoPyObject)]
pub struct Played {
    winners: Vec<Vec<u8>>,
    capped: u64,
    /// JSON.
    tallies: String,
    faults: Vec<DescribedFault>,
    recordings: Vec<(usize, u32, Vec<u8>)>,
}

#[derive(IntoPyObject)]
struct DescribedFault {
    player: usize,
    kind: &'static str,
    message: String,
    game: Option<(usize, u32)>,
    /// The call that failed, as Python would write it.
    question: Option<String>,
    legal_moves: Option<String>,
}

pub fn play<G: Binding + 'static>(
    py: Python<'_>,
    rules: G::Rules,
    tables: Vec<Table>,
    bots: Vec<Bound<'_, PyAny>>,
    record: u64,
    until_fault: bool,
    meter: &Meter,
) -> PyResult<Played> {
    let plan = |Table { seating, games, opener, deal_seed, seat_seeds, reseed }| TablePlan {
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
    let mut players =
        bots.into_iter().map(|bot| player::<G>(rules, bot)).collect::<PyResult<Vec<_>>>()?;
    let report = py.detach(|| bscore_arena::play::<G, _>(leg, &mut players, &meter.0))?;

    let as_bytes =
        |table: Vec<Option<u8>>| table.into_iter().map(|player| player.unwrap_or(NOBODY)).collect();
    let as_tuple = |Recording { table, game, record }| (table, game, record);
    Ok(Played {
        winners: report.winners.into_iter().map(as_bytes).collect(),
        capped: report.capped,
        tallies: serde_json::json!(report.tallies).to_string(),
        faults: report
            .faults
            .into_iter()
            .map(|fault| describe::<G>(py, rules, fault))
            .collect::<PyResult<_>>()?,
        recordings: report.recordings.into_iter().map(as_tuple).collect(),
    })
}

fn describe<G: Binding>(py: Python<'_>, rules: G::Rules, fault: Fault) -> PyResult<DescribedFault> {
    let Fault { player, kind, message, game, question, legal_moves } = fault;
    let as_call = |request: Vec<u8>| -> PyResult<String> {
        let (header, argument) =
            Guest::<G>::new(rules, py.None(), 0).next_question(py, &mut &request[..])?;
        Ok(format!("{}({})", header.prompt.hook(), argument.repr()?))
    };
    let question = question.map(as_call).transpose()?;
    Ok(DescribedFault { player, kind: kind.name(), message, game, question, legal_moves })
}
