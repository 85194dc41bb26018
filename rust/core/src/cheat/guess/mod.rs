//! Guesses the cards that a view hides, so that they fit all that it knows.
//!
//! A guess takes no claim as evidence: it is as if everyone picked the cards to play at random.

mod network;
mod sighted;
mod stacked;

use crate::cheat::snapshot::{check_history, check_pile_size, claims_with_cards};
use crate::cheat::{Event, Snapshot, Tracks, View};
use crate::{Card, Cards, Random, Seat, Seats, SetupError};

/// The hidden cards that are given, and so are not guessed.
#[derive(Clone, Debug)]
pub struct Known {
    /// A hand for each seat, top first; `None` for one to be guessed.
    pub hands: Vec<Option<Vec<Card>>>,
    /// The cards of the play that can still be called, in the order played.
    pub last_play: Option<Vec<Card>>,
}

/// Where the cards are.
struct Layout {
    hands: Vec<Vec<Card>>,
    pile: Vec<Card>,
}

impl Snapshot {
    /// A game in which `view` is what its seat sees, after `history`.
    pub fn guess(
        view: &View,
        history: &[Event],
        known: &Known,
        random: &mut Random,
    ) -> Result<Snapshot, SetupError> {
        let board = &view.board;
        check_history(board.rules, history, board.sizes.holders())?;
        check_pile_size(board, history)?;
        if let Some(cards) = &known.last_play {
            check_last_play(view, cards)?;
        }
        let known_cards = check_known(view, known)?;
        let free = Cards::DECK - known_cards;
        let Layout { hands, pile } = match board.rules.no_look {
            true => stacked::guess(view, history, known, free, random),
            false => sighted::guess(view, history, known, free, random)?,
        };

        let mut pile_cards = [Cards::EMPTY; Seat::COUNT];
        if !board.rules.no_look {
            let mut cards = pile.iter().rev().copied();
            for (claim, _) in claims_with_cards(history, board.pile_size) {
                pile_cards[claim.seat] |= cards.by_ref().take(claim.count.into()).collect();
            }
        }
        // What the others remember of their own earlier plays is hidden too, and is left blank.
        let mut tracks = [Tracks::default(); Seat::COUNT];
        tracks[..hands.len()].iter_mut().for_each(|seen| seen.picked_up = view.tracks.picked_up);
        (pile_cards[view.seat], tracks[view.seat]) = (view.my_pile_cards, view.tracks);
        let (rules, next, open, history) = (board.rules, board.next, board.open, history.to_vec());
        Ok(Snapshot { rules, hands, pile, next, open, history, pile_cards, tracks })
    }
}

fn check_last_play(view: &View, cards: &[Card]) -> Result<(), SetupError> {
    let board = &view.board;
    let Some(claim) = board.claim.filter(|_| board.open) else {
        return Err(SetupError::Impossible("the last play can be given only while it is open"));
    };
    if cards.len() != claim.count.into() {
        return Err(SetupError::PlaySize { size: claim.count, given: cards.len() });
    }
    SetupError::check_distinct(cards.iter().copied())?;
    // Those who see their cards know which in the pile are theirs.
    let is_mine = claim.seat == view.seat && !board.rules.no_look;
    let stray = cards.iter().find(|&&card| view.my_pile_cards.contains(card) != is_mine);
    stray.map_or(Ok(()), |&card| Err(SetupError::Misplaced(card)))
}

/// Returns the cards whose place is certain: the seat's own, and the known ones.
fn check_known(view: &View, known: &Known) -> Result<Cards, SetupError> {
    let (board, seats) = (&view.board, view.board.rules.seats());
    if known.hands.len() != seats {
        return Err(SetupError::Hands { hands: known.hands.len(), seats });
    }
    let mut cards: Vec<Card> = view.hand.iter().chain(view.my_pile_cards.iter()).collect();
    let last_play = known.last_play.iter().flatten();
    cards.extend(last_play.filter(|&&card| !view.my_pile_cards.contains(card)));
    for (seat, hand) in Seats::first(seats).iter().zip(&known.hands) {
        let Some(hand) = hand else { continue };
        SetupError::check_size(seat, hand.len(), board.sizes)?;
        if seat != view.seat || board.rules.no_look {
            cards.extend(hand);
        } else if view.hand != hand.iter().copied().collect() {
            return Err(SetupError::NotOwnHand(seat));
        }
    }
    SetupError::check_distinct(cards)
}

/// The cards that are in no hand and not in the pile. Those who left took them along.
fn out_of_play(view: &View) -> usize {
    Card::COUNT - view.board.sizes.total() - usize::from(view.board.pile_size)
}

/// Takes one of the cards, each as likely as any other. There must be one.
fn draw(cards: &mut Cards, random: &mut Random) -> Card {
    let card = cards.iter().nth(random.below(cards.len() as u32) as usize);
    let card = card.expect("the number drawn is below the count");
    *cards -= card.into();
    card
}
