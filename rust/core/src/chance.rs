//! Exact chances that a bid is true, given some of the pool.
//!
//! A chance depends on the known cards only through their [`Shape`]. The first
//! use of a shape counts its pools for every rung and every number of unknown
//! cards; from then on a chance is a look-up.

use std::array::from_fn;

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
        let count = self.counts >> (4 * bid.rank().index()) & 0xF;
        let (_, row) = self.by_count[count as usize].expect("every count in the hand has a row");
        row.chances[bid.rung().index()]
    }

    /// The bids above `floor` that have at least this chance, ascending.
    #[inline]
    pub fn likely_above(
        &self,
        floor: Option<Bid>,
        at_least: f64,
    ) -> impl ExactSizeIterator<Item = Bid> + use<> {
        // For each rung, the top bit of each likely rank's nibble.
        let mut likely = [0; Rung::COUNT + 1];
        for (count, entry) in (0..).zip(self.by_count) {
            let Some((_, row)) = entry else { continue };
            let ranks = ranks_with(self.counts, count) & !ranks_with(self.counts, count + 1);
            for (likely, chance) in likely.iter_mut().zip(row.chances) {
                *likely |= if chance >= at_least { ranks >> 4 } else { 0 };
            }
        }
        let lowest = floor.map_or(0, |bid| bid.index() + 1);
        let mut rung = lowest / Bid::RANKS;
        likely[rung] &= u64::MAX << (4 * (lowest % Bid::RANKS));
        let count = likely[rung..].iter().copied().map(number_of_ranks).sum();
        (0..count).map(move |_: usize| {
            while likely[rung] == 0 {
                rung += 1;
            }
            let rank = likely[rung].trailing_zeros() as usize / 4;
            likely[rung] &= likely[rung] - 1;
            Bid((rung * Bid::RANKS + rank) as u8)
        })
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

/// Overwrites `out` with the chance of every bid in single precision, as a net takes them.
///
/// A branch on the hand would cost more than all the copying, so there is none.
#[inline(always)]
pub fn write_chances(
    hand: Cards,
    unknown: usize,
    out: &mut [f32; Bid::COUNT],
) -> Result<(), NotEnoughCards> {
    let shape = Shape::of(hand);
    let rows = ROUNDED[shape.spread()].get_or_init(Box::default)[shape.wilds]
        .get_or_init(|| rounded_rows(hand));
    let row = rows.get(unknown).ok_or(NotEnoughCards { wanted: unknown, left: rows.len() - 1 })?;
    let halves = [hand.counts() >> 4, hand.counts() >> 36].map(|half| half as u32);
    let held = from_fn(|rank| halves[rank / 8] >> (rank % 8 * 4) & 0xF);
    #[cfg(target_arch = "x86_64")]
    if std::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has the feature.
        unsafe { pick_by_permutes(row, held, out) };
        return Ok(());
    }
    pick_by_count(row, held, out);
    Ok(())
}

/// For each rung, the chance of a bid by how often the hand holds its rank. It fills a vector.
type RoundedChances = [[f32; 8]; Rung::COUNT];
type HeldCounts = [u32; Bid::RANKS];

#[inline(always)]
fn pick_by_count(row: &RoundedChances, held: HeldCounts, out: &mut [f32; Bid::COUNT]) {
    let (rungs, pick) = (out.as_chunks_mut::<{ Bid::RANKS }>().0, std::hint::select_unpredictable);
    for (rung, &[none, one, two, three, four, ..]) in rungs.iter_mut().zip(row) {
        for (chance, held) in rung.iter_mut().zip(held) {
            let many = pick(held == 2, two, pick(held == 3, three, four));
            *chance = pick(held == 0, none, pick(held == 1, one, many));
        }
    }
}

