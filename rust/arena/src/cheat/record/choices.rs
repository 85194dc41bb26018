//! The choices in a recorded game of Cheat.

use bscore_core::cheat::{Claim, Game, Play, Rules, Selection, View};
use bscore_core::{Card, Cards, Seat};

use super::{CALL, PLAY};
use crate::choice::{Choice, Choices, Effect, Question, band};
use crate::wire::{Reader, read};

/// A game that drags on would outweigh many others.
const MOST_PLAYS: usize = 120;
const NEARLY_OUT: u8 = 2;
/// The columns of a call: the size of the pile. One more is for a claimant who is nearly out.
const PILES: [u8; 3] = [3, 6, 12];

impl Choices for Game {
    /// It reads as far as the first forfeit.
    fn choices(rules: Rules, mut record: &[u8], seat: Seat, out: &mut Vec<Choice>) -> Option<()> {
        let from = &mut record;
        let opener = read(from)?;
        let hands = (0..rules.seats()).map(|_| read_cards(read(from)?, from));
        let mut game = Game::with_hands(rules, opener, &hands.collect::<Option<Vec<_>>>()?).ok()?;
        for _ in 0..MOST_PLAYS {
            if !takes(PLAY, from) {
                break;
            }
            let claim: Claim = read(from)?;
            let cards: Cards = read_cards(claim.count, from)?.into_iter().collect();
            let caller = if takes(CALL, from) { Some(read::<Seat>(from)?) } else { None };
            let (held, played) = (game.view(seat).hand.count(claim.rank), cards.count(claim.rank));
            let lie = played < cards.len();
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
}

/// The cards of the rank that the claim and the seat account for, and what is at stake.
///
/// PlayCounts are whole numbers, so no threshold lies between two, and their rows are not neighbours.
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

fn read_cards(count: u8, from: &mut Reader<'_>) -> Option<Vec<Card>> {
    (0..count).map(|_| read(from)).collect()
}
