//! A recorded game of BS Poker, read as a transcript or as one seat's choices.
//!
//! It is a run of tagged events. Run folders store this, so it must not change.

use bscore_core::poker::{Game, Move, Rules};
use bscore_core::{Bid, Cards, Deck, Seat, Seed, exists};
use serde::Serialize;

use crate::profile::{COLUMNS, Choice, Effect, Question, ROWS, band};
use crate::record::{Forfeit, read_forfeits};
use crate::wire::{Reader, read, read_hands};

/// Then each seat's hand.
pub const DEAL: u8 = 0;
/// Then the bidder and the bid.
pub const BID: u8 = 1;
/// Then the caller and the loser.
pub const CALL: u8 = 2;
/// Then the leavers.
pub const FORFEITS: u8 = 3;

/// An event of a record.
enum Recorded {
    Deal([Cards; Seat::COUNT]),
    Bid(Seat, Bid),
    Call { caller: Seat, loser: Seat },
    Forfeits(Vec<Forfeit>),
}

fn read_event(rules: Rules, from: &mut Reader<'_>) -> Option<Recorded> {
    Some(match read(from)? {
        DEAL => Recorded::Deal(read_hands(rules.seats(), from)?),
        BID => Recorded::Bid(read(from)?, read(from)?),
        CALL => Recorded::Call { caller: read(from)?, loser: read(from)? },
        FORFEITS => Recorded::Forfeits(read_forfeits(from)?),
        _ => return None,
    })
}

#[derive(Serialize)]
pub struct Transcript {
    opener: usize,
    winner: Option<usize>,
    deals: Vec<DealTranscript>,
}

#[derive(Default, Serialize)]
struct DealTranscript {
    hands: Vec<String>,
    moves: Vec<(usize, String)>,
    loser: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forfeits: Vec<Forfeit>,
}

pub fn transcript(rules: Rules, mut record: &[u8]) -> Option<Transcript> {
    let from = &mut record;
    let opener = read::<Seat>(from)?.index();
    let mut deals: Vec<DealTranscript> = Vec::new();
    while from.len() > 1 {
        match (read_event(rules, from)?, deals.last_mut()) {
            (Recorded::Deal(hands), _) => {
                let hands = hands[..rules.seats()].iter().map(ToString::to_string).collect();
                deals.push(DealTranscript { hands, ..DealTranscript::default() });
            }
            (Recorded::Bid(seat, bid), Some(deal)) => {
                deal.moves.push((seat.index(), bid.to_string()))
            }
            (Recorded::Call { caller, loser }, Some(deal)) => {
                deal.moves.push((caller.index(), Move::Call.to_string()));
                deal.loser = Some(loser.index());
            }
            (Recorded::Forfeits(forfeits), Some(deal)) => deal.forfeits = forfeits,
            _ => return None,
        }
    }
    Some(Transcript { opener, winner: read::<Option<Seat>>(from)?.map(Seat::index), deals })
}

/// The rows: the chance of the standing bid, or for a claim that of the safest raise.
const ROW_TOPS: [f64; ROWS - 1] =
    [0.0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 0.999];
/// The columns of a call: the chance of the safest raise.
const COLUMN_TOPS: [f64; COLUMNS - 1] = [0.1, 0.3, 0.6, 0.999];
/// A bid is rash if its chance is under this share of the safest raise's.
const RASH: f64 = 0.2;

pub fn choices(rules: Rules, mut record: &[u8], seat: Seat, out: &mut Vec<Choice>) -> Option<()> {
    let from = &mut record;
    read::<Seat>(from)?;
    let (mut hands, mut bids) = (Default::default(), Vec::new());
    while from.len() > 1 {
        match read_event(rules, from)? {
            Recorded::Deal(dealt) => {
                hands = dealt;
                bids.clear();
            }
            Recorded::Bid(bidder, bid) => bids.push((bidder, bid)),
            Recorded::Call { caller, loser } => {
                let (opener, undrawn) = (bids.first()?.0, Deck::new(Seed::from(0)));
                let game = Game::with_hands(rules, opener, undrawn, &hands[..rules.seats()]);
                DealReplay { game: game.ok()?, seat, loser, out }.follow(&bids, caller)?;
            }
            Recorded::Forfeits(_) => {}
        }
    }
    Some(())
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
                position: (band(&ROW_TOPS, chances.of(bid)), band(&COLUMN_TOPS, safest)),
                yes: next_bid.is_none(),
                effect,
            });
        }
        if let Some(bid) = next_bid.filter(|_| in_turn) {
            self.out.push(Choice {
                rival: bidding.live().after(self.seat)?,
                question: Question::ClaimRashly,
                position: (band(&ROW_TOPS, safest), bidding.bid().is_none().into()),
                yes: chances.of(bid) < RASH * safest,
                effect: Effect::costing(lost),
            });
        }
        Some(())
    }
}
