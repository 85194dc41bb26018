use std::ops::AddAssign;

use bscore_core::{Random, Seat, Seats, Seed};
use serde::Serialize;

use crate::FaultKind;
use crate::wire::{Reader, Wire, read};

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

impl AddAssign for Profile {
    fn add_assign(&mut self, other: Profile) {
        self.claims += other.claims;
        self.false_claims += other.false_claims;
        self.caught += other.caught;
        self.chances_to_call += other.chances_to_call;
        self.calls += other.calls;
        self.right_calls += other.right_calls;
        self.calls_out_of_turn += other.calls_out_of_turn;
    }
}

/// What a table writes down as it plays, and its lots for choosing among callers.
pub struct Journal {
    /// The game in progress, in its game's own record format.
    pub(crate) record: Vec<u8>,
    /// The fault by which each seat forfeited the game in progress.
    pub(crate) forfeits: [Option<FaultKind>; Seat::COUNT],
    pub(crate) profiles: [Profile; Seat::COUNT],
    /// The seed and stream of the game's lots, and their generator once it is needed.
    lots_source: (Seed, u64),
    lots: Option<Random>,
}

impl Journal {
    pub(crate) fn new(seed: Seed) -> Journal {
        let (record, forfeits, profiles) = Default::default();
        Journal { record, forfeits, profiles, lots_source: (seed, 0), lots: None }
    }

    pub(crate) fn begin_game(&mut self, lots_stream: u64) {
        self.record.clear();
        self.forfeits = Default::default();
        (self.lots_source.1, self.lots) = (lots_stream, None);
    }

    /// Counts a chance to call for each of `asked`, and picks the one of `callers` whose call counts.
    #[inline]
    pub(crate) fn pick_caller(&mut self, asked: Seats, callers: Seats) -> Option<Seat> {
        asked.iter().for_each(|seat| self.profiles[seat].chances_to_call += 1);
        if callers.iter().nth(1).is_none() {
            return callers.iter().next();
        }
        let (seed, stream) = self.lots_source;
        let lots = self.lots.get_or_insert_with(|| Random::new(seed, stream));
        callers.iter().nth(lots.below(callers.len() as u32) as usize)
    }

    #[inline]
    pub(crate) fn count_claim(&mut self, seat: Seat, is_true: bool) {
        self.profiles[seat].claims += 1;
        self.profiles[seat].false_claims += u64::from(!is_true);
    }

    #[inline]
    pub(crate) fn count_call(&mut self, caller: Seat, next: Seat, held: bool) {
        let profile = &mut self.profiles[caller];
        profile.calls += 1;
        profile.right_calls += u64::from(!held);
        profile.calls_out_of_turn += u64::from(caller != next);
    }

    /// Records `tag`, the number of leavers, and each one's seat and kind of fault.
    pub(crate) fn record_forfeits(&mut self, tag: u8, leavers: Seats) {
        self.record.extend([tag, leavers.len() as u8]);
        for seat in leavers.iter() {
            seat.write(&mut self.record);
            self.forfeits[seat].write(&mut self.record);
        }
    }
}

/// A forfeit in a transcript.
#[derive(Serialize)]
pub(crate) struct Forfeit {
    seat: usize,
    kind: &'static str,
}

/// Reads what [`Journal::record_forfeits`] wrote after its tag.
pub(crate) fn read_forfeits(from: &mut Reader<'_>) -> Option<Vec<Forfeit>> {
    (0..read::<u8>(from)?)
        .map(|_| {
            Some(Forfeit {
                seat: read::<Seat>(from)?.index(),
                kind: read::<FaultKind>(from)?.name(),
            })
        })
        .collect()
}
