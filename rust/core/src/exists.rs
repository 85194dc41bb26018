//! Whether a bid is true of a pool, with twos wild.

use crate::cards::ranks_with;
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
    let (named, other) = bid.rung().groups();
    holds(pool.counts(), 4 * bid.rank().index() as u64, named.into(), other.into())
}

/// The existence test, without a branch. `shift` finds the named rank's nibble in `counts`.
#[inline(always)]
pub(crate) fn holds(counts: u64, shift: u64, named: u64, other: u64) -> bool {
    let wilds = counts & 0xF;
    let wilds_spent = named.saturating_sub(counts >> shift & 0xF);
    let naturals_needed = other.saturating_sub(wilds.saturating_sub(wilds_spent));
    let other_ranks = counts & !(0xF << shift | 0xF);
    (wilds_spent <= wilds) & (ranks_with(other_ranks, naturals_needed) != 0)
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
pub fn best_bid(pool: Cards) -> Option<Bid> {
    let size = pool.len();
    Rung::all()
        .rev()
        .filter(|rung| usize::from(rung.groups().0 + rung.groups().1) <= size)
        .flat_map(|rung| Rank::ALL.into_iter().rev().filter_map(move |rank| Bid::new(rung, rank)))
        .find(|&bid| exists(bid, pool))
}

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
