//! A counter-strategy: regret minimisation against a model that stays put.

use std::num::NonZeroUsize;

use bscore_core::{Random, Seed};

use crate::abstraction::{ActionRow, CALL, Spot, sum};
use crate::cfr::{Regularisation, Trainer};
use crate::{Matchup, Model, Role, Strategy, StrategyTable};

/// The regret that the present strategy starts with, so that a few lucky deals do not unseat it.
const HEAD_START: f32 = 1.0;

/// The deals that a spot needs before what it has learnt is kept.
const LEAST_WEIGHT: f32 = 8.0;

/// Fewer deals than this teach nothing.
const FEWEST_DEALS: u32 = 64;

/// Improves `present` against the model, in about so many deals spread as the model saw them.
///
/// Where the model has seen nothing, the opponent is taken to play as `assumed` does.
pub fn respond(
    model: &Model,
    assumed: &Strategy,
    present: &Strategy,
    deals: u64,
    seed: Seed,
    threads: NonZeroUsize,
) -> Strategy {
    // The square root leaves some for rare matchups, which the new strategy may make common.
    let share = |matchup, role| f64::from(model.deals(matchup, role)).sqrt();
    let shares: f64 = Matchup::all().flat_map(|m| Role::BOTH.map(|role| share(m, role))).sum();
    Strategy::build(threads, |matchup| {
        let mut table = present.table(matchup).clone();
        for learner in Role::BOTH {
            let deals = (deals as f64 * share(matchup, learner.other()) / shares) as u32;
            let problem =
                ResponseProblem { model, assumed: assumed.table(matchup), matchup, learner, seed };
            table = problem.best_start(table, &present.tables(matchup)[1..], deals / 8);
            table = problem.improve(table, deals);
        }
        vec![table]
    })
}

/// One role of one matchup, against the model in the other.
#[derive(Clone, Copy)]
pub struct ResponseProblem<'a> {
    pub model: &'a Model,
    pub assumed: &'a StrategyTable,
    pub matchup: Matchup,
    pub learner: Role,
    pub seed: Seed,
}

impl ResponseProblem<'_> {
    /// The table as it is, or with the learner's rows from whichever counter wins most.
    fn best_start(
        &self,
        table: StrategyTable,
        counters: &[StrategyTable],
        trials: u32,
    ) -> StrategyTable {
        if counters.is_empty() || trials == 0 {
            return table;
        }
        let countered = counters.iter().map(|counter| {
            let own = counter.spots().iter().filter(|spot| spot.mover() == self.learner);
            table.overlaid(own.map(|&spot| (spot, counter.row(spot))).collect())
        });
        let judged = countered.chain([table.clone()]).map(|one| (self.worth(&one, trials), one));
        judged.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(table, |(_, best)| best)
    }

    /// Learns outlines, which need few deals, and then details. Each is kept only if it wins more.
    pub fn improve(mut self, table: StrategyTable, deals: u32) -> StrategyTable {
        if deals < FEWEST_DEALS {
            return table;
        }
        let (judge, trials) = (self, deals / 8);
        let mut best = (judge.worth(&table, trials), table);
        for (coarse, deals) in [(true, deals / 4), (false, deals * 3 / 8)] {
            let mut random = Random::new(self.seed, u64::MAX);
            self.seed = Seed([0; 32].map(|_| random.below(256) as u8));
            let learnt = self.learn(&best.1, deals, coarse);
            let worth = judge.worth(&learnt, trials);
            if worth > best.0 {
                best = (worth, learnt);
            }
        }
        best.1
    }

    fn learn(&self, table: &StrategyTable, deals: u32, coarse: bool) -> StrategyTable {
        let first_regrets = |role, spot| self.row(table, role, spot).map(|p| p * HEAD_START);
        let mut trainer =
            Trainer::new(self.matchup, Regularisation::default(), self.seed, &first_regrets);
        trainer.coarse = coarse.then_some(self.learner);
        for _ in 0..deals {
            trainer.sweep(self.learner, 1.0);
        }
        let rows = (trainer.cells().iter())
            .filter(|cell| cell.weight >= LEAST_WEIGHT)
            // Squaring leans towards the best action, and keeps others for hands that lack it.
            .map(|cell| (cell.spot, cell.regrets.map(|regret| regret.max(0.0) * regret)))
            .filter(|(_, weights)| sum(weights) > 0.0)
            .collect();
        table.overlaid(rows)
    }

    /// The deals that the table wins, out of the same ones whichever table is asked about.
    fn worth(&self, table: &StrategyTable, deals: u32) -> f64 {
        let rows = |role, spot| self.row(table, role, spot);
        let mut trainer = Trainer::new(self.matchup, Regularisation::default(), self.seed, &rows);
        (0..deals).map(|_| f64::from(trainer.sweep(self.learner, 0.0))).sum()
    }

    fn row(&self, table: &StrategyTable, role: Role, spot: Spot) -> ActionRow {
        let or_call = |mut row: ActionRow| {
            row[CALL] += f32::from(sum(&row) == 0.0);
            row
        };
        if role == self.learner {
            or_call(table.row(spot))
        } else {
            self.model.row(self.matchup, role, spot, or_call(self.assumed.row(spot)))
        }
    }
}
