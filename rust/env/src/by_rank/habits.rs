//! How the players at one table have played, over all its games.

use bscore_core::poker::{self, Showdown};
use bscore_core::{Bid, Cards, Seat, chance, cheat, exists};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::Tracker;

/// The things that are counted in BS Poker. Cheat has half as many.
const KINDS: usize = 16;
/// In BS Poker earlier moves fade, so that the counts stand for at most so many.
const MEMORY: f32 = 150.0;
/// A habit counts as well known after so many moves.
const KNOWN: f32 = 60.0;

/// The times that a seat could have done each thing, and the times that it did.
#[derive(Clone, Copy, Default, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Tally {
    pub could: [f32; KINDS],
    pub did: [f32; KINDS],
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, more: &Tally, kept: f32) {
        for kind in 0..KINDS {
            self.could[kind] = kept * self.could[kind] + more.could[kind];
            self.did[kind] = kept * self.did[kind] + more.did[kind];
        }
    }

    /// From -1 for never to 1 for always, and near 0 while little is known.
    #[inline(always)]
    fn write(&self, out: &mut [f32]) {
        for (out, (could, did)) in out.iter_mut().zip(self.could.iter().zip(self.did)) {
            *out = (2.0 * did - could) / (could + 3.0);
        }
    }
}

/// What has been seen of the players at a table. docs/by-rank.md sets out the features.
#[derive(Clone, Default, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Habits {
    seats: [Tally; Seat::COUNT],
    /// In Cheat: the number of the latest game, and its counts, which are not in `seats` yet.
    game_number: u64,
    latest: [Tally; Seat::COUNT],
}

impl Habits {
    /// The features in BS Poker.
    pub const POKER: usize = 2 * (KINDS + 1);
    /// The features in Cheat.
    pub const CHEAT: usize = 3 * KINDS / 2;

    /// Counts each move of a deal of BS Poker.
    pub fn observe(&mut self, showdown: &Showdown) {
        let (mut seat, mut made) = (showdown.caller, None);
        for faced in showdown.bidding.history_backwards().map(Some).chain([None]) {
            let tally = &mut self.seats[seat];
            let kept = (MEMORY / tally.could[KINDS - 1]).min(1.0);
            tally.add(&tally_of(showdown, seat, faced.map(|(_, bid)| bid), made), kept);
            if let Some((bidder, bid)) = faced {
                (seat, made) = (bidder, Some(bid));
            }
        }
    }

    /// Writes the habits of the rivals before and after a seat in BS Poker.
    #[inline(always)]
    pub fn write_poker(&self, view: &poker::View, out: &mut [f32]) {
        for (seat, out) in super::poker::neighbours(view).into_iter().zip(out.chunks_mut(KINDS + 1))
        {
            self.seats[seat].write(out);
            out[KINDS] = (self.seats[seat].could[KINDS - 1] / KNOWN).min(1.0);
        }
    }

    /// Writes the habits of a seat in Cheat, of the last to play, and of the seat after it.
    #[inline(always)]
    pub fn write_cheat(
        &mut self,
        view: &cheat::View,
        game_number: usize,
        tracker: &Tracker,
        out: &mut [f32],
    ) {
        if std::mem::replace(&mut self.game_number, game_number as u64) != game_number as u64 {
            self.seats.iter_mut().zip(&self.latest).for_each(|(all, game)| all.add(game, 1.0));
        }
        self.latest = tracker.tallies;
        let [claimant, next] = super::cheat::neighbours(view);
        for (seat, out) in [view.seat, claimant, next].into_iter().zip(out.chunks_mut(KINDS / 2)) {
            let mut tally = self.seats[seat];
            tally.add(&self.latest[seat], 1.0);
            tally.write(out);
        }
    }
}

/// One move of BS Poker: the bid that it `faced` unless it opened, and `made` unless it called.
fn tally_of(showdown: &Showdown, seat: Seat, faced: Option<Bid>, made: Option<Bid>) -> Tally {
    let (hand, pool): (_, Cards) = (showdown.hands[seat], showdown.hands.into_iter().collect());
    let unknown = pool.len() - hand.len();
    let chance_of = |bid| chance(bid, hand, unknown).expect("they are of one deck") as f32;
    let holds = |bid: Bid| hand.count(bid.rank()) > 0;

    let mut tally = Tally::default();
    let mut count = |kind: usize, did: f32| (tally.could[kind], tally.did[kind]) = (1.0, did);
    if let Some(bid) = made {
        let (first, chance) = (if faced.is_some() { 3 } else { 0 }, chance_of(bid));
        count(first, holds(bid).into());
        count(first + 1, chance);
        count(first + 2, (chance == 1.0).into());
    }
    if let Some((faced, made)) = faced.zip(made) {
        let follows = made.rank() == faced.rank();
        count(6, follows.into());
        count(7, (made.index() - faced.index() > Bid::RANKS).into());
        count(8, exists(made, pool).into());
        if follows {
            count(9, (!holds(made)).into());
        }
    }
    if let Some(bid) = faced {
        let (chance, calls) = (chance_of(bid), made.is_none().into());
        if chance > 0.0 && chance < 1.0 {
            count(10 + [0.1, 0.25, 0.5].iter().filter(|&&floor| chance >= floor).count(), calls);
        }
        if !holds(bid) {
            count(14, calls);
        }
    }
    count(KINDS - 1, (showdown.loser() == seat).into());
    tally
}
