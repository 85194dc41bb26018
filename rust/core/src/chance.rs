//! Exact chances that a bid is true, given some of the pool.
//!
//! A chance depends on the known cards only through their [`Shape`]. The first
//! use of a shape counts its pools for every rung and every number of unknown
//! cards; from then on a chance is a look-up.

use once_cell::race::OnceBox;

use crate::cards::{highest_rank, number_of_ranks, ranks_with};
use crate::pools::{OTHER_RANKS, Pools, Supply};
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
    let row = Shape::of(hand).naming(hand.count(bid.rank())).row(unknown)?;
    Ok(row.chances[bid.rung().index()])
}

/// [`chance`] where the `excluded` cards cannot be among the unknown ones.
///
/// That has too many cases for a table, so unless there are none, each call counts its pools.
#[inline]
pub fn chance_without(
    excluded: Cards,
    bid: Bid,
    hand: Cards,
    unknown: usize,
) -> Result<f64, NotEnoughCards> {
    if excluded.is_empty() {
        return chance(bid, hand, unknown);
    }
    Ok(Pools::new(bid.rank(), hand, excluded, unknown)?.chances(bid.rung())[unknown])
}

/// [`chance_without`] for every bid, in ladder order.
pub fn chances_without(
    excluded: Cards,
    hand: Cards,
    unknown: usize,
) -> Result<[f64; Bid::COUNT], NotEnoughCards> {
    let mut chances = [0.0; Bid::COUNT];
    for &rank in &Rank::ALL[1..] {
        let pools = Pools::new(rank, hand, excluded, unknown)?;
        for bid in Rung::all().filter_map(|rung| Bid::new(rung, rank)) {
            chances[bid.index()] = pools.chances(bid.rung())[unknown];
        }
    }
    Ok(chances)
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
pub struct Chances {
    /// How often the hand holds each rank: see [`Cards::counts`].
    counts: u64,
    /// Ranks held equally often share a row. For each count: the highest such rank, and the row.
    by_count: [Option<(usize, &'static RankChances)>; 5],
}

impl Chances {
    /// The chances for `hand` plus `unknown` more cards from the rest of the deck.
    #[inline]
    pub fn new(hand: Cards, unknown: usize) -> Result<Chances, NotEnoughCards> {
        let (counts, shape) = (hand.counts(), Shape::of(hand));
        let mut by_count = [None; 5];
        for (count, entry) in by_count.iter_mut().enumerate() {
            let ranks = ranks_with(counts, count as u64) & !ranks_with(counts, count as u64 + 1);
            let highest = highest_rank(ranks);
            if highest != Rank::WILD.index() {
                *entry = Some((highest, shape.naming(count).row(unknown)?));
            }
        }
        Ok(Chances { counts, by_count })
    }

    /// The chance that this bid is true.
    #[inline]
    pub fn of(&self, bid: Bid) -> f64 {
        self.by_rung(bid.rank())[bid.rung().index()]
    }

    /// The chance of each bid on a rank, which must not be the wild one.
    #[inline]
    pub fn by_rung(&self, rank: Rank) -> &[f64; Rung::COUNT] {
        let count = self.counts >> (4 * rank.index()) & 0xF;
        let (_, row) = self.by_count[count as usize].expect("every count in the hand has a row");
        &row.chances
    }

    /// The likeliest bid above `floor`, the highest among equals; `None` at the top of the ladder.
    #[inline]
    pub fn safest_above(&self, floor: Option<Bid>) -> Option<Bid> {
        let lowest = Bid::above(floor).next()?;
        let candidates = self.by_count.iter().flatten().filter_map(|&(rank, row)| {
            let from = lowest.rung().index() + usize::from(rank < lowest.rank().index());
            let rung = row.safest_from.get(from)?.index();
            // Chances are never negative, so their bits order as they do.
            Some((row.chances[rung].to_bits(), rung * Bid::RANKS + rank - 1))
        });
        Bid::from_index(candidates.max()?.1)
    }
}

/// The bids on one rank, for one shape and one number of unknown cards.
#[derive(Debug)]
struct RankChances {
    chances: [f64; Rung::COUNT],
    /// The likeliest rung from each rung up, the highest among equals.
    safest_from: [Rung; Rung::COUNT],
}

impl RankChances {
    fn new(chances: [f64; Rung::COUNT]) -> RankChances {
        let mut safest_from = [Rung::HIGH; Rung::COUNT];
        let mut safest = (Rung::HIGH, f64::NEG_INFINITY);
        for (rung, chance) in Rung::all().zip(chances).rev() {
            if chance > safest.1 {
                safest = (rung, chance);
            }
            safest_from[rung.index()] = safest.0;
        }
        RankChances { chances, safest_from }
    }
}

/// A row for each number of unknown cards, from none to the rest of the deck.
///
/// Threads that race to fill a cell each count, and one result is kept. With a lock, a process
/// forked meanwhile would wait for ever for a thread that it does not have.
type LazyRankChances = OnceBox<Vec<RankChances>>;

/// The number of ways to hold 0 to 4 cards of each other rank, whichever ranks they are.
const SPREADS: usize = 1365;

/// Indexed by the spread of the other ranks, then by the wilds and the named cards held.
static TABLE: [OnceBox<[[LazyRankChances; 5]; 5]>; SPREADS] = [const { OnceBox::new() }; SPREADS];

/// All that matters about a hand to the bids on one rank.
#[derive(Clone, Copy)]
struct Shape {
    wilds: usize,
    named: usize,
    /// How many other ranks are held at least once, twice, three times and four times.
    at_least: [usize; 4],
}

impl Shape {
    /// The shape before a rank is named: all twelve count as other ranks.
    #[inline(always)]
    fn of(hand: Cards) -> Shape {
        let naturals = (hand - Cards::of_rank(Rank::WILD)).counts();
        let at_least = [1, 2, 3, 4].map(|least| number_of_ranks(ranks_with(naturals, least)));
        Shape { wilds: hand.wilds(), named: 0, at_least }
    }

    /// Names one of the ranks of which the hand holds `named` cards.
    #[inline(always)]
    fn naming(self, named: usize) -> Shape {
        let at_least = std::array::from_fn(|more| self.at_least[more] - usize::from(more < named));
        Shape { named, at_least, ..self }
    }

    #[inline(always)]
    fn row(self, unknown: usize) -> Result<&'static RankChances, NotEnoughCards> {
        // `at_least` never rises, so the combinatorial number system numbers it without gaps.
        let [a, b, c, d] = self.at_least;
        let spread =
            a * (a + 1) * (a + 2) * (a + 3) / 24 + b * (b + 1) * (b + 2) / 6 + c * (c + 1) / 2 + d;
        let rows = TABLE[spread].get_or_init(Box::default)[self.wilds][self.named]
            .get_or_init(|| self.count_rows());
        rows.get(unknown).ok_or(NotEnoughCards { wanted: unknown, left: rows.len() - 1 })
    }

    #[cold]
    #[expect(clippy::box_collection, reason = "a cell holds only a thin pointer")]
    fn count_rows(self) -> Box<Vec<RankChances>> {
        let left = Card::COUNT - self.wilds - self.named - self.at_least.iter().sum::<usize>();
        let held = |rank: usize| self.at_least.iter().filter(|&&ranks| rank < ranks).count();
        let others: [_; OTHER_RANKS] = std::array::from_fn(|rank| Supply::holding(held(rank)));
        let pools =
            Pools::of(Supply::holding(self.wilds), Supply::holding(self.named), &others, left);
        let by_rung: Vec<_> = Rung::all().map(|rung| pools.chances(rung)).collect();
        Box::new(
            (0..=left)
                .map(|n| RankChances::new(std::array::from_fn(|rung| by_rung[rung][n])))
                .collect(),
        )
    }
}
