//! Counts the pools that make a bid true.
//!
//! Counts stay below 2^53, where floats hold integers exactly, so each chance is the correctly
//! rounded quotient of two.

use crate::exists::holds;
use crate::{Bid, Card, Cards, NotEnoughCards, Rank, Rung};

/// The ranks that are neither wild nor named.
pub(crate) const OTHER_RANKS: usize = Bid::RANKS - 1;

/// Counts of draws, indexed by the number of cards drawn.
type Ways = [f64; Card::COUNT + 1];

const NO_WAYS: Ways = [0.0; Card::COUNT + 1];

/// The cards of one rank that are known to be in the pool, and those that could still be drawn.
#[derive(Clone, Copy)]
pub(crate) struct Supply {
    held: usize,
    left: usize,
}

impl Supply {
    /// A rank of which no card is out of play.
    pub fn holding(held: usize) -> Supply {
        Supply { held, left: 4 - held }
    }

    /// Each number of cards that can be drawn, and the ways to draw them.
    fn draws(self) -> impl Iterator<Item = (usize, f64)> {
        const CHOOSE: [&[u8]; 5] = [&[1], &[1, 1], &[1, 2, 1], &[1, 3, 3, 1], &[1, 4, 6, 4, 1]];
        CHOOSE[self.left].iter().copied().map(f64::from).enumerate()
    }
}

/// The ways to add up to `most` cards to a hand, as the bids on one rank see them.
pub(crate) struct Pools {
    wilds: Supply,
    named: Supply,
    most: usize,
    /// The draws from the other ranks, by the length that the longest of them must reach.
    reaching: [Ways; 5],
    all: Ways,
}

impl Pools {
    pub fn new(
        rank: Rank,
        hand: Cards,
        excluded: Cards,
        most: usize,
    ) -> Result<Pools, NotEnoughCards> {
        let deck = Cards::DECK - hand - excluded;
        NotEnoughCards::check(most, deck.len())?;
        let supply = |rank| Supply { held: hand.count(rank), left: deck.count(rank) };
        let others = std::array::from_fn(|other| {
            supply(Rank::ALL[other + 1 + usize::from(other + 1 >= rank.index())])
        });
        Ok(Pools::of(supply(Rank::WILD), supply(rank), &others, most))
    }

    pub fn of(wilds: Supply, named: Supply, others: &[Supply; OTHER_RANKS], most: usize) -> Pools {
        let any = draws_within(others, 4, most);
        let reaching = std::array::from_fn(|length| {
            let shorter = length.checked_sub(1);
            let short = shorter.map_or(NO_WAYS, |limit| draws_within(others, limit, most));
            std::array::from_fn(|drawn| any[drawn] - short[drawn])
        });
        let pools = Pools { wilds, named, most, reaching, all: NO_WAYS };
        Pools { all: pools.count(|_, _| Some(0)), ..pools }
    }

    /// The chance that the bid on this rung is true, for each number of cards drawn.
    pub fn chances(&self, rung: Rung) -> Ways {
        let (first, second) = rung.groups();
        let mut hits = self.count(|wilds, named| {
            (0..=4).find(|&length| {
                let counts = (wilds | named << 4 | length << 8) as u64;
                holds(counts, 4, first.into(), second.into())
            })
        });
        hits[..=self.most].iter_mut().zip(self.all).for_each(|(hits, all)| *hits /= all);
        hits
    }

    /// The pools whose longest other rank has the length that their wilds and named cards need.
    fn count(&self, needed: impl Fn(usize, usize) -> Option<usize>) -> Ways {
        let mut sum = NO_WAYS;
        for (wilds, wild_ways) in self.wilds.draws() {
            for (named, named_ways) in self.named.draws() {
                if let Some(length) = needed(self.wilds.held + wilds, self.named.held + named) {
                    let from = &self.reaching[length];
                    add_draws(&mut sum[..=self.most], from, wilds + named, wild_ways * named_ways);
                }
            }
        }
        sum
    }
}

/// The ways to draw up to `most` cards from these ranks so that none ends with more than `limit`.
fn draws_within(ranks: &[Supply], limit: usize, most: usize) -> Ways {
    let mut ways = NO_WAYS;
    ways[0] = 1.0;
    for rank in ranks {
        let before = std::mem::replace(&mut ways, NO_WAYS);
        for (drawn, choices) in rank.draws().filter(|&(drawn, _)| rank.held + drawn <= limit) {
            add_draws(&mut ways[..=most], &before, drawn, choices);
        }
    }
    ways
}

/// Adds the draws of `from`, each extended by `cards` more cards in any of `choices` ways.
fn add_draws(sum: &mut [f64], from: &Ways, cards: usize, choices: f64) {
    for (sum, ways) in sum.iter_mut().skip(cards).zip(from) {
        *sum += ways * choices;
    }
}
