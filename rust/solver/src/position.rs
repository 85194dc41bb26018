//! The abstraction of the bidding: the standing bid, who faces it, and how it was reached.

use bscore_core::{Bid, BidSet};

use crate::Role;

/// The rungs that tables cover, High to Five of a Kind. Two hands rarely make more.
pub const RUNGS: usize = 8;

/// The ways to reach a bid: by opening, or on the same or a new rank, by a step or a jump.
const APPROACHES: usize = 5;

/// The positions at one bid.
pub const PER_BID: usize = 2 * APPROACHES;

/// A rank's place among those that a bid can name: 0 for Three.
pub const fn column(bid: Bid) -> usize {
    bid.index() % Bid::RANKS
}

/// All that a table remembers of a deal's bids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub u16);

impl Position {
    /// Before any bid.
    pub const START: Position = Position((RUNGS * Bid::RANKS * PER_BID) as u16);

    /// The number of positions.
    pub const COUNT: usize = Position::START.index() + 1;

    /// Where `mover` stands once `bid` has beaten `previous`; `None` above the tables' rungs.
    pub fn new(previous: Option<Bid>, bid: Bid, mover: Role) -> Option<Position> {
        let approach = previous.map_or(0, |previous| {
            let jump = bid.index() > previous.index() + Bid::RANKS;
            1 + 2 * usize::from(column(bid) != column(previous)) + usize::from(jump)
        });
        let index = Position::facing(bid, mover).start + approach;
        (bid.rung().index() < RUNGS).then_some(Position(index as u16))
    }

    /// The position after these bids.
    pub fn of(bids: &BidSet) -> Option<Position> {
        let (previous, last) = bids.iter().fold((None, None), |(_, last), bid| (last, Some(bid)));
        last.map_or(Some(Position::START), |bid| {
            Position::new(previous, bid, Role::after(bids.len()))
        })
    }

    /// The indices of the positions in which `mover` faces `bid`.
    pub const fn facing(bid: Bid, mover: Role) -> std::ops::Range<usize> {
        let first = bid.index() * PER_BID + mover as usize * APPROACHES;
        first..first + APPROACHES
    }

    /// A number below [`Position::COUNT`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The position without its rank, which the holding tells: a number below `RUNGS * PER_BID`.
    pub const fn line(self) -> usize {
        self.index() / (Bid::RANKS * PER_BID) % RUNGS * PER_BID + self.index() % PER_BID
    }
}
