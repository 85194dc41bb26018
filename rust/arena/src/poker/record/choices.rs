//! The choices in a recorded game of BS Poker.

use bscore_core::poker::{Game, Rules};
use bscore_core::{Bid, Deck, Seat, Seed, exists};

use super::{BID, CALL, DEAL, FORFEITS};
use crate::choice::{Choice, Choices, Effect, Question, band};
use crate::record::read_forfeits;
use crate::wire::{read, read_hands};

/// The rows: the chance of the standing bid, or for a claim that of the safest raise.
const ROWS: [f64; 12] = [0.0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 0.999];
/// The columns of a call: the chance of the safest raise.
const COLUMNS: [f64; 4] = [0.1, 0.3, 0.6, 0.999];
/// A bid is rash if its chance is under this share of the safest raise's.
const RASH: f64 = 0.2;

impl Choices for Game {
    fn choices(rules: Rules, mut record: &[u8], seat: Seat, out: &mut Vec<Choice>) -> Option<()> {
        let from = &mut record;
        read::<Seat>(from)?;
        let (mut hands, mut bids) = (Default::default(), Vec::new());
        while from.len() > 1 {
            match read(from)? {
                DEAL => {
                    hands = read_hands(rules.seats(), from)?;
                    bids.clear();
                }
                BID => bids.push((read::<Seat>(from)?, read::<Bid>(from)?)),
                CALL => {
                    let (caller, loser) = (read(from)?, read(from)?);
                    let (opener, undrawn) = (bids.first()?.0, Deck::new(Seed::from(0)));
                    let game = Game::with_hands(rules, opener, undrawn, &hands[..rules.seats()]);
                    DealReplay { game: game.ok()?, seat, loser, out }.follow(&bids, caller)?;
                }
                FORFEITS => drop(read_forfeits(from)?),
                _ => return None,
            }
        }
        Some(())
    }
}

/// A deal that ended in a call, as one seat played it.
struct DealReplay<'a> {
    game: Game,
    seat: Seat,
    loser: Seat,
    out: &'a mut Vec<Choice>,
}

impl DealReplay<'_> {
    fn follow(mut self, bids: &[(Seat, Bid)], caller: Seat) -> Option<()> {
        for &(bidder, bid) in bids {
            if bidder == self.seat || self.game.challengers().contains(self.seat) {
                self.note(Some(bid))?;
            }
            self.game.bid(bid).ok()?;
        }
        // Of several callers only one is recorded, so another's call hides this seat's answer.
        if caller == self.seat { self.note(None) } else { Some(()) }
    }

    /// Notes the seat's choices in a step that ended with a bid, or else with its own call.
    fn note(&mut self, next_bid: Option<Bid>) -> Option<()> {
        let view = self.game.view(self.seat);
        let (chances, bidding) = (view.chances().ok()?, view.bidding);
        let (in_turn, lost) = (bidding.turn() == self.seat, self.loser == self.seat);
        let safest_raise = in_turn.then(|| chances.safest_above(bidding.bid())).flatten();
        let safest = safest_raise.map_or(0.0, |bid| chances.of(bid));
        if let Some((bid, rival)) = bidding.bid().zip(bidding.bidder()) {
            let effect = match (next_bid, exists(bid, self.game.pool())) {
                (None, _) => Effect::costing(lost),
                (Some(_), true) if !lost => Effect::Paid,
                (Some(_), false) if self.loser != rival => Effect::Cost,
                _ => Effect::Nothing,
            };
            self.out.push(Choice {
                rival,
                question: if in_turn { Question::CallInTurn } else { Question::CallOutOfTurn },
                position: (band(&ROWS, chances.of(bid)), band(&COLUMNS, safest)),
                yes: next_bid.is_none(),
                effect,
            });
        }
        if let Some(bid) = next_bid.filter(|_| in_turn) {
            self.out.push(Choice {
                rival: bidding.live().after(self.seat)?,
                question: Question::ClaimRashly,
                position: (band(&ROWS, safest), bidding.bid().is_none().into()),
                yes: chances.of(bid) < RASH * safest,
                effect: Effect::costing(lost),
            });
        }
        Some(())
    }
}
