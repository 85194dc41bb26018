//! What a host chooses for BS Poker, and the moves that a player may and may not make.

use std::fmt;
use std::ops::RangeInclusive;

use crate::{Bid, Seat, SetupError};

/// What a host chooses for a game of BS Poker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    seats: u8,
    out_of_turn: bool,
}

impl Rules {
    /// The table sizes that the game allows.
    pub const SEATS: RangeInclusive<usize> = 2..=8;

    /// A player who loses a deal while holding this many cards is out.
    pub const LAST_LIFE: u8 = 6;

    /// The rules for a table of `seats`, with or without calls out of turn.
    pub fn new(seats: usize, out_of_turn: bool) -> Result<Rules, SetupError> {
        Ok(Rules { seats: SetupError::check_seats(seats, Rules::SEATS)?, out_of_turn })
    }

    /// The number of seats.
    pub const fn seats(self) -> usize {
        self.seats as usize
    }

    /// Whether a player may call without being next.
    pub const fn out_of_turn(self) -> bool {
        self.out_of_turn
    }
}

/// What a player does on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Make a higher bid.
    Bid(Bid),
    /// Call the standing bid.
    Call,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Bid(bid) => bid.fmt(f),
            Move::Call => f.write_str("call"),
        }
    }
}

/// A move that the rules of BS Poker forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("{bid} does not beat {standing}")]
    NotHigher { bid: Bid, standing: Bid },
    #[error("the opener must bid: there is nothing to call")]
    NothingToCall,
    #[error("{0} cannot call its own bid")]
    OwnBid(Seat),
    #[error("it is not the turn of {0}")]
    OutOfTurn(Seat),
    #[error("{0} is not in the game")]
    Absent(Seat),
}
