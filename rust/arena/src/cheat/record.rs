//! A recorded game of Cheat, read as a transcript or as one seat's choices.
//!
//! It is each seat's cards, then tagged events. Run folders store this, so it must not change.

use bscore_core::cheat::{Claim, Game, Play, Rules, Selection, View};
use bscore_core::{Card, Cards, Seat};
use serde::Serialize;

use crate::profile::{COLUMNS, Choice, Effect, Question, band};
use crate::record::{Forfeit, read_forfeits};
use crate::wire::{Reader, Wire, read};

/// Then the claim, and its cards in the order played.
const PLAY: u8 = 0;
/// Then the caller of the last play.
pub const CALL: u8 = 1;
/// Then those who left while the last play could still be called.
pub const FORFEITS_DURING_PLAY: u8 = 2;
/// Then those who left between plays.
pub const FORFEITS_BETWEEN_PLAYS: u8 = 3;

/// Records a play that is about to be made, and returns its cards.
#[inline]
pub fn write_play(game: &Game, claim: Claim, play: Play, record: &mut Vec<u8>) -> Cards {
    record.push(PLAY);
    claim.write(record);
    let note = |card: &Card| card.write(record);
    match play.selection {
        Selection::Cards(cards) => cards.iter().inspect(note).collect(),
        Selection::Top(count) => game.ordered_hand(claim.seat).take(count).inspect(note).collect(),
    }
}

/// Reads a play, after its tag.
fn read_play(from: &mut Reader<'_>) -> Option<(Claim, Vec<Card>)> {
    let claim: Claim = read(from)?;
    Some((claim, read_cards(claim.count, from)?))
}

/// Reads the start of a record: the opener, and each seat's cards.
fn read_deal(rules: Rules, from: &mut Reader<'_>) -> Option<(Seat, Vec<Vec<Card>>)> {
    let opener = read(from)?;
    let hands = (0..rules.seats()).map(|_| read_cards(read(from)?, from));
    Some((opener, hands.collect::<Option<_>>()?))
}

fn read_cards(count: u8, from: &mut Reader<'_>) -> Option<Vec<Card>> {
    (0..count).map(|_| read(from)).collect()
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
    let (opener, hands) = read_deal(rules, from)?;
    let (opener, hands) = (opener.index(), hands.iter().map(|hand| names(hand)).collect());
    let mut plays = Vec::new();
    while from.len() > 1 {
        match (read(from)?, plays.last_mut()) {
            (PLAY, _) => {
                let (claim, cards) = read_play(from)?;
                let (seat, rank, cards) = (claim.seat.index(), claim.rank.symbol(), names(&cards));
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

fn names(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

/// A game that drags on would outweigh many others.
const MOST_PLAYS: usize = 120;
const NEARLY_OUT: u8 = 2;
/// The columns of a call: the size of the pile. One more is for a claimant who is nearly out.
const PILES: [u8; COLUMNS - 2] = [3, 6, 12];

/// It reads as far as the first forfeit.
pub fn choices(rules: Rules, mut record: &[u8], seat: Seat, out: &mut Vec<Choice>) -> Option<()> {
    let from = &mut record;
    let (opener, hands) = read_deal(rules, from)?;
    let mut game = Game::with_hands(rules, opener, &hands).ok()?;
    for _ in 0..MOST_PLAYS {
        if !takes(PLAY, from) {
            break;
        }
        let (claim, cards) = read_play(from)?;
        let cards = Cards::from_iter(cards);
        let caller = if takes(CALL, from) { Some(read::<Seat>(from)?) } else { None };
        let (held, played) = (game.view(seat).hand.count(claim.rank), cards.count(claim.rank));
        let lie = !claim.is_true_of(cards);
        let selection =
            if rules.no_look { Selection::Top(cards.len()) } else { Selection::Cards(cards) };
        game.play(Play { selection, rank: Some(claim.rank) }).ok()?;
        if claim.seat == seat && held > 0 {
            out.push(Choice {
                rival: caller.unwrap_or(game.board().next),
                question: Question::ClaimRashly,
                position: (2 * held, 0),
                yes: lie || played < held,
                effect: Effect::costing(played < held || lie && caller.is_some()),
            });
        }
        // Of several callers only one is recorded, so another's call hides this seat's answer.
        if game.challengers().contains(seat) && caller.is_none_or(|caller| caller == seat) {
            out.push(Choice {
                rival: claim.seat,
                question: Question::CallOutOfTurn,
                position: position(&game.view(seat), claim),
                yes: caller.is_some(),
                effect: Effect::costing(caller.is_some() != lie),
            });
        }
        match caller {
            Some(caller) => drop(game.call(caller).ok()?),
            None if game.challengers().is_empty() => {}
            None => game.accept().ok()?,
        }
    }
    Some(())
}

/// The cards of the rank that the claim and the seat account for, and what is at stake.
///
/// Counts are whole numbers, so no threshold lies between two, and their rows are not neighbours.
fn position(view: &View, claim: Claim) -> (usize, usize) {
    let in_sight = view.hand.count(claim.rank) + usize::from(claim.count);
    let accounted =
        if in_sight > 4 { 6 } else { (in_sight + view.my_pile_cards.count(claim.rank)).min(5) };
    let nearly_out = view.board.sizes[claim.seat] <= NEARLY_OUT;
    (2 * accounted, if nearly_out { PILES.len() + 1 } else { band(&PILES, view.board.pile_size) })
}

/// Reads a tag, if it is the next. A record's last byte is its winner.
fn takes(tag: u8, from: &mut Reader<'_>) -> bool {
    from.len() > 1 && from[0] == tag && read::<u8>(from).is_some()
}
