//! The solver's player, and its learner for `bscore exploit`.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bscore_core::poker::Move;
use bscore_core::{Random, Seed};
use bscore_solver::{FormatError, Model, SolverBot, Strategy, Team};
use pyo3::prelude::*;

use crate::args::Arg;
use crate::bid::{PyBid, PyCall};
use crate::errors::{OrRaise, Raisable};
use crate::poker::{PyShowdown, PyView};

#[pymodule(submodule)]
pub mod _solver {
    #[pymodule_export]
    use super::{PyModel, PySolverBot, PyStrategy, PyTeam};
}

impl Raisable for FormatError {}

/// A heads-up strategy, read from its file's bytes.
#[pyclass(name = "Strategy", module = "bscore._solver", frozen)]
pub struct PyStrategy(Arc<Strategy>);

#[pymethods]
impl PyStrategy {
    #[new]
    fn new(data: &[u8]) -> PyResult<PyStrategy> {
        Ok(PyStrategy(Arc::new(Strategy::from_bytes(data).or_raise()?)))
    }

    fn __bytes__(&self) -> Vec<u8> {
        self.0.to_bytes()
    }
}

/// Players that share what they learn of one line-up.
#[pyclass(name = "Team", module = "bscore._solver", frozen)]
pub struct PyTeam(Arc<Team>);

#[pymethods]
impl PyTeam {
    #[new]
    fn new(strategy: &PyStrategy) -> PyTeam {
        PyTeam(Arc::new(Team::new(Arc::clone(&strategy.0))))
    }
}

/// A bot for one table.
#[pyclass(name = "Player", module = "bscore._solver")]
pub struct PySolverBot {
    player: SolverBot,
    explore: u32,
    /// Seeded from `view.rng`, and again for each game, so that a table that reseeds is followed.
    random: Option<(usize, Random)>,
}

#[pymethods]
impl PySolverBot {
    #[new]
    #[pyo3(signature = (team, *, explore = 0))]
    fn new(team: &PyTeam, explore: u32) -> PySolverBot {
        PySolverBot { player: SolverBot::new(Arc::clone(&team.0)), explore, random: None }
    }

    fn act<'py>(&mut self, py: Python<'py>, view: &PyView) -> PyResult<Bound<'py, PyAny>> {
        let (_, random) = match &mut self.random {
            Some(current) if current.0 == view.game_number => current,
            stale => {
                let bits = view.rng.get().rng(py)?.call_method1(py, "getrandbits", (128,))?;
                let seed = Seed::from(bits.extract::<u128>(py)?);
                stale.insert((view.game_number, Random::new(seed, 0)))
            }
        };
        Ok(match self.player.act(&view.view, self.explore, random) {
            Move::Bid(bid) => PyBid::instance(py, bid)?.clone().into_any(),
            Move::Call => PyCall::instance(py)?.clone().into_any(),
        })
    }

    fn challenge(&self, view: &PyView) -> bool {
        self.player.challenge(&view.view)
    }

    fn observe(&mut self, showdown: &PyShowdown) {
        self.player.observe(&showdown.showdown);
    }
}

/// How the opponent of those who report to it plays.
#[pyclass(name = "Model", module = "bscore._solver", frozen)]
pub struct PyModel(Mutex<Model>);

#[pymethods]
impl PyModel {
    #[new]
    fn new() -> PyModel {
        PyModel(Mutex::default())
    }

    fn observe(&self, showdown: &PyShowdown) {
        locked(&self.0).observe(&showdown.showdown, showdown.seat);
    }

    #[pyo3(signature = (*, assumed, present, deals, seed, threads))]
    fn respond(
        &self,
        py: Python<'_>,
        assumed: &PyStrategy,
        present: &PyStrategy,
        deals: u64,
        seed: Arg<Seed>,
        threads: NonZeroUsize,
    ) -> PyStrategy {
        let respond = || {
            bscore_solver::respond(&locked(&self.0), &assumed.0, &present.0, deals, seed.0, threads)
        };
        PyStrategy(Arc::new(py.detach(respond)))
    }
}

fn locked<T>(counts: &Mutex<T>) -> MutexGuard<'_, T> {
    counts.lock().unwrap_or_else(PoisonError::into_inner)
}
