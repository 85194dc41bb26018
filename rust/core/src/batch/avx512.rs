//! The existence test for 64 pools at once, by the method of [`super::avx2`].
//!
//! VBMI's shuffles reach across a whole vector and ignore the top two bits of an index, which
//! saves a third of the steps.

use std::arch::x86_64::*;
use std::array::from_fn;
use std::mem::transmute;

use super::simd::prefetch_next_page;
use crate::bid::groups_of;
use crate::{Bid, Cards};

const LANES: usize = 64;

/// A vector with an entry for each index, for [`look_up`].
macro_rules! table {
    ($index:ident => $entry:expr) => {
        const {
            let (mut table, mut $index) = ([0; LANES], 0u64);
            while $index < LANES as u64 {
                table[$index as usize] = $entry as u8;
                $index += 1;
            }
            // SAFETY: both types are 64 plain bytes.
            unsafe { transmute::<[u8; LANES], __m512i>(table) }
        }
    };
}

/// Judges the bids that fill whole vectors, and says how many; `None` if an item is out of range.
#[target_feature(enable = "avx512vbmi")]
pub(super) fn exists<T: From<bool>>(bids: &[u64], pools: &[u64], out: &mut [T]) -> Option<usize> {
    let (mut all_bids, mut all_pools, mut highest_bid) = (each(0), each(0), each(0));
    let inputs = bids.as_chunks().0.iter().zip(pools.as_chunks().0);
    for ((bids, pools), out) in inputs.zip(out.as_chunks_mut::<LANES>().0) {
        let (bids, pools) = (load(bids), load(pools));
        all_bids = bids.into_iter().fold(all_bids, |all, row| _mm512_or_si512(all, row));
        all_pools = pools.into_iter().fold(all_pools, |all, row| _mm512_or_si512(all, row));
        let [bids, ..] = transpose(bids);
        highest_bid = _mm512_max_epu8(highest_bid, bids);
        let held = holds(bids, transpose(pools));
        out.iter_mut().zip(held).for_each(|(out, held)| *out = (held != 0).into());
    }
    let within =
        |words, bits: u64| _mm512_test_epi64_mask(words, _mm512_set1_epi64(!bits as i64)) == 0;
    let on_the_ladder = _mm512_cmpge_epu8_mask(highest_bid, each(Bid::COUNT as u8)) == 0;
    (within(all_bids, 0xFF) && on_the_ladder && within(all_pools, Cards::DECK.0))
        .then_some(out.len() / LANES * LANES)
}

#[inline]
#[target_feature(enable = "avx512vbmi")]
fn holds(bids: __m512i, pools: [__m512i; 8]) -> [u8; LANES] {
    let (rank, named, other) = terms(bids);
    let lower = |bytes| look_up(table!(suits => (suits & 0xF).count_ones()), bytes);
    let longest = |bytes| _mm512_max_epu8(lower(bytes), lower(_mm512_srli_epi16::<4>(bytes)));
    // Each byte holds two ranks. The last byte is empty.
    let [mut ranks @ .., _] = pools;
    let wilds = lower(ranks[0]);
    ranks[0] = _mm512_andnot_si512(each(0xF), ranks[0]);
    let (mut own_cards, mut longest_other) = (each(0), each(0));
    for (place, cards) in ranks.into_iter().enumerate() {
        // The table gives this byte's two ranks their nibbles. It starts at Three, like `rank`.
        let nibbles = 0xF00F_u128 << (16 * place) >> 8;
        let nibbles = _mm512_set4_epi64(0, 0, (nibbles >> 64) as i64, nibbles as i64);
        let own = _mm512_and_si512(cards, look_up(nibbles, rank));
        own_cards = _mm512_or_si512(own_cards, own);
        longest_other = _mm512_max_epu8(longest_other, longest(_mm512_xor_si512(cards, own)));
    }
    let of_rank = longest(own_cards);
    let missing =
        _mm512_add_epi8(_mm512_subs_epu8(named, of_rank), _mm512_subs_epu8(other, longest_other));
    let held = _mm512_maskz_mov_epi8(_mm512_cmple_epu8_mask(missing, wilds), each(1));
    // SAFETY: both types are 64 plain bytes.
    unsafe { transmute(held) }
}

/// Each bid's rank, counting from Three, and its two groups.
#[inline]
#[target_feature(enable = "avx512vbmi")]
fn terms(bids: __m512i) -> (__m512i, __m512i, __m512i) {
    // A quarter of a bid's index is small enough for a table, and still tells the rung.
    const PER_RUNG: u64 = Bid::RANKS as u64 / 4;
    let quarters = _mm512_srli_epi16::<2>(bids);
    let first_of_rung = look_up(table!(quarter => quarter / PER_RUNG * PER_RUNG * 4), quarters);
    (
        _mm512_sub_epi8(bids, first_of_rung),
        look_up(table!(quarter => groups_of(quarter / PER_RUNG).0), quarters),
        look_up(table!(quarter => groups_of(quarter / PER_RUNG).1), quarters),
    )
}

#[inline]
fn load(words: &[u64; LANES]) -> [__m512i; 8] {
    prefetch_next_page(words);
    // SAFETY: both types are 512 plain bytes.
    unsafe { transmute(*words) }
}

/// Vector `n` gets byte `n` of every word.
#[inline]
#[target_feature(enable = "avx512vbmi")]
fn transpose(mut rows: [__m512i; 8]) -> [__m512i; 8] {
    let even_and_odd = [table!(index => 2 * index), table!(index => 2 * index + 1)];
    for _ in 0..3 {
        rows = from_fn(|row| {
            let (left, right) = (rows[row % 4 * 2], rows[row % 4 * 2 + 1]);
            _mm512_permutex2var_epi8(left, even_and_odd[row / 4], right)
        });
    }
    rows
}

/// The table's entry at the low six bits of each index.
#[inline]
#[target_feature(enable = "avx512vbmi")]
fn look_up(table: __m512i, indices: __m512i) -> __m512i {
    _mm512_permutexvar_epi8(indices, table)
}

#[inline]
#[target_feature(enable = "avx512vbmi")]
fn each(byte: u8) -> __m512i {
    _mm512_set1_epi8(byte as i8)
}
