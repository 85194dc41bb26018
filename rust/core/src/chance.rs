//! Exact chances that a bid is true, given some of the pool.
//!
//! A chance depends on the known cards only through their [`Shape`]. The first
//! use of a shape counts its pools for every rung and every number of unknown
//! cards; from then on a chance is a look-up. Counts stay below 2^53, so each
//! chance is the correctly rounded quotient of two exact integers.

use std::sync::OnceLock;

use crate::cards::ranks_with;
use crate::exists::holds;
use crate::{Bid, Card, Cards, NotEnoughCards, Rank, Rung};

/// The chance that `bid` is true of `hand` plus `unknown` more cards from the rest of the deck.
///
/// ```
/// # use bscore_core::chance;
/// assert_eq!(chance("Triple Kings".parse()?, "2c".parse()?, 5)?, 2979.0 / 22372.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn chance(bid: Bid, hand: Cards, unknown: usize) -> Result<f64, NotEnoughCards> {
    let rows = Shape::of(hand, bid.rank()).rows();
    let row = rows.get(unknown).ok_or(NotEnoughCards { wanted: unknown, left: rows.len() - 1 })?;
    Ok(row[bid.rung().index()])
}

/// The chance of every bid for one hand.
///
/// ```
/// # use bscore_core::Chances;
/// let chances = Chances::new("9d".parse()?, 5)?;
/// assert_eq!(chances.safest_above(None), Some("High Nine".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Chances([&'static Row; Bid::RANKS]);

impl Chances {
    /// The chances for `hand` plus `unknown` more cards from the rest of the deck.
    pub fn new(hand: Cards, unknown: usize) -> Result<Chances, NotEnoughCards> {
        NotEnoughCards::check(unknown, Card::COUNT - hand.len())?;
        // Ranks that the hand holds equally often share a row.
        let mut by_count = [None; 5];
        Ok(Chances(std::array::from_fn(|column| {
            let rank = Rank::ALL[column + 1];
            *by_count[hand.count(rank)]
                .get_or_insert_with(|| &Shape::of(hand, rank).rows()[unknown])
        })))
    }

    /// The chance that this bid is true.
    #[inline]
    pub fn of(&self, bid: Bid) -> f64 {
        self.0[bid.index() % Bid::RANKS][bid.rung().index()]
    }

    /// The likeliest bid above `floor`, the highest among equals; `None` at the top of the ladder.
    pub fn safest_above(&self, floor: Option<Bid>) -> Option<Bid> {
        let mut safest = Bid::above(floor).next()?;
        let mut best = self.of(safest);
        for bid in Bid::above(Some(safest)) {
            if self.of(bid) >= best {
                (safest, best) = (bid, self.of(bid));
            }
        }
        Some(safest)
    }
}

/// A chance for each rung.
type Row = [f64; Rung::COUNT];

/// A row for each number of unknown cards, from none to the rest of the deck.
type Rows = OnceLock<Box<[Row]>>;

/// The ranks that are neither wild nor named.
const OTHER_RANKS: usize = Bid::RANKS - 1;

/// The number of ways to hold 0 to 4 cards of each other rank, whichever ranks they are.
const SPREADS: usize = 1365;

/// Indexed by the spread of the other ranks, then by the wilds and the named cards held.
static TABLE: [OnceLock<Box<[[Rows; 5]; 5]>>; SPREADS] = [const { OnceLock::new() }; SPREADS];

/// All that matters about a hand to the bids on one rank.
#[derive(Clone, Copy)]
struct Shape {
    wilds: usize,
    named: usize,
    /// How many other ranks are held at least once, twice, three times and four times.
    at_least: [usize; 4],
}

impl Shape {
    #[inline]
    fn of(hand: Cards, rank: Rank) -> Shape {
        let others = (hand - Cards::of_rank(rank) - Cards::of_rank(Rank::WILD)).counts();
        Shape {
            wilds: hand.wilds(),
            named: hand.count(rank),
            at_least: [1, 2, 3, 4].map(|least| ranks_with(others, least).count_ones() as usize),
        }
    }

    #[inline]
    fn rows(self) -> &'static [Row] {
        // `at_least` never rises, so the combinatorial number system numbers it without gaps.
        let [a, b, c, d] = self.at_least;
        let spread =
            a * (a + 1) * (a + 2) * (a + 3) / 24 + b * (b + 1) * (b + 2) / 6 + c * (c + 1) / 2 + d;
        TABLE[spread].get_or_init(Box::default)[self.wilds][self.named]
            .get_or_init(|| self.count_rows())
    }

    #[cold]
    fn count_rows(self) -> Box<[Row]> {
        let left = Card::COUNT - self.wilds - self.named - self.at_least.iter().sum::<usize>();
        let by_limit: [Ways; 5] = std::array::from_fn(|limit| self.other_draws_within(limit));
        let mut hits = vec![[0; Rung::COUNT]; left + 1];
        let mut pools = vec![0; left + 1];
        for (wilds, wild_ways) in draws(self.wilds) {
            for (named, named_ways) in draws(self.named) {
                let drawn = wilds - self.wilds + named - self.named;
                for longest in 0..=4 {
                    // A pool with these counts stands for all whose longest other rank is `longest`.
                    let counts = (wilds | named << 4 | longest << 8) as u64;
                    let true_rungs: [bool; Rung::COUNT] = std::array::from_fn(|rung| {
                        let (first, second) = Rung(rung as u8).groups();
                        holds(counts, 4, first.into(), second.into())
                    });
                    for others in 0..=left - drawn {
                        let shorter = longest.checked_sub(1).map_or(0, |n| by_limit[n][others]);
                        let ways = wild_ways * named_ways * (by_limit[longest][others] - shorter);
                        pools[drawn + others] += ways;
                        for (hit, is_true) in hits[drawn + others].iter_mut().zip(true_rungs) {
                            *hit += if is_true { ways } else { 0 };
                        }
                    }
                }
            }
        }
        let chances =
            |(hits, pools): ([u64; Rung::COUNT], u64)| hits.map(|hit| hit as f64 / pools as f64);
        hits.into_iter().zip(pools).map(chances).collect()
    }

    /// The ways to draw from the other ranks so that none of them ends with more than `limit`.
    fn other_draws_within(self, limit: usize) -> Ways {
        let mut ways: Ways = [0; Card::COUNT + 1];
        ways[0] = 1;
        for rank in 0..OTHER_RANKS {
            let held = self.at_least.iter().filter(|&&ranks| rank < ranks).count();
            let before = std::mem::replace(&mut ways, [0; Card::COUNT + 1]);
            for (total, choices) in draws(held).filter(|&(total, _)| total <= limit) {
                for (after, before) in ways[total - held..].iter_mut().zip(before) {
                    *after += before * choices;
                }
            }
        }
        ways
    }
}

/// Counts of draws, indexed by the number of cards drawn.
type Ways = [u64; Card::COUNT + 1];

/// Each total that a rank with `held` known cards can reach, and the ways to draw the difference.
fn draws(held: usize) -> impl Iterator<Item = (usize, u64)> {
    const CHOOSE: [&[u64]; 5] = [&[1], &[1, 1], &[1, 2, 1], &[1, 3, 3, 1], &[1, 4, 6, 4, 1]];
    (held..).zip(CHOOSE[4 - held].iter().copied())
}
