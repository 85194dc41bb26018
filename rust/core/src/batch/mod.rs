//! The evaluator over slices of plain numbers: pools as masks, bids as indices.
//!
//! Each function uses the widest vector instructions that the processor has, on the
//! calling thread. All slices of a call must be equally long, or it panics.
//!
//! ```
//! use bscore_core::{Bid, Seed, batch};
//!
//! let (mut pools, mut held) = ([0; 1000], [false; 1000]);
//! batch::deal(Seed::from(1), 12, 0, &mut pools)?;
//! let bid: Bid = "Pair Kings".parse()?;
//! batch::exists(&[bid.index() as u64; 1000], &pools, &mut held)?;
//! assert!(held.contains(&true) && held.contains(&false));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod simd;

use crate::exists::{best_bid_at, exists_at};
use crate::{Bid, Card, Cards, NotEnoughCards, Random, Seed};
pub use simd::with_widest;
use simd::{Simd, prefetch_next_page};

/// A bid off the ladder, a mask with bits above 51, or more unknown cards than are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("item {position} of the batch is out of range")]
pub struct OutOfRange {
    /// The first item at fault.
    pub position: usize,
}

/// Writes whether each bid is true of its pool, as a `bool` or as a number.
pub fn exists<T: From<bool>>(bids: &[u64], pools: &[u64], out: &mut [T]) -> Result<(), OutOfRange> {
    exists_with(Simd::widest(), bids, pools, out)
}

/// Writes the index of each pool's highest true bid, or -1 for no cards.
pub fn best_bid(pools: &[u64], out: &mut [i16]) -> Result<(), OutOfRange> {
    best_bid_with(Simd::widest(), pools, out)
}

/// Writes the chance that each bid is true of its hand plus so many unknown cards, none of which
/// is among its excluded ones. A card cannot be both held and excluded.
pub fn chance(
    [bids, hands, unknown, excluded]: [&[u64]; 4],
    out: &mut [f64],
) -> Result<(), OutOfRange> {
    assert_eq!([bids, hands, unknown, excluded].map(<[u64]>::len), [out.len(); 4]);
    let one = |item: usize| {
        let bid = Bid::from_index(bids[item].try_into().ok()?)?;
        let hand = Cards::from_mask(hands[item])?;
        let excluded = Cards::from_mask(excluded[item]).filter(|&out| (out & hand).is_empty())?;
        crate::chance_without(excluded, bid, hand, unknown[item].try_into().ok()?).ok()
    };
    for (position, out) in out.iter_mut().enumerate() {
        *out = one(position).ok_or(OutOfRange { position })?;
    }
    Ok(())
}

/// Writes pools of `size` cards, each from a fresh deck.
///
/// A seed fixes an endless series of pools, and `out` gets those from number `first`
/// on. So threads can share out a batch in any way and deal the same cards.
pub fn deal(seed: Seed, size: usize, first: usize, out: &mut [u64]) -> Result<(), NotEnoughCards> {
    deal_without(Cards::EMPTY, seed, size, first, out)
}

/// [`deal`], from decks that lack the `excluded` cards.
pub fn deal_without(
    excluded: Cards,
    seed: Seed,
    size: usize,
    first: usize,
    out: &mut [u64],
) -> Result<(), NotEnoughCards> {
    NotEnoughCards::check(size, Card::COUNT - excluded.len())?;
    deal_with(Simd::widest(), excluded, seed, size, first, out);
    Ok(())
}

fn exists_with<T: From<bool>>(
    simd: Simd,
    bids: &[u64],
    pools: &[u64],
    out: &mut [T],
) -> Result<(), OutOfRange> {
    assert_eq!([bids.len(), pools.len()], [out.len(); 2]);
    let done = simd.exists_by_shuffles(bids, pools, out).unwrap_or(0);
    let faults = simd.run(
        #[inline(always)]
        || {
            let (bid_runs, last_bids) = bids[done..].as_chunks::<64>();
            let (pool_runs, last_pools) = pools[done..].as_chunks::<64>();
            let (out_runs, last_out) = out[done..].as_chunks_mut::<64>();
            let mut faults = exists_run(last_bids, last_pools, last_out);
            for ((bids, pools), out) in bid_runs.iter().zip(pool_runs).zip(out_runs) {
                prefetch_next_page(bids);
                prefetch_next_page(pools);
                faults |= exists_run(bids, pools, out);
            }
            faults
        },
    );
    let each = bids.iter().zip(pools).map(|(&bid, &pool)| spilt(bid) >> 8 | mask_fault(pool));
    first_fault(faults, each)
}

/// Returns zero if all is in range. A loop that stopped at a fault would not be vectorised.
#[inline(always)]
fn exists_run<T: From<bool>>(bids: &[u64], pools: &[u64], out: &mut [T]) -> u64 {
    let (mut all_bids, mut all_pools) = (0, 0);
    for ((&bid, &pool), out) in bids.iter().zip(pools).zip(out) {
        all_bids |= spilt(bid);
        all_pools |= pool;
        *out = exists_at(bid, pool).into();
    }
    all_bids >> 8 | mask_fault(all_pools)
}

