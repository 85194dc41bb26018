//! A strategy at a table.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bscore_core::poker::{Move, Showdown, View};
use bscore_core::{Random, Seat};

use crate::beliefs::Beliefs;
use crate::policy::Situation;
use crate::scoreboard::Scoreboard;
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
