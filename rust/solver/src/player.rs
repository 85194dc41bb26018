//! A strategy in play, and which of its tables to follow, going by the deals that each has won.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bscore_core::poker::{Move, Showdown, View};
use bscore_core::{Random, Seat};

use crate::beliefs::Beliefs;
use crate::policy::Situation;
use crate::{Matchup, Role, Strategy};

/// Players that meet the same opponents, and so share what they learn of the strategy's tables.
#[derive(Debug)]
pub struct Team {
    strategy: Arc<Strategy>,
    scoreboard: Mutex<Scoreboard>,
}

impl Team {
    /// A team that has played nothing yet.
    pub fn new(strategy: Arc<Strategy>) -> Team {
        let scoreboard = Mutex::new(Scoreboard::new(strategy.tables(Matchup::FIRST).len()));
        Team { strategy, scoreboard }
    }

    fn scoreboard(&self) -> MutexGuard<'_, Scoreboard> {
        self.scoreboard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The table chosen for the deal in progress.
#[derive(Clone, Copy, Debug)]
struct ChosenTable {
    matchup: Matchup,
    role: Role,
    seat: Seat,
    table: usize,
}

/// Plays one seat: by the strategy when two are left, and by beliefs until then.
#[derive(Clone, Debug)]
pub struct SolverBot {
    team: Arc<Team>,
    beliefs: Beliefs,
    choice: Option<ChosenTable>,
}

impl SolverBot {
    /// A player that has seen nothing yet.
    pub fn new(team: Arc<Team>) -> SolverBot {
        SolverBot { team, beliefs: Beliefs::default(), choice: None }
    }

    /// The move for the seat whose turn it is. Heads-up, `explore` in a hundred are blind tries.
    pub fn act(&mut self, view: &View, explore: u32, random: &mut Random) -> Move {
        let Some(situation) = Situation::of(view) else { return self.beliefs.act(view) };
        let (matchup, bids) = (situation.matchup, view.bidding.bids().len());
        let choice = self.choice.filter(|_| bids >= 2).unwrap_or_else(|| {
            let role = Role::after(bids);
            let table = self.team.scoreboard().choose(matchup, role);
            ChosenTable { matchup, role, seat: view.seat, table }
        });
        self.choice = Some(choice);
        // A row serves many hands, and only some of them can tell that a bid is impossible.
        if situation.standing.is_some_and(|bid| view.chance(bid) == Ok(0.0)) {
            return Move::Call;
        }
        let tables = self.team.strategy.tables(matchup);
        let countered = choice.table > 0 && situation.is_in(&tables[choice.table]);
        situation.explore(&tables[if countered { choice.table } else { 0 }], explore, random)
    }

    /// Whether to call out of turn.
    pub fn challenge(&self, view: &View) -> bool {
        self.beliefs.challenge(view)
    }

    /// Learns from the end of a deal.
    pub fn observe(&mut self, showdown: &Showdown) {
        match self.choice.take() {
            Some(ChosenTable { matchup, role, seat, table })
                if showdown.bidding.live().len() == 2 =>
            {
                self.team.scoreboard().record(matchup, role, table, showdown.loser() != seat);
            }
            _ => self.beliefs.observe(showdown),
        }
    }
}

/// Scores are halved when they reach this many deals, so an opponent that changes is followed.
const MEMORY: f32 = 4000.0;

/// Early deals, of up to this many cards, are scored apart: they are played so differently.
const EARLY: usize = 4;

/// The head start of the balanced table: a counter must do this much better to be kept.
const BALANCED_BONUS: f32 = 0.01;

#[derive(Clone, Copy, Debug, Default)]
struct Score {
    won: f32,
    played: f32,
}

/// A bandit for each role, early and late in the game. Table 0 is the balanced one.
#[derive(Clone, Debug)]
pub struct Scoreboard([Vec<Score>; 4]);

impl Scoreboard {
    /// A scoreboard for so many tables, with no deal on it.
    pub fn new(tables: usize) -> Scoreboard {
        Scoreboard(std::array::from_fn(|_| vec![Score::default(); tables]))
    }

    /// The table whose share of deals may be highest, allowing for luck.
    ///
    /// The deal counts as drawn until it is recorded, so deals in play at once try different tables.
    pub fn choose(&mut self, matchup: Matchup, role: Role) -> usize {
        let scores = self.scores(matchup, role);
        let upper_bound = |table: usize| {
            let Score { won, played } = scores[table];
            let head_start = if table == 0 { BALANCED_BONUS } else { 0.0 };
            (won + 1.0) / (played + 2.0) + (played + 1.0).sqrt().recip() + head_start
        };
        let best = (0..scores.len())
            .max_by(|&a, &b| upper_bound(a).total_cmp(&upper_bound(b)))
            .unwrap_or(0);
        scores[best].won += 0.5;
        scores[best].played += 1.0;
        if scores[best].played >= MEMORY {
            scores.iter_mut().for_each(|s| *s = Score { won: s.won / 2.0, played: s.played / 2.0 });
        }
        best
    }

    /// Settles a deal for which this table was chosen.
    pub fn record(&mut self, matchup: Matchup, role: Role, table: usize, won: bool) {
        self.scores(matchup, role)[table].won += if won { 0.5 } else { -0.5 };
    }

    fn scores(&mut self, matchup: Matchup, role: Role) -> &mut [Score] {
        &mut self.0[2 * role as usize + usize::from(matchup.pool() > EARLY)]
    }
}

#[cfg(test)]
mod tests {
    use bscore_core::{Random, Seed};

    use super::*;

    #[test]
    fn it_follows_the_best_table_and_leaves_it_when_it_fails() {
        let (mut board, mut random) = (Scoreboard::new(3), Random::new(Seed::from(1), 0));
        for (percents, best) in [([52, 40, 65], 2), ([50, 40, 35], 0)] {
            let mut chosen = [0; 3];
            for _ in 0..20_000 {
                let table = board.choose(Matchup::FIRST, Role::Opener);
                let won = random.below(100) < percents[table];
                board.record(Matchup::FIRST, Role::Opener, table, won);
                chosen[table] += 1;
            }
            assert!(chosen[best] > 16_000, "{chosen:?}");
        }
    }
}
