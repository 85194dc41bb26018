use bscore_core::{Seat, Seats};
use serde::Serialize;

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

/// The players' profiles, as one table's seats reach them. All tables of a leg count into the
/// same few, which so stay in the cache.
pub struct Profiles<'a> {
    pub(crate) by_player: &'a mut [Profile; Seat::COUNT],
    pub(crate) players: &'a [u8; Seat::COUNT],
}

impl Profiles<'_> {
    #[inline]
    fn of(&mut self, seat: Seat) -> &mut Profile {
        &mut self.by_player[usize::from(self.players[seat]) % Seat::COUNT]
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

    #[inline]
    pub(crate) fn count_reveal(&mut self, claimant: Seat, held: bool) {
        self.of(claimant).caught += u64::from(!held);
    }
}
