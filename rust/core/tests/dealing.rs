//! What a seed promises. tests/library/test_dealing.py checks that deals are uniform.

use bscore_core::{Cards, Deck, Random, Seed, batch};

#[test]
fn a_resumed_generator_carries_on_from_any_place() {
    let mut random = Random::new(Seed::from(5), 3);
    for _ in 0..200 {
        let (seed, stream, place) = random.state();
        assert_eq!(Random::resume(seed, stream, place).below(1 << 30), random.below(1 << 30));
    }
}

#[test]
fn a_bound_that_divides_the_words_unevenly_is_still_fair() {
    // Without rejection, half of these numbers would be multiples of three.
    let mut random = Random::new(Seed::from(1), 0);
    let multiples = (0..30_000).filter(|_| random.below(3 << 30).is_multiple_of(3)).count();
    assert!((9_700..10_300).contains(&multiples), "{multiples}");
}

#[test]
fn a_refused_deal_leaves_the_deck_as_it_was() {
    let mut deck = Deck::new(Seed::from(1));
    assert!(deck.deal([52, 1]).is_err() && deck.deal([usize::MAX, 2]).is_err());
    assert!(deck.shuffled().eq(Deck::new(Seed::from(1)).shuffled()));
}

#[test]
fn a_batch_is_the_same_however_it_is_cut() {
    let mut whole = [0; 1000];
    batch::deal(Seed::from(1), 12, 0, &mut whole).unwrap();
    assert!(whole.iter().all(|&mask| Cards::from_mask(mask).unwrap().len() == 12));
    for length in [1, 100, 256, 257, 999] {
        let mut pieces = [0; 1000];
        for (number, piece) in pieces.chunks_mut(length).enumerate() {
            batch::deal(Seed::from(1), 12, number * length, piece).unwrap();
        }
        assert_eq!(pieces, whole);
    }
}
