use std::fmt;

use crate::{Cards, Rank, Seat};

/// The cards that a player puts down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selection {
    /// These cards.
    Cards(Cards),
    /// Under no-look, this many from the top of the stack.
    Top(usize),
}

impl Selection {
    /// The number of cards.
    pub const fn count(self) -> usize {
        match self {
            Selection::Cards(cards) => cards.len(),
            Selection::Top(count) => count,
        }
    }
}

/// A player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    /// What goes on the pile.
    pub selection: Selection,
    /// The rank to claim. It may be left out where there is no choice.
    pub rank: Option<Rank>,
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.selection {
            Selection::Cards(cards) => write!(f, "Play('{cards}'")?,
            Selection::Top(count) => write!(f, "Play({count}")?,
        }
        match self.rank {
            Some(rank) => write!(f, ", rank='{}')", rank.symbol()),
            None => write!(f, ")"),
        }
    }
}

/// A move that the rules of Cheat forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("the last play must first be called or accepted")]
    Unsettled,
    #[error("there is no play to call or accept")]
    NothingToCall,
    #[error("no cards were played: a play is 1 to 4 cards, and there is no pass")]
    NoCards,
    #[error("too many cards: a play is 1 to 4 cards, not {0}")]
    TooManyCards(usize),
    #[error("cards not held: {0}")]
    NotHeld(Cards),
    #[error("cards not held: {count} were played from a stack of {size}")]
    StackTooShort { count: usize, size: u8 },
    #[error("under no-look a play gives a number of cards, not the cards")]
    CardsUnderNoLook,
    #[error("a play names its cards: a number is only for no-look")]
    CountWithoutNoLook,
    #[error("wrong rank: {} cannot be claimed now", .0.plural())]
    WrongRank(Rank),
    #[error("no rank was named: under the sequential rule the play must choose one")]
    NoRank,
    #[error("{0} cannot call its own play")]
    OwnPlay(Seat),
    #[error("{0} is not in the game")]
    Absent(Seat),
}