/// The same in a third of the time, which no compiler finds by itself.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn pick_by_permutes(row: &RoundedChances, held: HeldCounts, out: &mut [f32; Bid::COUNT]) {
    use std::arch::x86_64::*;
    for (rung, chances) in out.as_chunks_mut::<{ Bid::RANKS }>().0.iter_mut().zip(row) {
        for start in [0, Bid::RANKS - 8] {
            // SAFETY: each of the three arrays has eight items from where it is read or written.
            unsafe {
                let held = _mm256_loadu_si256(held[start..].as_ptr().cast());
                let picked = _mm256_permutevar8x32_ps(_mm256_loadu_ps(chances.as_ptr()), held);
                _mm256_storeu_ps(rung[start..].as_mut_ptr(), picked);
            }
        }
    }
}

/// Indexed by the spread of all twelve ranks, by the wilds, and by the number of unknown cards.
static ROUNDED: [OnceBox<[OnceBox<Vec<RoundedChances>>; 5]>; WHOLE_SPREADS] =
    [const { OnceBox::new() }; WHOLE_SPREADS];

#[cold]
#[expect(clippy::box_collection, reason = "a cell holds only a thin pointer")]
fn rounded_rows(hand: Cards) -> Box<Vec<RoundedChances>> {
    let rounded = |Chances { by_count, .. }| {
        let of = |rung: usize, count: usize| {
            Some(by_count.get(count).copied().flatten()?.1.chances[rung])
        };
        from_fn(|rung| from_fn(|count: usize| of(rung, count).unwrap_or_default() as f32))
    };
    Box::new((0..).map_while(|unknown| Chances::new(hand, unknown).ok()).map(rounded).collect())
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
/// The same before a rank is named.
const WHOLE_SPREADS: usize = 1820;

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
        let at_least = from_fn(|more| self.at_least[more] - usize::from(more < named));
        Shape { named, at_least, ..self }
    }

    /// `at_least` never rises, so the combinatorial number system numbers it without gaps.
    #[inline(always)]
    fn spread(self) -> usize {
        let [a, b, c, d] = self.at_least;
        a * (a + 1) * (a + 2) * (a + 3) / 24 + b * (b + 1) * (b + 2) / 6 + c * (c + 1) / 2 + d
    }

    #[inline(always)]
    fn row(self, unknown: usize) -> Result<&'static RankChances, NotEnoughCards> {
        let rows = TABLE[self.spread()].get_or_init(Box::default)[self.wilds][self.named]
            .get_or_init(|| self.count_rows());
        rows.get(unknown).ok_or(NotEnoughCards { wanted: unknown, left: rows.len() - 1 })
    }

    #[cold]
    #[expect(clippy::box_collection, reason = "a cell holds only a thin pointer")]
    fn count_rows(self) -> Box<Vec<RankChances>> {
        let left = Card::COUNT - self.wilds - self.named - self.at_least.iter().sum::<usize>();
        let held = |rank: usize| self.at_least.iter().filter(|&&ranks| rank < ranks).count();
        let others: [_; OTHER_RANKS] = from_fn(|rank| Supply::holding(held(rank)));
        let pools =
            Pools::of(Supply::holding(self.wilds), Supply::holding(self.named), &others, left);
        let by_rung: Vec<_> = Rung::all().map(|rung| pools.chances(rung)).collect();
        Box::new((0..=left).map(|n| RankChances::new(from_fn(|rung| by_rung[rung][n]))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Deck, Seed};

    #[test]
    fn written_chances_are_the_exact_ones_rounded() {
        let mut deck = Deck::new(Seed::from(1));
        for size in (0..=8).cycle().take(300) {
            let (hand, mut written) = (deck.shuffled().take(size).collect(), [0.0; Bid::COUNT]);
            write_chances(hand, 7, &mut written).unwrap();
            assert!(
                Bid::all().all(|bid| written[bid.index()] == chance(bid, hand, 7).unwrap() as f32)
            );
            let held = from_fn(|rank| hand.count(Rank::ALL[rank + 1]) as u32);
            let mut portable = [0.0; Bid::COUNT];
            pick_by_count(&rounded_rows(hand)[7], held, &mut portable);
            assert_eq!(portable, written);
        }
    }
}
