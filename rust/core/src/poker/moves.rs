use std::fmt;

use crate::{Bid, Seat};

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