fn best_bid_with(simd: Simd, pools: &[u64], out: &mut [i16]) -> Result<(), OutOfRange> {
    assert_eq!(pools.len(), out.len());
    let faults = simd.run(
        #[inline(always)]
        || {
            let mut faults = 0;
            for (&pool, out) in pools.iter().zip(out) {
                faults |= mask_fault(pool);
                *out = best_bid_at(pool) as i16 | -i16::from(pool == 0);
            }
            faults
        },
    );
    first_fault(faults, pools.iter().copied().map(mask_fault))
}

/// Fits in a byte only for the index of a bid.
#[inline(always)]
fn spilt(bid: u64) -> u64 {
    bid | bid.wrapping_add(256 - Bid::COUNT as u64)
}

/// Zero for a mask of cards.
#[inline(always)]
fn mask_fault(mask: u64) -> u64 {
    mask & !Cards::DECK.0
}

fn first_fault(all: u64, mut each: impl Iterator<Item = u64>) -> Result<(), OutOfRange> {
    let position = if all == 0 { None } else { each.position(|fault| fault != 0) };
    position.map_or(Ok(()), |position| Err(OutOfRange { position }))
}

/// The pools that are dealt side by side from one random stream.
const BLOCK: usize = 256;

fn deal_with(
    simd: Simd,
    excluded: Cards,
    seed: Seed,
    size: usize,
    mut first: usize,
    mut out: &mut [u64],
) {
    while !out.is_empty() {
        // Streams count down from the top, away from those of a `Deck` with the same seed.
        let mut random = Random::new(seed, u64::MAX - (first / BLOCK) as u64);
        let block = simd.run(
            #[inline(always)]
            || deal_block(&mut random, excluded, size),
        );
        let wanted = &block[first % BLOCK..];
        let (head, rest) = out.split_at_mut(wanted.len().min(out.len()));
        head.copy_from_slice(&wanted[..head.len()]);
        (first, out) = (first.wrapping_add(head.len()), rest);
    }
}

/// Floyd's sampling, which needs no array of cards: pick among the cards up to `last`,
/// and take `last` itself in place of a card already held.
#[inline(always)]
fn deal_block(random: &mut Random, excluded: Cards, size: usize) -> [u64; BLOCK] {
    let mut pools = [0; BLOCK];
    let left = Card::COUNT - excluded.len();
    for last in left - size..left {
        let picks = random.many_below::<BLOCK>(last as u32 + 1);
        for (pool, &pick) in pools.iter_mut().zip(&picks) {
            *pool |= 1 << pick | (*pool >> pick & 1) << last;
        }
    }
    // So far the cards are numbered as if the excluded ones did not exist. Each opens a gap.
    for card in excluded.iter() {
        let from_card_up = u64::MAX << card.index();
        pools.iter_mut().for_each(|pool| *pool += *pool & from_card_up);
    }
    pools
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pools(simd: Simd) -> Vec<u64> {
        let mut pools = vec![0; 53 * 1001];
        for (size, pools) in pools.chunks_mut(1001).enumerate() {
            deal_with(simd, Cards::EMPTY, Seed::from(size as u128), size, 7, pools);
        }
        pools
    }

    #[test]
    fn every_instruction_set_deals_the_same_pools() {
        for simd in Simd::available() {
            assert!(pools(simd) == pools(Simd::PORTABLE), "{simd:?}");
        }
    }

    #[test]
    fn every_instruction_set_agrees_with_single_calls() {
        let pools = pools(Simd::PORTABLE);
        let bids: Vec<u64> = (0..Bid::COUNT as u64).cycle().take(pools.len()).collect();
        for simd in Simd::available() {
            let (mut held, mut best) = (vec![false; pools.len()], vec![0; pools.len()]);
            exists_with(simd, &bids, &pools, &mut held).unwrap();
            best_bid_with(simd, &pools, &mut best).unwrap();
            for (item, pool) in pools.iter().copied().map(Cards).enumerate() {
                assert_eq!(held[item], crate::exists(Bid(bids[item] as u8), pool), "{simd:?}");
                assert_eq!(best[item], crate::best_bid(pool).map_or(-1, |bid| bid.0.into()));
            }
        }
    }

    #[test]
    fn every_instruction_set_judges_every_bid_alike() {
        let pools = pools(Simd::PORTABLE);
        for bid in 0..Bid::COUNT as u64 {
            let judge = |simd| {
                let mut held = vec![false; pools.len()];
                exists_with(simd, &vec![bid; pools.len()], &pools, &mut held).unwrap();
                held
            };
            let portable = judge(Simd::PORTABLE);
            assert!(Simd::available().skip(1).all(|simd| judge(simd) == portable), "{bid}");
        }
    }

    #[test]
    fn every_instruction_set_finds_the_first_fault() {
        let faults = [(204, 0), (255, 0), (256, 0), (u64::MAX, 0), (0, 1 << 52), (203, u64::MAX)];
        for simd in Simd::available() {
            for (position, (bid, pool)) in (0..100).flat_map(|at| faults.map(|fault| (at, fault))) {
                let (mut bids, mut pools) = ([203; 100], [Cards::DECK.0; 100]);
                (bids[position], pools[position]) = (bid, pool);
                (bids[99], pools[99]) = (bid, pool);
                let refusal = Err(OutOfRange { position });
                assert_eq!(exists_with(simd, &bids, &pools, &mut [false; 100]), refusal);
                let best = best_bid_with(simd, &pools, &mut [0; 100]);
                assert_eq!(best, if pool == 0 { Ok(()) } else { refusal });
            }
        }
    }
}
