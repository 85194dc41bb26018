//! How a bot plays, measured in two ways.
//!
//! A [`Profile`] and [`Losses`] count every move as it is made, with all the cards in sight. A
//! [`Choice`] is read from a recorded game, for the review of fair play. It is placed on a grid by
//! what its seat could see, so that a bot's choices towards one rival can be held against like
//! choices towards the others.

use bscore_core::{Seat, Seats, Sizes};
use serde::Serialize;

use crate::ArenaGame;

/// How a bot plays. Only moves that were made count: not a raise or a call that another call beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Profile {
    /// Bids, or plays.
    pub claims: u64,
    /// Those that were false.
    pub false_claims: u64,
    /// False claims that were turned up.
    pub caught: u64,
    /// Claims that it was free to call.
    pub chances_to_call: u64,
    /// Calls.
    pub calls: u64,
    /// Calls on a false claim.
    pub right_calls: u64,
    /// Calls made without being the next to move.
    pub calls_out_of_turn: u64,
}

/// How a bot fared when cards were turned up, at one pair of hand sizes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Losses {
    /// The range of its own hand's size, with both ends.
    pub own: (u8, u8),
    /// The same for the player that it called, or that called it.
    pub rival: (u8, u8),
    /// The times that it called or was called, won or lost.
    pub showdowns: u64,
    /// Its calls on a true claim.
    pub wrong_calls: u64,
    /// Its false claims that were turned up.
    pub caught_bluffs: u64,
}

const MOST_RANGES: usize = 6;

/// All that is counted of the players' moves, by player.
#[derive(Default)]
pub(crate) struct PlayCounts {
    pub profiles: [Profile; Seat::COUNT],
    /// Then by the place in [`ArenaGame::SIZE_RANGES`] of its own hand, and of its rival's.
    losses: [[[Losses; MOST_RANGES]; MOST_RANGES]; Seat::COUNT],
}

impl PlayCounts {
    /// A player's losses, wherever it had a showdown.
    pub fn losses_of<R: ArenaGame>(&self, player: usize) -> Vec<Losses> {
        let by_own_size = R::SIZE_RANGES.iter().zip(&self.losses[player]);
        let all = by_own_size.flat_map(|(&own, row)| {
            R::SIZE_RANGES.iter().zip(row).map(move |(&rival, &lost)| Losses { own, rival, ..lost })
        });
        all.filter(|losses| losses.showdowns > 0).collect()
    }
}

/// The players' profiles, as one table's seats reach them. All tables of a leg count into the
/// same few, which so stay in the cache.
pub struct TableCounts<'a> {
    pub(crate) counts: &'a mut PlayCounts,
    pub(crate) players: &'a [u8; Seat::COUNT],
}

impl TableCounts<'_> {
    #[inline]
    fn of(&mut self, seat: Seat) -> &mut Profile {
        &mut self.counts.profiles[usize::from(self.players[seat]) % Seat::COUNT]
    }

    #[inline]
    pub(crate) fn count_claim(&mut self, seat: Seat, is_true: bool) {
        let profile = self.of(seat);
        profile.claims += 1;
        profile.false_claims += u64::from(!is_true);
    }

    #[inline]
    pub(crate) fn count_chances_to_call(&mut self, asked: Seats) {
        asked.iter().for_each(|seat| self.of(seat).chances_to_call += 1);
    }

    #[inline]
    pub(crate) fn count_call(&mut self, caller: Seat, next: Seat, held: bool) {
        let profile = self.of(caller);
        profile.calls += 1;
        profile.right_calls += u64::from(!held);
        profile.calls_out_of_turn += u64::from(caller != next);
    }

    /// Counts a claim that was turned up, because its `rival` `called` or else by the rules.
    #[inline]
    pub(crate) fn count_reveal<R: ArenaGame>(
        &mut self,
        (claimant, rival): (Seat, Seat),
        called: bool,
        held: bool,
        sizes: Sizes,
    ) {
        self.of(claimant).caught += u64::from(!held);
        let range =
            |seat| R::SIZE_RANGES[1..].iter().filter(|range| range.0 <= sizes[seat]).count();
        let (claiming, calling) = (range(claimant), range(rival));
        let losses =
            &mut self.counts.losses[usize::from(self.players[claimant])][claiming][calling];
        losses.showdowns += 1;
        losses.caught_bluffs += u64::from(!held);
        let losses = &mut self.counts.losses[usize::from(self.players[rival])][calling][claiming];
        losses.showdowns += u64::from(called);
        losses.wrong_calls += u64::from(called && held);
    }
}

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
