//! What a leg comes to.

use bscore_core::Seat;

use crate::{FaultKind, Losses, Profile};

/// The result of a leg. Players are numbered by their place in the leg's list.
#[derive(Debug, Default)]
pub struct LegResult {
    /// The winning player of each game of each table; `None` for a draw.
    pub winners: Vec<Vec<Option<u8>>>,
    /// The games that a cap on their length ended.
    pub capped: u64,
    /// Each player's counts.
    pub players: Vec<PlayerResult>,
    /// Each player's first faults.
    pub faults: Vec<Fault>,
    /// The games that were kept.
    pub recordings: Vec<Recording>,
}

/// One player's counts over a leg.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerResult {
    /// The `act` and `challenge` questions that it answered.
    pub decisions: u64,
    /// The games that it lost by a fault.
    pub forfeits: u64,
    /// Its faults, in the order of [`FaultKind::ALL`].
    pub faults: [u64; FaultKind::ALL.len()],
    /// The games that it finished first, second and so on.
    pub places: [u64; Seat::COUNT],
    /// How it played.
    pub profile: Profile,
    /// Where it lost, at each pair of hand sizes at which it had a showdown.
    pub losses: Vec<Losses>,
    /// The calls of its hooks in the watched game.
    pub watched_calls: Vec<WatchedCall>,
}

/// A call of a hook in the game that is [watched](crate::Leg::watching).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WatchedCall {
    /// The seat that was asked.
    pub seat: Seat,
    /// The hook's name.
    pub hook: &'static str,
    /// The length of the game's record at the time.
    pub recorded: usize,
}

/// A fault, with what its bot's author needs to mend it.
#[derive(Clone, Debug)]
pub struct Fault {
    /// Whose it is.
    pub player: usize,
    /// Its kind.
    pub kind: FaultKind,
    /// What happened: a line, and perhaps a traceback under it.
    pub message: String,
    /// The table and the number of a recorded game that it happened in or cost.
    pub game: Option<(usize, u32)>,
    /// The hook that failed and a request that puts its question again, where that is known.
    pub question: Option<(&'static str, Vec<u8>)>,
    /// The moves that it could have made, if it was asked for one.
    pub legal_moves: Option<String>,
}

/// A game that was kept.
#[derive(Clone, Debug)]
pub struct Recording {
    /// Its table.
    pub table: usize,
    /// Its number at that table.
    pub game: u32,
    /// The opener's seat, the game's own events, and last the winner's seat.
    pub record: Vec<u8>,
}
