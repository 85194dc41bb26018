//! A recorded game of Cheat: each seat's cards, then a run of tagged events.
//! Run folders store this, so it must not change.

mod choices;

use bscore_core::cheat::{Claim, Game, Play, Rules, Selection};
use bscore_core::{Card, Cards, Seat, Seats};
use serde::Serialize;

use crate::Recorder;
use crate::record::{Forfeit, read_forfeits};
use crate::wire::{Reader, Wire, read};

/// Then the claim, and its cards in the order played.
const PLAY: u8 = 0;
/// Then the caller of the last play.
const CALL: u8 = 1;
/// Then those who left while the last play could still be called.
const FORFEITS_DURING_PLAY: u8 = 2;
/// Then those who left between plays.
const FORFEITS_BETWEEN_PLAYS: u8 = 3;

pub fn deal(game: &Game, recorder: &mut Recorder) {
    for seat in game.live().iter() {
        game.board().sizes[seat].write(&mut recorder.record);
        game.ordered_hand(seat).for_each(|card| card.write(&mut recorder.record));
    }
}

/// Records a play that is about to be made, and returns its cards.
#[inline]
pub fn play(game: &Game, claim: Claim, play: Play, recorder: &mut Recorder) -> Cards {
    recorder.record.push(PLAY);
    claim.write(&mut recorder.record);
    let note = |card: &Card| card.write(&mut recorder.record);
    match play.selection {
        Selection::Cards(cards) => cards.iter().inspect(note).collect(),
        Selection::Top(count) => game.ordered_hand(claim.seat).take(count).inspect(note).collect(),
    }
}

pub fn call(caller: Seat, recorder: &mut Recorder) {
    [CALL, caller.index() as u8].write(&mut recorder.record);
}

pub fn forfeits(game: &Game, leavers: Seats, recorder: &mut Recorder) {
    let tag = if game.turn().is_some() { FORFEITS_BETWEEN_PLAYS } else { FORFEITS_DURING_PLAY };
    recorder.record_forfeits(tag, leavers);
}

#[derive(Serialize)]
pub struct Transcript {
    opener: usize,
    winner: Option<usize>,
    hands: Vec<String>,
    plays: Vec<PlayTranscript>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum PlayTranscript {
    Play {
        seat: usize,
        rank: char,
        cards: String,
        caller: Option<usize>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        forfeits: Vec<Forfeit>,
    },
    Between {
        forfeits: Vec<Forfeit>,
    },
}

pub fn transcript(rules: Rules, mut record: &[u8]) -> Option<Transcript> {
    let from = &mut record;
    let opener = read::<Seat>(from)?.index();
    let hands = (0..rules.seats()).map(|_| read_cards(read(from)?, from)).collect::<Option<_>>()?;
    let mut plays = Vec::new();
    while from.len() > 1 {
        match (read(from)?, plays.last_mut()) {
            (PLAY, _) => {
                let claim: Claim = read(from)?;
                let (seat, rank) = (claim.seat.index(), claim.rank.symbol());
                let cards = read_cards(claim.count, from)?;
                plays.push(PlayTranscript::Play {
                    seat,
                    rank,
                    cards,
                    caller: None,
                    forfeits: Vec::new(),
                });
            }
            (CALL, Some(PlayTranscript::Play { caller, .. })) => {
                *caller = Some(read::<Seat>(from)?.index())
            }
            (FORFEITS_DURING_PLAY, Some(PlayTranscript::Play { forfeits, .. })) => {
                *forfeits = read_forfeits(from)?
            }
            (FORFEITS_BETWEEN_PLAYS, _) => {
                plays.push(PlayTranscript::Between { forfeits: read_forfeits(from)? })
            }
            _ => return None,
        }
    }
    Some(Transcript { opener, winner: read::<Option<Seat>>(from)?.map(Seat::index), hands, plays })
}

fn read_cards(count: u8, from: &mut Reader<'_>) -> Option<String> {
    let names = (0..count).map(|_| Some(read::<Card>(from)?.to_string()));
    Some(names.collect::<Option<Vec<_>>>()?.join(" "))
}
