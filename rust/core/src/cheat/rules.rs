use std::ops::RangeInclusive;

use crate::{Rank, SetupError};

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
