//! Where an opponent loses its deals.
//!
//! Each of its decisions is played out twice with a reference strategy in its seat: once after
//! the reference's own move, and once after the real one. The difference is the decision's cost,
//! and on average a deal's costs add up to all that the reference would gain.

use std::collections::BTreeMap;
use std::sync::Arc;

use bscore_core::poker::{Move, Showdown};
use bscore_core::{Bid, Cards, Random, Rung, Seat, Seed, exists};

use crate::Strategy;
use crate::policy::play_out;
use crate::replay::Replay;

/// A kind of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// A call.
    Call,
    /// A bid that the bidder's own hand makes true.
    Proven,
    /// Any other bid on a rank that the bidder holds.
    Backed,
    /// Any other bid.
    Bluff,
}

impl Habit {
    fn of(played: Move, hand: Cards) -> Habit {
        match played {
            Move::Call => Habit::Call,
            Move::Bid(bid) if exists(bid, hand) => Habit::Proven,
            Move::Bid(bid) if hand.count(bid.rank()) > 0 => Habit::Backed,
            Move::Bid(_) => Habit::Bluff,
        }
    }
}

/// The decisions made in one kind of situation.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leak {
    /// The deals that they lost and the reference would have won, less the reverse.
    pub cost: i64,
    /// How often the opponent had each [`Habit`].
    pub habits: [u64; 4],
    /// How often the reference did, with the same cards.
    pub reference_habits: [u64; 4],
    /// The opponent's bids on a rank that it held, and the reference's.
    pub held: [u64; 2],
}

/// The standing rung, and whether the hand has a wild or a card of its rank. `None` is opening.
type Situation = Option<(Rung, bool)>;

/// Leaks by situation. The order of the showdowns changes nothing.
#[derive(Debug)]
pub struct Leaks {
    reference: Arc<Strategy>,
    counter: Arc<Strategy>,
    found: BTreeMap<Situation, Leak>,
}

impl Leaks {
    /// For deals in which the watcher plays `counter`. Both are taken by their main tables.
    pub fn new(reference: Arc<Strategy>, counter: Arc<Strategy>) -> Leaks {
        Leaks { reference, counter, found: BTreeMap::new() }
    }

    /// Charges each decision of `watcher`'s opponent.
    pub fn observe(&mut self, showdown: &Showdown, watcher: Seat) {
        let Some(Replay { matchup, hands, role, decisions }) = Replay::new(showdown, watcher)
        else {
            return;
        };
        let reference = self.reference.table(matchup);
        let mut tables = [self.counter.table(matchup); 2];
        tables[role as usize] = reference;
        let cards = u128::from(hands[0].mask()) << 64 | u128::from(hands[1].mask());
        let mut random = Random::new(Seed::from(cards), showdown.bidding.bids().words()[0]);

        for (question, played) in decisions {
            let hand = question.hand;
            let helps = |bid: Bid| hand.count(bid.rank()) + hand.wilds() > 0;
            let situation = question.standing.map(|bid| (bid.rung(), helps(bid)));
            let leak = self.found.entry(situation).or_default();

            let advised = question.answer(reference, &mut random);
            if advised != played {
                let mut wins = |first| {
                    i64::from(play_out(question, role, first, hands, tables, &mut random) == role)
                };
                leak.cost += wins(advised) - wins(played);
            }
            leak.habits[Habit::of(played, hand) as usize] += 1;
            leak.reference_habits[Habit::of(advised, hand) as usize] += 1;
            for (held, played) in leak.held.iter_mut().zip([played, advised]) {
                *held += u64::from(matches!(played, Move::Bid(bid) if hand.count(bid.rank()) > 0));
            }
        }
    }

    /// Each situation that came up, with its leak.
    pub fn found(&self) -> impl Iterator<Item = (Situation, Leak)> {
        self.found.iter().map(|(&situation, &leak)| (situation, leak))
    }
}
