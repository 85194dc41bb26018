use std::ops::RangeInclusive;

use crate::SetupError;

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
