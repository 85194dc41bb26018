//! A recorded game of BS Poker: a run of tagged events. Run folders store this, so it must not change.

mod choices;

use bscore_core::poker::{Game, Move, Rules, Showdown};
use bscore_core::{Bid, Seat, Seats};
use serde::Serialize;

use crate::Recorder;
use crate::record::{Forfeit, read_forfeits};
use crate::wire::{Wire, read, read_hands, write_hands};

/// Then each seat's hand.
const DEAL: u8 = 0;
/// Then the bidder and the bid.
const BID: u8 = 1;
/// Then the caller and the loser.
const CALL: u8 = 2;
/// Then the leavers.
const FORFEITS: u8 = 3;

#[inline]
pub fn deal(game: &Game, recorder: &mut Recorder) {
    if game.outcome().is_none() {
        recorder.record.push(DEAL);
        write_hands(game.hands(), game.rules().seats(), &mut recorder.record);
    }
}

#[inline]
pub fn bid(seat: Seat, bid: Bid, recorder: &mut Recorder) {
    [BID, seat.index() as u8, bid.index() as u8].write(&mut recorder.record);
}

#[inline]
pub fn call(showdown: &Showdown, recorder: &mut Recorder) {
    [CALL, showdown.caller.index() as u8, showdown.loser().index() as u8]
        .write(&mut recorder.record);
}

pub fn forfeits(leavers: Seats, recorder: &mut Recorder) {
    recorder.record_forfeits(FORFEITS, leavers);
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
        match (read(from)?, deals.last_mut()) {
            (DEAL, _) => {
                let hands = read_hands(rules.seats(), from)?;
                let hands = hands[..rules.seats()].iter().map(ToString::to_string).collect();
                deals.push(DealTranscript { hands, ..DealTranscript::default() });
            }
            (BID, Some(deal)) => {
                deal.moves.push((read::<Seat>(from)?.index(), read::<Bid>(from)?.to_string()));
            }
            (CALL, Some(deal)) => {
                deal.moves.push((read::<Seat>(from)?.index(), Move::Call.to_string()));
                deal.loser = Some(read::<Seat>(from)?.index());
            }
            (FORFEITS, Some(deal)) => deal.forfeits = read_forfeits(from)?,
            _ => return None,
        }
    }
    Some(Transcript { opener, winner: read::<Option<Seat>>(from)?.map(Seat::index), deals })
}
