//! BS Poker as numbers. One action is one move.

use std::ops::Range;

use bscore_core::poker::{Game, Move, Rules, Showdown, View};
use bscore_core::{Bid, Rank, Rung, Seat, write_chances};

use crate::by_rank::poker::ByRank;
use crate::encoding::{Features, RelativeSeats};

/// What a seat knows of a deal.
#[derive(Clone, Copy, Debug)]
pub struct InfoState {
    /// The rules in force.
    pub rules: Rules,
    /// What the seat sees.
    pub view: View,
}

impl crate::Encoding for InfoState {
    type Game = Game;
    type ByRank = ByRank;

    const FEATURES: usize = 565;
    const ACTIONS: usize = Bid::COUNT + 2;
    const WHOLE_MOVES: bool = true;

    #[inline]
    fn of(game: &Game, seat: Seat) -> InfoState {
        InfoState { rules: game.rules(), view: game.view(seat) }
    }

    fn seat(&self) -> Seat {
        self.view.seat
    }

    #[inline(always)]
    fn write_features(&self, challenge: bool, out: &mut [f32]) {
        const PLACES: usize = *Rules::SEATS.end();
        let View { seat, hand, bidding } = &self.view;
        let (places, standing) =
            (RelativeSeats { me: *seat, seats: self.rules.seats() }, bidding.bid());
        let rank_of = |bid: Bid| bid.index() % Bid::RANKS;

        let (out, chances) =
            out[..Self::FEATURES].split_last_chunk_mut().expect("they are features");
        write_chances(*hand, self.view.unknown(), chances).expect("the hands come from one deck");

        let mut out = Features::over(out);
        out.flags([challenge, self.rules.out_of_turn()]);
        out.ranks(*hand, Rank::Two);
        out.sizes(PLACES, places, bidding.sizes(), Rules::LAST_LIFE.into());
        out.hot(PLACES, bidding.bidder().map(|seat| places.of(seat)));
        out.hot(Rung::COUNT, standing.map(|bid| bid.rung().index()));
        out.hot(Bid::RANKS, standing.map(rank_of));
        let (named, history) = (out.part(PLACES * Bid::RANKS), out.part(Bid::COUNT));
        for (seat, bid) in bidding.history_backwards() {
            named[places.of(seat) * Bid::RANKS + rank_of(bid)] = 1.0;
            history[bid.index()] = 1.0;
        }
        out.part(1)[0] = standing.map_or(0.0, |bid| chances[bid.index()]);
    }

    #[inline(always)]
    fn write_by_rank(&self, _game: &Game, challenge: bool, out: &mut ByRank) {
        out.write(self.rules, &self.view, challenge);
    }

    #[inline(always)]
    fn allows(&self, action: usize) -> bool {
        self.legal_actions().contains(&action)
    }

    #[inline(always)]
    fn write_mask(&self, mask: &mut [i8]) {
        // A copy of a fixed length, which takes no branch.
        const STEP: [[i8; Bid::COUNT]; 2] = [[0; Bid::COUNT], [1; Bid::COUNT]];
        let Range { start, end } = self.legal_actions();
        mask[..Bid::COUNT]
            .copy_from_slice(&STEP.as_flattened()[Bid::COUNT - start..][..Bid::COUNT]);
        mask[Bid::COUNT..].copy_from_slice(&[(end > Bid::COUNT).into(), 0]);
    }

    #[inline]
    fn apply(&mut self, action: usize) -> Option<Move> {
        Some(Bid::from_index(action).map_or(Move::Call, Move::Bid))
    }

    fn reward_deal(_game: &Game, showdown: Option<&Showdown>, rewards: &mut [f32]) {
        let Some(showdown) = showdown else { return };
        let others = showdown.bidding.live() - showdown.loser().into();
        others.iter().for_each(|seat| rewards[seat.index()] = 1.0 / others.len() as f32);
        rewards[showdown.loser().index()] = -1.0;
    }
}

impl InfoState {
    /// The call is the action after the highest bid.
    #[inline]
    fn legal_actions(&self) -> Range<usize> {
        self.view.bidding.bid().map_or(0..Bid::COUNT, |bid| bid.index() + 1..Bid::COUNT + 1)
    }
}
