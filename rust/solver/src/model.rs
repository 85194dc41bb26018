//! What showdowns say of how an opponent plays.

use std::collections::HashMap;

use bscore_core::Seat;
use bscore_core::poker::{Move, Showdown};

use crate::abstraction::{ACTIONS, ActionRow, Spot, add, normalised};
use crate::policy::Situation;
use crate::{Matchup, Role};

/// A spot, and those of the mover's and the other hand's sizes that are told apart, else 0.
type SpotKey = (Spot, u8, u8);

/// Counts of an opponent's actions. The order of the showdowns changes nothing.
#[derive(Debug)]
pub struct Model {
    counts: HashMap<SpotKey, ActionRow>,
    deals: [[u32; 2]; Matchup::COUNT],
}

impl Default for Model {
    fn default() -> Model {
        Model { counts: HashMap::new(), deals: [[0; 2]; Matchup::COUNT] }
    }
}

impl Model {
    /// Notes each move of `watcher`'s opponent, with the hand behind it.
    pub fn observe(&mut self, showdown: &Showdown, watcher: Seat) {
        let Some(Replay { matchup, role, decisions }) = Replay::new(showdown, watcher) else {
            return;
        };
        self.deals[matchup.index()][role as usize] += 1;
        for (situation, played) in decisions {
            self.note(role, &situation, played);
        }
    }

    pub(crate) fn note(&mut self, role: Role, situation: &Situation, played: Move) {
        let action_map = situation.action_map();
        if let Some((position, action)) = situation.position.zip(action_map.action(played)) {
            for group in
                groups(situation.matchup, role, Spot::new(action_map.holding.class, position))
            {
                self.counts.entry(group).or_insert([0.0; ACTIONS])[action] += 1.0;
            }
        }
    }

    /// The deals seen with the opponent in this role.
    pub fn deals(&self, matchup: Matchup, role: Role) -> u32 {
        self.deals[matchup.index()][role as usize]
    }

    /// The chance of each action. Each group's counts refine those of the broader one before it.
    pub(crate) fn row(
        &self,
        matchup: Matchup,
        role: Role,
        spot: Spot,
        guess: ActionRow,
    ) -> ActionRow {
        /// How many observations the broader group's estimate is worth.
        const TRUST: [f32; 4] = [1.0, 1.0, 1.0, 3.0];
        groups(matchup, role, spot).iter().zip(TRUST).fold(guess, |estimate, (group, trust)| {
            let Some(mut counts) = self.counts.get(group).copied() else { return estimate };
            add(&mut counts, &estimate, trust);
            normalised(&counts)
        })
    }
}

fn groups(matchup: Matchup, role: Role, spot: Spot) -> [SpotKey; 4] {
    let [own, other] = [role, role.other()].map(|role| matchup.size(role) as u8);
    let outline = spot.outline();
    [(outline, 0, 0), (outline, own, 0), (outline, own, other), (spot, own, other)]
}

/// What a showdown shows of the opponent.
pub struct Replay {
    pub matchup: Matchup,
    /// The opponent's role.
    pub role: Role,
    pub decisions: Vec<(Situation, Move)>,
}

impl Replay {
    /// The deal as `watcher`'s opponent played it; `None` unless it was heads-up.
    pub fn new(showdown: &Showdown, watcher: Seat) -> Option<Replay> {
        let bidding = &showdown.bidding;
        let matchup = Matchup::of(bidding)?;
        let (opener, _) = bidding.history().next()?;
        let hands = [opener, bidding.live().after(opener)?].map(|seat| showdown.hands[seat]);
        let role = if opener == watcher { Role::Responder } else { Role::Opener };

        let (mut situation, mut mover) = (Situation::opening(hands[0], matchup), Role::Opener);
        let mut decisions = Vec::new();
        for played in bidding.bids().iter().map(Move::Bid).chain([Move::Call]) {
            if mover == role {
                decisions.push((situation, played));
            }
            if let Move::Bid(bid) = played {
                mover = mover.other();
                situation = situation.after(bid, mover, hands[mover as usize]);
            }
        }
        Some(Replay { matchup, role, decisions })
    }
}
