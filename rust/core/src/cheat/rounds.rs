use crate::cheat::Event;
use crate::{Cards, Seat};

/// The plays that made one pile.
#[derive(Clone, Copy, Default)]
pub(super) struct Round {
    /// The number of cards that each seat played.
    pub played: [usize; Seat::COUNT],
    /// How many of those were never turned up.
    pub hidden: [usize; Seat::COUNT],
    /// The cards that were turned up.
    pub shown: Cards,
    /// Those of them that stayed on the table, because the liar had left.
    pub stranded: Cards,
    /// Who took the pile; `None` for the one on the table.
    pub taker: Option<Seat>,
}

impl Round {
    pub fn pile_size(&self) -> usize {
        self.played.iter().sum()
    }
}

/// A history pile by pile. The last is the one on the table, which may be empty.
pub(super) fn rounds(history: &[Event]) -> Vec<Round> {
    let (mut rounds, mut round) = (Vec::new(), Round::default());
    for event in history {
        match event {
            Event::Claim(claim) => {
                round.played[claim.seat] += usize::from(claim.count);
                round.hidden[claim.seat] += usize::from(claim.count);
            }
            Event::Reveal(reveal) => {
                round.hidden[reveal.claim.seat] -= usize::from(reveal.claim.count);
                (round.shown, round.taker) = (round.shown | reveal.cards, reveal.taker);
                match reveal.taker {
                    Some(_) => rounds.push(std::mem::take(&mut round)),
                    None => round.stranded |= reveal.cards,
                }
            }
        }
    }
    rounds.push(round);
    rounds
}
