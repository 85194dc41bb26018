//! The existence test for 32 pools at once, a byte each.
//!
//! AVX2 lacks most operations on whole words, so the compiler's own vectors take over twice as
//! long. This turns the masks on their side and looks up by byte shuffles, which it never does.

use std::arch::x86_64::*;
use std::array::from_fn;

use crate::bid::groups_of;
use crate::{Bid, Cards};

const LANES: usize = 32;

/// A table of 16 bytes for [`look_up`].
macro_rules! table {
    ($index:ident => $entry:expr) => {
        const {
            let (mut table, mut $index) = ([0; 16], 0u64);
            while $index < 16 {
                table[$index as usize] = $entry as u8;
                $index += 1;
            }
            u128::from_le_bytes(table)
        }
    };
}

/// Judges the bids that fill whole vectors, and says how many; `None` if an item is out of range.
#[target_feature(enable = "avx2")]
pub(super) fn exists<T: From<bool>>(bids: &[u64], pools: &[u64], out: &mut [T]) -> Option<usize> {
    let (mut all_bids, mut all_pools, mut highest_bid) = (each(0), each(0), each(0));
    let inputs = bids.as_chunks().0.iter().zip(pools.as_chunks().0);
    for ((bids, pools), out) in inputs.zip(out.as_chunks_mut::<LANES>().0) {
        let (bids, pools) = (load(bids), load(pools));
        all_bids = bids.into_iter().fold(all_bids, |all, row| _mm256_or_si256(all, row));
        all_pools = pools.into_iter().fold(all_pools, |all, row| _mm256_or_si256(all, row));
        let bids = narrow(bids);
        highest_bid = _mm256_max_epu8(highest_bid, bids);
        let held = holds(bids, transpose(pools));
        out.iter_mut().zip(held).for_each(|(out, held)| *out = (held != 0).into());
    }
    let within =
        |words, bits: u64| _mm256_testz_si256(words, _mm256_set1_epi64x(!bits as i64)) == 1;
    let past_the_ladder = _mm256_subs_epu8(highest_bid, each(Bid::COUNT as u8 - 1));
    (within(all_bids, 0xFF) && within(past_the_ladder, 0) && within(all_pools, Cards::DECK.0))
        .then_some(out.len() / LANES * LANES)
}

#[inline]
#[target_feature(enable = "avx2")]
fn holds(bids: __m256i, pools: [__m256i; 8]) -> [u8; LANES] {
    let (rank, named, other) = terms(bids);
    let counts =
        |bytes| nibbles(bytes).map(|suits| look_up(table!(suits => suits.count_ones()), suits));
    let longest = |bytes| {
        let [lower, higher] = counts(bytes);
        _mm256_max_epu8(lower, higher)
    };
    // Each byte holds two ranks. The last byte is empty.
    let [mut ranks @ .., _] = pools;
    let wilds = counts(ranks[0])[0];
    ranks[0] = _mm256_andnot_si256(each(0xF), ranks[0]);
    let (mut own_cards, mut longest_other) = (each(0), each(0));
    for (place, cards) in ranks.into_iter().enumerate() {
        // The table gives this byte's two ranks their nibbles. It starts at Three, like `rank`.
        let own = _mm256_and_si256(cards, look_up(0xF00F << (16 * place) >> 8, rank));
        own_cards = _mm256_or_si256(own_cards, own);
        longest_other = _mm256_max_epu8(longest_other, longest(_mm256_xor_si256(cards, own)));
    }
    let of_rank = longest(own_cards);
    let missing =
        _mm256_add_epi8(_mm256_subs_epu8(named, of_rank), _mm256_subs_epu8(other, longest_other));
    let held = _mm256_andnot_si256(_mm256_cmpgt_epi8(missing, wilds), each(1));
    // SAFETY: both types are 32 plain bytes.
    unsafe { std::mem::transmute(held) }
}

/// Each bid's rank, counting from Three, and its two groups.
#[inline]
#[target_feature(enable = "avx2")]
fn terms(bids: __m256i) -> (__m256i, __m256i, __m256i) {
    const RANKS: u64 = Bid::RANKS as u64;
    // Long division by 12, a nibble at a time. `carry` is -1 or 0.
    let [low, high] = nibbles(bids);
    let rest = _mm256_add_epi8(look_up(table!(high => 16 * high % RANKS), high), low);
    let carry = _mm256_cmpgt_epi8(rest, each(RANKS as u8 - 1));
    let rank = _mm256_sub_epi8(rest, _mm256_and_si256(carry, each(RANKS as u8)));
    // A table has room for the rungs from the second on. The first looks up -1, and so zeros.
    let rung_below = look_up(table!(high => (16 * high / RANKS).wrapping_sub(1)), high);
    let rung_below = _mm256_sub_epi8(rung_below, carry);
    const { assert!(matches!(groups_of(0), (1, 0))) };
    let named = look_up(table!(below => groups_of(below + 1).0 - 1), rung_below);
    let other = look_up(table!(below => groups_of(below + 1).1), rung_below);
    (rank, _mm256_add_epi8(named, each(1)), other)
}

/// Shuffles keep to their half of a vector, so each half takes 16 of the words.
#[inline]
#[target_feature(enable = "avx2")]
fn load(words: &[u64; LANES]) -> [__m256i; 8] {
    let pair = |first: usize| words[first..first + 2].as_ptr().cast();
    // SAFETY: each pointer is to two words, and these loads need no alignment.
    from_fn(|row| unsafe { _mm256_loadu2_m128i(pair(16 + 2 * row), pair(2 * row)) })
}

/// Each word as a byte, which it must fit in.
#[inline]
#[target_feature(enable = "avx2")]
fn narrow(rows: [__m256i; 8]) -> __m256i {
    let quarter = |first: usize| _mm256_packus_epi32(rows[first], rows[first + 1]);
    let half = |first| _mm256_packus_epi32(quarter(first), quarter(first + 2));
    _mm256_packus_epi16(half(0), half(4))
}

/// Vector `n` gets byte `n` of every word.
#[inline]
#[target_feature(enable = "avx2")]
fn transpose(mut rows: [__m256i; 8]) -> [__m256i; 8] {
    for _ in 0..4 {
        rows = from_fn(|row| match (rows[row / 2], rows[row / 2 + 4]) {
            (left, right) if row % 2 == 0 => _mm256_unpacklo_epi8(left, right),
            (left, right) => _mm256_unpackhi_epi8(left, right),
        });
    }
    rows
}

/// Each byte's low nibble, and its high one.
#[inline]
#[target_feature(enable = "avx2")]
fn nibbles(bytes: __m256i) -> [__m256i; 2] {
    [_mm256_and_si256(bytes, each(0xF)), _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), each(0xF))]
}

/// The table's entry at each index, or 0 for a negative one.
#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: u128, indices: __m256i) -> __m256i {
    let (high, low) = ((table >> 64) as i64, table as i64);
    _mm256_shuffle_epi8(_mm256_set_epi64x(high, low, high, low), indices)
}

#[inline]
#[target_feature(enable = "avx2")]
fn each(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}
