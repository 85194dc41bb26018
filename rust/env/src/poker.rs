//! BS Poker as numbers. One action is one move.

use std::ops::Range;

use bscore_core::poker::{Game, Move, Rules, Showdown, View};
use bscore_core::{Bid, Chances, Rank, Rung, Seat};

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

    fn write_features(&self, challenge: bool, out: &mut [f32]) {
        const PLACES: usize = *Rules::SEATS.end();
        let View { seat, hand, bidding } = &self.view;
        let (places, standing) =
            (RelativeSeats { me: *seat, seats: self.rules.seats() }, bidding.bid());
        let chances = self.view.chances().expect("the hands come from one deck");
        let rank_of = |bid: Bid| bid.index() % Bid::RANKS;

        let mut out = Features::over(&mut out[..Self::FEATURES]);
        out.flags([challenge, self.rules.out_of_turn()]);
        out.ranks(*hand, Rank::Two);
        out.sizes(PLACES, places, bidding.sizes(), Rules::LAST_LIFE.into());
        out.hot(PLACES, bidding.bidder().map(|seat| places.of(seat)));
        out.hot(Rung::COUNT, standing.map(|bid| bid.rung().index()));
        out.hot(Bid::RANKS, standing.map(rank_of));
        let (named, history) = (out.part(PLACES * Bid::RANKS), out.part(Bid::COUNT));
        for (seat, bid) in bidding.history() {
            named[places.of(seat) * Bid::RANKS + rank_of(bid)] = 1.0;
            history[bid.index()] = 1.0;
        }
        out.part(1)[0] = standing.map_or(0.0, |bid| chances.of(bid) as f32);
        self.write_chances(&chances, out.part(Bid::COUNT));
    }

    #[inline(always)]
    fn allows(&self, action: usize) -> bool {
        self.legal_actions().contains(&action)
    }

    #[inline]
    fn write_mask(&self, mask: &mut [i8]) {
        mask[self.legal_actions()].fill(1);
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

    /// Most ranks are missing from a hand, and those share their chances. So each rung is filled
    /// with that chance at once, and the few ranks that are held are written over it.
    #[inline]
    fn write_chances(&self, chances: &Chances, out: &mut [f32]) {
        let (rungs, hand) = (out.as_chunks_mut::<{ Bid::RANKS }>().0, self.view.hand);
        let ranks = &Rank::ALL[1..];
        if let Some(&missing) = ranks.iter().find(|&&rank| hand.count(rank) == 0) {
            for (rung, &chance) in rungs.iter_mut().zip(chances.by_rung(missing)) {
                rung.fill(chance as f32);
            }
        }
        for held in hand.iter().map(|card| card.rank()).filter(|&rank| rank != Rank::WILD) {
            for (rung, &chance) in rungs.iter_mut().zip(chances.by_rung(held)) {
                rung[held.index() - 1] = chance as f32;
            }
        }
    }
}
