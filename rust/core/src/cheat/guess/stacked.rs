//! Guessing under no-look, where nobody chooses a card.
//!
//! Every card's path through the stacks is public, so undoing the history tells which reveals the
//! card in each slot has been part of. A slot gets a card that was in just those reveals.

use std::collections::VecDeque;

use super::{Known, Layout, draw, out_of_play};
use crate::cheat::snapshot::rounds;
use crate::cheat::{Event, View};
use crate::{Card, Cards, Random, Seats};

/// A place for one card, numbered through the hands and then the pile. `None` is out of play.
type Slot = Option<usize>;

/// Slots, one bit each, and the cards that they hold some or all of.
#[derive(Clone, Copy)]
struct SlotGroup {
    slots: u64,
    cards: Cards,
}

pub(super) fn guess(
    view: &View,
    history: &[Event],
    known: &Known,
    free: Cards,
    random: &mut Random,
) -> Layout {
    let sizes = &view.board.sizes.0[..known.hands.len()];
    let mut cards: Vec<Option<Card>> = Vec::new();
    for (hand, &size) in known.hands.iter().zip(sizes) {
        cards.extend((0..size.into()).map(|depth: usize| hand.as_ref().map(|hand| hand[depth])));
    }
    let last_play = known.last_play.as_deref().unwrap_or_default();
    cards.extend((last_play.len()..view.board.pile_size.into()).map(|_| None));
    cards.extend(last_play.iter().copied().map(Some));

    let empty = (0..cards.len()).filter(|&slot| cards[slot].is_none());
    let mut groups = vec![SlotGroup { slots: bits(empty.map(Some)), cards: free }];
    undo(view, history, |seen| split(&mut groups, seen));
    for mut group in groups {
        for (_, card) in
            cards.iter_mut().enumerate().filter(|(slot, _)| group.slots >> slot & 1 == 1)
        {
            *card = Some(draw(&mut group.cards, random));
        }
    }
    let mut cards = cards.into_iter().flatten();
    let hands = sizes.iter().map(|&size| cards.by_ref().take(size.into()).collect()).collect();
    Layout { hands, pile: cards.collect() }
}

/// Plays the history backwards, and calls `saw` with the slots and the cards of each reveal.
fn undo(view: &View, history: &[Event], mut saw: impl FnMut(SlotGroup)) {
    let mut slots = (0..).map(Some);
    let mut stacks: [VecDeque<Slot>; _] = view.board.sizes.0.map(|size| match size {
        0 => std::iter::repeat_n(None, out_of_play(view)).collect(),
        _ => slots.by_ref().take(size.into()).collect(),
    });
    let mut pile: Vec<Slot> = slots.take(view.board.pile_size.into()).collect();
    let rounds = rounds(history);
    let mut taken = rounds.iter().rev().skip(1);
    for event in history.iter().rev() {
        match event {
            Event::Claim(claim) => (0..claim.count).for_each(|_| {
                stacks[claim.seat].push_front(pile.pop().flatten());
            }),
            Event::Reveal(reveal) => {
                if let Some(taker) = reveal.taker {
                    let size = taken.next().map_or(0, |round| round.pile_size());
                    pile = (0..size).map(|_| stacks[taker].pop_back().flatten()).collect();
                    pile.reverse();
                }
                let slots = bits(pile.iter().rev().take(reveal.cards.len()).copied());
                saw(SlotGroup { slots, cards: reveal.cards });
            }
        }
    }
    // Cards that were picked up before the history begins were in that stack when it did.
    let shown = rounds.iter().map(|round| round.shown).collect();
    for seat in Seats::first(view.board.rules.seats()).iter() {
        let cards = view.tracks.picked_up[seat] - shown;
        let slots = stacks[seat].iter().rev().take(cards.len());
        saw(SlotGroup { slots: bits(slots.copied()), cards });
    }
}

/// Parts each group into what was seen and what was not.
///
/// A part is made only if it has a card for each slot. It may not where hands are given that
/// contradict the history, or where it is not known how many cards each of two leavers took.
fn split(groups: &mut Vec<SlotGroup>, seen: SlotGroup) {
    for index in 0..groups.len() {
        let SlotGroup { slots, cards } = groups[index];
        let inside = SlotGroup { slots: slots & seen.slots, cards: cards & seen.cards };
        let outside = SlotGroup { slots: slots & !seen.slots, cards: cards - seen.cards };
        let can_fill = |group: &SlotGroup| group.slots.count_ones() as usize <= group.cards.len();
        if [inside, outside].iter().all(|part| can_fill(part) && !part.cards.is_empty()) {
            groups[index] = inside;
            groups.push(outside);
        }
    }
}

fn bits(slots: impl Iterator<Item = Slot>) -> u64 {
    slots.flatten().fold(0, |bits, slot| bits | 1 << slot)
}
