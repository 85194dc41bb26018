//! Whether a bid is true of a pool, with twos wild.

use std::hint::select_unpredictable;

use crate::bid::groups_of;
use crate::cards::{EACH_RANK, highest_rank, ranks_with};
use crate::{Bid, Cards, Rank, Rung};

/// Whether the pool holds at least the cards that the bid claims.
///
/// ```
/// # use bscore_core::exists;
/// assert!(exists("Quad Kings".parse()?, "Kc Kd Kh Ks".parse()?));
/// assert!(!exists("Full House Kings".parse()?, "Kc Kd Kh Ks".parse()?));
/// # Ok::<(), bscore_core::ParseError>(())
/// ```
#[inline]
pub fn exists(bid: Bid, pool: Cards) -> bool {
    // One at a time, loading a bid's terms is quicker than working them out.
    static TERMS: [[u8; 3]; Bid::COUNT] = {
        let (mut all, mut bid) = ([[0; 3]; Bid::COUNT], 0);
        while bid < Bid::COUNT {
            let (shift, named, other) = terms(bid as u64);
            all[bid] = [shift as u8, named as u8, other as u8];
            bid += 1;
        }
        all
    };
    let [shift, named, other] = TERMS[bid.index()].map(u64::from);
    holds(pool.counts(), shift, named, other)
}

/// [`exists`] on a bid's index and a mask, without a branch or a load. For numbers
/// out of range the answer means nothing, but there is no panic.
#[inline(always)]
pub(crate) fn exists_at(bid: u64, mask: u64) -> bool {
    let (shift, named, other) = terms(bid & 0xFF);
    holds(Cards(mask).counts(), shift, named, other)
}

/// What [`holds`] needs to know of the bid with this index.
#[inline(always)]
const fn terms(bid: u64) -> (u64, u64, u64) {
    // Vector units have no division, and 171 / 2048 is near enough to 1 / 12 for a byte.
    let rung = (bid * 171) >> 11;
    let rank = bid + 1 - rung * Bid::RANKS as u64;
    let (named, other) = groups_of(rung);
    ((4 * rank) & 63, named, other)
}

/// The existence test. `shift` finds the named rank's nibble in `counts`.
#[inline(always)]
pub(crate) fn holds(counts: u64, shift: u64, named: u64, other: u64) -> bool {
    // In its lowest nibble: the wilds that the named group leaves over, plus 8 to stay positive.
    let spare = counts + ((counts >> shift & 0xF) + (8 - named)).min(8);
    // A nibble reaches 8 if its rank and the spare wilds fill the other group. The lowest
    // nibble is empty and takes no carry, so it speaks for a group of wilds alone.
    let other_ranks = counts & !(0xF << shift | 0xF);
    let filled = other_ranks + (spare.wrapping_sub(other) & 0xF) * EACH_RANK;
    (spare & 8 != 0) & (filled & (8 * EACH_RANK) != 0)
}

/// Every bid that is true of the pool, ascending.
pub fn true_bids(pool: Cards) -> impl DoubleEndedIterator<Item = Bid> + Clone {
    Bid::all().filter(move |&bid| exists(bid, pool))
}

/// The highest bid that is true of the pool; `None` for no cards.
///
/// ```
/// # use bscore_core::best_bid;
/// assert_eq!(best_bid("Kh 2c 7d".parse()?), Some("Pair Kings".parse()?));
/// # Ok::<(), bscore_core::ParseError>(())
/// ```
#[inline(always)]
pub fn best_bid(pool: Cards) -> Option<Bid> {
    (!pool.is_empty()).then_some(Bid(best_bid_at(pool.0) as u8))
}

/// The index of [`best_bid`] for a mask that is not empty, without a branch or a load.
#[inline(always)]
pub(crate) fn best_bid_at(mask: u64) -> u64 {
    // The ladder orders rungs by their named group first, so every wild joins the longest rank.
    let counts = Cards(mask).counts();
    let (mut named, mut longest_ranks, mut rungs) = (counts & 0xF, ranks_with(0, 0), BEST_RUNGS[0]);
    for (least, &with_other) in (1..).zip(&BEST_RUNGS[1..]) {
        let ranks = ranks_with(counts & !0xF, least);
        named += u64::from(ranks != 0);
        longest_ranks = select_unpredictable(ranks != 0, ranks, longest_ranks);
        rungs = select_unpredictable(ranks & ranks.wrapping_sub(1) != 0, with_other, rungs);
    }
    (rungs >> (5 * named) & 31) * Bid::RANKS as u64 + highest_rank(longest_ranks) as u64 - 1
}

/// For each size of the other group, five bits for each size of the named group:
/// the highest rung that the two fill.
const BEST_RUNGS: [u64; 5] = {
    let mut best = [0; 5];
    let mut rung = 0;
    while rung < Rung::COUNT as u64 {
        let (named, mut other) = groups_of(rung);
        while other < 5 {
            let word = &mut best[other as usize];
            *word = *word & !(31 << (5 * named)) | rung << (5 * named);
            other += 1;
        }
        rung += 1;
    }
    best
};

/// Cards of the pool that make the bid true, with as few wilds as possible; `None` if it is false.
///
/// ```
/// # use bscore_core::witness;
/// let cards = witness("Triple Kings".parse()?, "Kh 2c 2d 7c".parse()?);
/// assert_eq!(cards, Some("Kh 2c 2d".parse()?));
/// # Ok::<(), bscore_core::ParseError>(())
/// ```
pub fn witness(bid: Bid, pool: Cards) -> Option<Cards> {
    let take = |rank, count| (pool & Cards::of_rank(rank)).iter().take(count).collect::<Cards>();
    let (named, other) = bid.rung().groups();
    let (named, other) = (usize::from(named), usize::from(other));
    let second_rank = Rank::ALL
        .into_iter()
        .filter(|&rank| rank != Rank::WILD && rank != bid.rank())
        .max_by_key(|&rank| pool.count(rank))?;
    let naturals = take(bid.rank(), named) | take(second_rank, other);
    exists(bid, pool).then(|| naturals | take(Rank::WILD, named + other - naturals.len()))
}
