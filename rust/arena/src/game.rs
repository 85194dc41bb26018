//! What a leg needs of a game beyond its rules: its messages, its record and its statistics.

use bscore_core::{CardGame, Resolution, Seat};
use serde::Serialize;

use crate::TableCounts;
use crate::profile::Choice;
use crate::wire::Wire;

/// A game, as a leg plays it.
pub trait ArenaGame: CardGame<Move: Wire, Reveal: Wire> {
    /// How much of a game one seat has been sent. The default is nothing.
    type Cursor: Copy + Default + Send;

    /// The ranges of hand sizes by which [`Losses`](crate::Losses) are counted, ascending.
    const SIZE_RANGES: &[(u8, u8)];

    /// The legal moves in words, for the author of a bot that made another.
    fn legal_moves(&self) -> String;

    /// Writes what a seat may see and has not been sent, and moves its cursor on.
    fn write_view(&self, seat: Seat, cursor: &mut Self::Cursor, out: &mut Vec<u8>);

    /// Records the cards that have just been dealt.
    fn record_deal(&self, record: &mut Vec<u8>);

    /// The tag under which forfeits in this step are recorded.
    fn forfeit_tag(&self) -> u8;

    /// Applies a legal resolution, records it, and counts it in the players' profiles.
    fn apply_recorded(
        &mut self,
        resolution: Resolution<Self::Move>,
        record: &mut Vec<u8>,
        counts: TableCounts<'_>,
    ) -> Option<Self::Reveal>;

    /// A recorded game with its cards and moves spelled out; `None` if the record is damaged.
    fn transcript(rules: Self::Rules, record: &[u8]) -> Option<impl Serialize>;

    /// Appends a seat's choices in a recorded game; `None` if the record is damaged.
    fn choices(rules: Self::Rules, record: &[u8], seat: Seat, out: &mut Vec<Choice>) -> Option<()>;
}
