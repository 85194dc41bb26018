//! The abstraction of moves: call, or climb up to four rungs and name one kind of rank.

use std::array::from_fn;

use bscore_core::poker::Move;
use bscore_core::{Bid, Cards, Rung, exists};

use crate::Matchup;
use crate::holding::{Holding, TARGETS};
use crate::position::{RUNGS, column};

/// The number of climbs: staying on the standing rung, or going up by one to four.
pub const CLIMBS: usize = 5;

/// Room for a call and every raise, rounded up to suit vector instructions.
pub const ACTIONS: usize = 32;

/// The action that calls. Raises follow it, by climb and then by target.
pub const CALL: usize = 0;

/// A number for each action.
pub type ActionRow = [f32; ACTIONS];

/// Adds up a row in a fixed order that vectorises, so that every machine gets the same bits.
pub fn sum(row: &ActionRow) -> f32 {
    let lanes: [f32; 8] = from_fn(|i| (row[i] + row[i + 8]) + (row[i + 16] + row[i + 24]));
    let lanes: [f32; 4] = from_fn(|i| lanes[i] + lanes[i + 4]);
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

/// Adds a multiple of `row` to `total`.
pub fn add(total: &mut ActionRow, row: &ActionRow, times: f32) {
    *total = from_fn(|a| total[a] + times * row[a]);
}

/// The row, scaled to add up to one unless it is all zero.
pub fn normalised(row: &ActionRow) -> ActionRow {
    let scale = sum(row).max(f32::MIN_POSITIVE).recip();
    row.map(|weight| weight * scale)
}

/// The action with this climb and target.
pub const fn raise(climb: usize, target: usize) -> usize {
    1 + climb * TARGETS + target
}

/// Whether tables may bid this rung with so many cards in play.
pub fn in_reach(rung: usize, pool: usize) -> bool {
    let needs = |rung: Rung| usize::from(rung.groups().0 + rung.groups().1);
    rung < RUNGS && Rung::all().nth(rung).is_some_and(|rung| needs(rung) <= pool)
}

/// The moves that actions stand for, on one turn.
#[derive(Clone, Copy, Debug)]
pub struct ActionMap {
    /// The player's hand, as seen from the standing bid.
    pub holding: Holding,
    rung: usize,
    pool: usize,
    may_call: bool,
}

impl ActionMap {
    /// The actions of `hand` against `standing`, in a deal of this matchup.
    pub fn new(hand: Cards, standing: Option<Bid>, matchup: Matchup) -> ActionMap {
        ActionMap {
            holding: Holding::new(hand, standing, matchup.columns()),
            rung: standing.map_or(0, |bid| bid.rung().index()),
            pool: matchup.pool(),
            may_call: standing.is_some_and(|bid| !exists(bid, hand)),
        }
    }

    /// The moves of an action, to be played equally often. None if it is not open to this hand.
    pub fn moves(&self, action: usize) -> impl Iterator<Item = Move> + Clone + use<> {
        let (rung, mut columns) = self.raises(action);
        let bids = std::iter::from_fn(move || {
            let lowest = (columns != 0).then(|| columns.trailing_zeros() as usize)?;
            columns &= columns - 1;
            Bid::from_index(rung * Bid::RANKS + lowest).map(Move::Bid)
        });
        (action == CALL && self.may_call).then_some(Move::Call).into_iter().chain(bids)
    }

    /// The action that stands for a move, or the nearest for a bid that climbs too far.
    pub fn action(&self, played: Move) -> Option<usize> {
        let Move::Bid(bid) = played else { return Some(CALL) };
        let named = 1 << column(bid);
        let target = self.holding.targets.iter().position(|ranks| ranks & named != 0)?;
        let climb = bid.rung().index().checked_sub(self.rung)?.min(CLIMBS - 1);
        (0..=climb).rev().map(|climb| raise(climb, target)).find(|&raise| self.raises(raise).1 != 0)
    }

    fn raises(&self, action: usize) -> (usize, u16) {
        let Some(raise) = action.checked_sub(1) else { return (0, 0) };
        let (climb, ranks) = (raise / TARGETS, self.holding.targets[raise % TARGETS]);
        match climb {
            _ if climb >= CLIMBS || !in_reach(self.rung + climb, self.pool) => (0, 0),
            0 => (self.rung, ranks & self.holding.above),
            _ => (self.rung + climb, ranks),
        }
    }
}

#[cfg(test)]
mod tests {
    use bscore_core::{Deck, Seed};

    use super::*;

    #[test]
    fn each_bid_within_four_rungs_has_exactly_one_action() {
        let mut deck = Deck::new(Seed::from(1));
        for size in 1..=6 {
            for standing in Bid::all().take(48).map(Some).chain([None]) {
                let action_map = ActionMap::new(
                    deck.shuffled().take(size).collect(),
                    standing,
                    Matchup::new(6, 6).unwrap(),
                );
                let mut offered = Vec::new();
                for action in 1..ACTIONS {
                    for played in action_map.moves(action) {
                        assert_eq!(action_map.action(played), Some(action));
                        offered.push(played);
                    }
                }
                let near = |bid: &Bid| bid.rung().index() < action_map.rung + CLIMBS;
                let wanted: Vec<_> = Bid::above(standing).filter(near).map(Move::Bid).collect();
                assert_eq!(offered.len(), wanted.len());
                assert!(wanted.iter().all(|played| offered.contains(played)));
            }
        }
    }
}
