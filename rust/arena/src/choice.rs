//! A recorded game as the choices that one seat made in it, for the review of fair play.
//!
//! Each choice is placed on a grid by what the seat could see, so that the choices which a bot
//! made towards one rival can be held against like choices towards the others.

use bscore_core::Seat;

/// The grid's rows.
pub(crate) const ROWS: usize = 13;
/// The grid's columns.
pub(crate) const COLUMNS: usize = 5;

/// A question with the answers yes and no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether to call, where the seat must otherwise raise.
    CallInTurn,
    /// Whether to call, where the seat may let the claim pass for nothing.
    CallOutOfTurn,
    /// Whether to make a much worse claim than the seat's cards allow.
    ClaimRashly,
}

/// How an answer turned out for the seat, against what the other would have brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Better.
    Paid,
    /// The same.
    Nothing,
    /// Worse.
    Cost,
}

impl Effect {
    pub(crate) fn costing(cost: bool) -> Effect {
        if cost { Effect::Cost } else { Effect::Paid }
    }
}

/// One answer to one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The seat that it bore on.
    pub rival: Seat,
    /// What was to be decided.
    pub question: Question,
    /// A row and a column of the grid. Positions in neighbouring rows are much alike.
    pub position: (usize, usize),
    /// The answer.
    pub yes: bool,
    /// What came of it.
    pub effect: Effect,
}

impl Choice {
    /// How many values each field after the rival has: question, row, column, answer and effect.
    pub const SHAPE: (usize, usize, usize, usize, usize) =
        (Question::ClaimRashly as usize + 1, ROWS, COLUMNS, 2, Effect::Cost as usize + 1);

    /// The fields in order, a byte each.
    pub fn to_bytes(self) -> [u8; 6] {
        let Choice { rival, question, position: (row, column), yes, effect } = self;
        [rival.index() as u8, question as u8, row as u8, column as u8, yes.into(), effect as u8]
    }
}

/// The band that a value falls in, given the top of each band but the last.
pub(crate) fn band<T: PartialOrd>(tops: &[T], value: T) -> usize {
    tops.partition_point(|top| *top < value)
}
