//! What a host chooses for Cheat, and the plays that a player may and may not make.

use std::fmt;
use std::ops::RangeInclusive;

use crate::{Cards, Rank, Seat, SetupError};

/// What a host chooses for a game of Cheat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    seats: u8,
    max_plays: u16,
    /// The opener names any rank, then each play is one above or below the last.
    pub sequential: bool,
    /// A hand is a stack that its owner cannot see, played from the top.
    pub no_look: bool,
}

impl Rules {
    /// The table sizes that the game allows.
    pub const SEATS: RangeInclusive<usize> = 3..=6;

    /// The numbers of cards that a play may have.
    pub const PLAY_SIZES: RangeInclusive<usize> = 1..=4;

    /// The cap on plays, unless the host sets another.
    pub const DEFAULT_MAX_PLAYS: usize = 1000;

    /// A game keeps its whole history, so even the cap has a cap.
    const HIGHEST_MAX_PLAYS: usize = 10_000;

    /// The plain game, for a table of `seats`.
    pub fn new(seats: usize) -> Result<Rules, SetupError> {
        let seats = SetupError::check_seats(seats, Rules::SEATS)?;
        let max_plays = Rules::DEFAULT_MAX_PLAYS as u16;
        Ok(Rules { seats, max_plays, sequential: false, no_look: false })
    }

    /// The same rules with another cap on plays.
    pub fn with_max_plays(self, cap: usize) -> Result<Rules, SetupError> {
        match cap {
            1..=Rules::HIGHEST_MAX_PLAYS => Ok(Rules { max_plays: cap as u16, ..self }),
            _ => Err(SetupError::Cap { cap, most: Rules::HIGHEST_MAX_PLAYS }),
        }
    }

    /// The number of seats.
    pub const fn seats(self) -> usize {
        self.seats as usize
    }

    /// Whether a play may claim `rank` after one that claimed `last`.
    #[inline]
    pub fn follows(self, last: Rank, rank: Rank) -> bool {
        rank == last.cycled(1) || (self.sequential && last == rank.cycled(1))
    }

    /// The game ends once this many plays are settled.
    pub const fn max_plays(self) -> usize {
        self.max_plays as usize
    }
}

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
