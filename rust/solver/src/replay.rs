//! A finished heads-up deal, as the opponent's decisions.

use bscore_core::Seat;
use bscore_core::poker::{Move, Showdown};

use crate::policy::Situation;
use crate::{Matchup, Role};

/// What a showdown shows of the opponent.
pub struct Replay {
    pub matchup: Matchup,
    /// The opponent's role.
    pub role: Role,
    pub decisions: Vec<(Situation, Move)>,
}

impl Replay {
    /// The deal as `watcher`'s opponent played it; `None` unless it was heads-up.
    pub fn new(showdown: &Showdown, watcher: Seat) -> Option<Replay> {
        let bidding = &showdown.bidding;
        let matchup = Matchup::of(bidding)?;
        let (opener, _) = bidding.history().next()?;
        let hands = [opener, bidding.live().after(opener)?].map(|seat| showdown.hands[seat]);
        let role = if opener == watcher { Role::Responder } else { Role::Opener };

        let (mut situation, mut mover) = (Situation::opening(hands[0], matchup), Role::Opener);
        let mut decisions = Vec::new();
        for played in bidding.bids().iter().map(Move::Bid).chain([Move::Call]) {
            if mover == role {
                decisions.push((situation, played));
            }
            if let Move::Bid(bid) = played {
                mover = mover.other();
                situation = situation.after(bid, mover, hands[mover as usize]);
            }
        }
        Some(Replay { matchup, role, decisions })
    }
}
