use std::fmt::Display;

use bscore_core::{Deck, Outcome, Seat, Seats, Sizes};
use serde::Serialize;

use crate::wire::Wire;
use crate::{Recorder, TableCounts};

/// What the players of one table said in one step.
#[derive(Clone, Copy, Debug)]
pub struct Answers<M> {
    /// The move of the seat whose turn it was, unless that seat is leaving. It is legal.
    pub answer: Option<M>,
    /// The challengers who call and are not leaving.
    pub callers: Seats,
    /// The seats that forfeit.
    pub leavers: Seats,
}

impl<M> Answers<M> {
    pub(crate) const NONE: Self =
        Answers { answer: None, callers: Seats::NONE, leavers: Seats::NONE };
}

/// A game, as a leg plays it.
///
/// Play goes in steps. In each, the seat whose [`turn`](ArenaGame::turn) it is
/// and all [`challengers`](ArenaGame::challengers) are asked at once, and
/// [`settle`](ArenaGame::settle) is given what they said.
pub trait ArenaGame: Sized {
    /// What a host chooses.
    type Rules: Copy;
    /// What `act` answers.
    type Move: Wire + Copy + Display;
    /// Cards turned up, as `observe` is shown them.
    type Reveal: Wire;
    /// A note of how much of a game one seat has been sent. The default is nothing.
    type Cursor: Copy + Default;

    /// The ranges of hand sizes by which [`Losses`](crate::Losses) are counted, ascending.
    const SIZE_RANGES: &[(u8, u8)];

    /// The number of seats under these rules.
    fn seats(rules: Self::Rules) -> usize;

    /// Deals a new game. `opener` is one of the table's seats.
    fn start(rules: Self::Rules, opener: Seat, deck: Deck, recorder: &mut Recorder) -> Self;

    /// The seat that must move in this step.
    fn turn(&self) -> Option<Seat>;

    /// The other seats that may call in this step.
    fn challengers(&self) -> Seats;

    /// The seats still in the game.
    fn live(&self) -> Seats;

    /// The cards at each seat. Among seats that lasted to the end, fewer is a better place.
    fn sizes(&self) -> Sizes;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether a cap on its length ended the game.
    fn capped(&self) -> bool;

    /// Why a move is illegal, if it is.
    fn objection(&self, answer: Self::Move) -> Option<impl Display>;

    /// The legal moves in words, for the author of a bot that made another.
    fn legal_moves(&self) -> String;

    /// Plays out the step, notes it in the recorder and counts it in the profiles.
    fn settle(
        &mut self,
        answers: Answers<Self::Move>,
        recorder: &mut Recorder,
        counts: TableCounts<'_>,
    ) -> Option<Self::Reveal>;

    /// Writes what a seat may see and has not been `told`.
    fn write_view(&self, seat: Seat, cursor: &mut Self::Cursor, out: &mut Vec<u8>);

    /// A recorded game with its cards and moves spelled out; `None` if the record is damaged.
    fn transcript(rules: Self::Rules, record: &[u8]) -> Option<impl Serialize>;
}
