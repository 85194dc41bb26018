//! The evaluator's short cuts, against their plain definitions.

use bscore_core::{
    Bid, Card, Cards, Chances, Deck, Rank, Seed, best_bid, chance, exists, true_bids, witness,
};

/// Hands of every size, `each` of them.
fn hands(each: usize) -> impl Iterator<Item = Cards> {
    let mut deck = Deck::new(Seed::from(1));
    (0..(Card::COUNT + 1) * each).map(move |hand| deck.shuffled().take(hand / each).collect())
}

/// Calls `visit` with every set of `size` of these cards, each joined to `held`.
fn each_pool(held: Cards, cards: &[Card], size: usize, visit: &mut impl FnMut(Cards)) {
    if size == 0 {
        return visit(held);
    }
    for (place, &card) in cards.iter().enumerate() {
        each_pool(held | card.into(), &cards[place + 1..], size - 1, visit);
    }
}

#[test]
fn five_card_hands_match_the_published_counts_for_deuces_wild() {
    let rungs = ["five of a kind", "quad", "full house"].map(|name| name.parse().unwrap());
    let mut counts = [0; 3];
    each_pool(Cards::EMPTY, &Card::ALL, 5, &mut |pool| {
        let has = |rung| {
            let mut bids = Rank::ALL.into_iter().filter_map(|rank| Bid::new(rung, rank));
            bids.any(|bid| exists(bid, pool))
        };
        if let Some(best) = rungs.into_iter().position(has) {
            counts[best] += 1;
        }
    });
    assert_eq!((counts[0], counts[2]), (672, 12_672));
}

#[test]
fn a_bid_exists_if_the_wilds_cover_what_both_groups_lack() {
    for pool in hands(40) {
        for bid in Bid::all() {
            let lack = |size: u8, rank| usize::from(size).saturating_sub(pool.count(rank));
            let (named, other) = bid.rung().groups();
            let covered = Rank::ALL[1..].iter().any(|&second| {
                second != bid.rank()
                    && lack(named, bid.rank()) + lack(other, second) <= pool.wilds()
            });
            assert_eq!(exists(bid, pool), covered, "{bid} in {pool}");
        }
    }
}

#[test]
fn the_best_bid_is_the_last_true_one() {
    let check = &mut |pool| assert_eq!(best_bid(pool), true_bids(pool).next_back(), "{pool}");
    // Every pool of wilds, threes, fours and fives has every pair of group sizes.
    (0..1 << 16).filter_map(Cards::from_mask).chain(hands(200)).for_each(check);
}

#[test]
fn a_witness_is_just_the_cards_claimed_with_the_fewest_wilds() {
    for pool in hands(10) {
        for bid in Bid::all() {
            let Some(cards) = witness(bid, pool) else {
                assert!(!exists(bid, pool));
                continue;
            };
            let (named, other) = bid.rung().groups();
            assert!(cards.is_subset(pool) && exists(bid, cards));
            assert_eq!(cards.len(), usize::from(named + other));
            let wilds = Cards::of_rank(Rank::WILD);
            let fewer: Cards = (cards & wilds).iter().skip(1).collect();
            assert!(cards.wilds() == 0 || !exists(bid, (pool - wilds) | fewer), "{bid} in {pool}");
        }
    }
}

#[test]
fn a_chance_is_the_share_of_all_pools() {
    for hand in hands(2) {
        let rest: Vec<Card> = (Cards::DECK - hand).iter().collect();
        for unknown in (0..=rest.len()).filter(|&n| n <= 2 || n + 2 >= rest.len()) {
            let (mut hits, mut pools) = ([0.0; Bid::COUNT], 0.0);
            // Near the end of the deck it is quicker to choose the cards left out.
            let inverted = unknown > 2;
            let size = if inverted { rest.len() - unknown } else { unknown };
            each_pool(Cards::EMPTY, &rest, size, &mut |cards| {
                pools += 1.0;
                let pool = if inverted { Cards::DECK - cards } else { hand | cards };
                true_bids(pool).for_each(|bid| hits[bid.index()] += 1.0);
            });
            let chances = Chances::new(hand, unknown).unwrap();
            for bid in Bid::all() {
                assert_eq!(chance(bid, hand, unknown), Ok(hits[bid.index()] / pools));
                assert_eq!(chances.of(bid), hits[bid.index()] / pools);
            }
        }
        assert_eq!(Chances::new(hand, rest.len() + 1).unwrap_err().left, rest.len());
    }
}

#[test]
fn the_safest_raise_is_the_likeliest_and_then_the_highest() {
    for (number, hand) in hands(8).enumerate() {
        let chances = Chances::new(hand, number * 3 % (Card::COUNT + 1 - hand.len())).unwrap();
        for floor in Bid::all().map(Some).chain([None]) {
            let plain = Bid::above(floor).max_by(|&a, &b| chances.of(a).total_cmp(&chances.of(b)));
            assert_eq!(chances.safest_above(floor), plain, "{hand} above {floor:?}");
        }
    }
}
