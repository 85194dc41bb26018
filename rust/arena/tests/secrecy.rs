//! Two states that differ only in hidden cards send a seat identical bytes.

use bscore_arena::ArenaGame;
use bscore_core::cheat::{Play, Selection};
use bscore_core::{Card, Cards, Deck, Rank, Seat, Seed, cheat, poker};

const ME: Seat = Seat::from_index(0).unwrap();
const OPENER: Seat = Seat::from_index(1).unwrap();

fn sent_to_me(game: &impl ArenaGame) -> Vec<u8> {
    let mut bytes = Vec::new();
    game.write_view(ME, &mut Default::default(), &mut bytes);
    bytes
}

/// Three hands of five. `mine` fixes the first, and `theirs` the others.
fn hands(mine: u128, theirs: u128) -> Vec<Vec<Card>> {
    let my_hand: Vec<_> = Deck::new(Seed::from(mine)).shuffled().take(5).collect();
    let mut deck = Deck::new(Seed::from(theirs));
    let mut rest = deck.shuffled().filter(|card| !my_hand.contains(card));
    vec![my_hand.clone(), rest.by_ref().take(5).collect(), rest.take(5).collect()]
}

fn poker_after_two_bids(mine: u128, theirs: u128) -> Vec<u8> {
    let hands: Vec<Cards> = hands(mine, theirs).into_iter().map(Cards::from_iter).collect();
    let (rules, deck) = (poker::Rules::new(3, true).unwrap(), Deck::new(Seed::from(theirs)));
    let mut game = poker::Game::with_hands(rules, OPENER, deck, &hands).unwrap();
    game.bid("Pair Nines".parse().unwrap()).unwrap();
    game.bid("Triple Kings".parse().unwrap()).unwrap();
    sent_to_me(&game)
}

fn cheat_after_four_plays(no_look: bool, mine: u128, theirs: u128) -> Vec<u8> {
    let mut rules = cheat::Rules::new(3).unwrap();
    rules.no_look = no_look;
    let mut game = cheat::Game::with_hands(rules, OPENER, &hands(mine, theirs)).unwrap();
    for _ in 0..4 {
        let cards = game.ordered_hand(game.turn().unwrap()).take(2).collect();
        let selection = if no_look { Selection::Top(2) } else { Selection::Cards(cards) };
        game.play(Play { selection, rank: None }).unwrap();
        game.accept().unwrap();
    }
    sent_to_me(&game)
}

#[test]
fn poker_sends_my_hand_and_no_other() {
    for theirs in 2..100 {
        assert_eq!(poker_after_two_bids(0, 1), poker_after_two_bids(0, theirs));
        assert_ne!(poker_after_two_bids(0, 1), poker_after_two_bids(theirs, 1));
    }
}

#[test]
fn cheat_sends_my_cards_and_no_others() {
    for theirs in 2..100 {
        assert_eq!(cheat_after_four_plays(false, 0, 1), cheat_after_four_plays(false, 0, theirs));
        assert_ne!(cheat_after_four_plays(false, 0, 1), cheat_after_four_plays(false, theirs, 1));
    }
}

#[test]
fn no_look_sends_not_even_my_own() {
    for seed in 2..100 {
        assert_eq!(
            cheat_after_four_plays(true, 0, 1),
            cheat_after_four_plays(true, seed, seed + 100)
        );
    }
}

#[test]
fn a_reveal_shows_only_the_called_play() {
    let after_a_call = |buried: &str, kept: &str| {
        let hand = |text: &str| text.split(' ').map(|card| card.parse().unwrap()).collect();
        let dealt = [hand("3c 4c"), hand(&format!("{buried} {kept}")), hand("9h 9s")];
        let rules = cheat::Rules::new(3).unwrap();
        let mut game = cheat::Game::with_hands(rules, OPENER, &dealt).unwrap();
        let play =
            |cards: &str| Play { selection: Selection::Cards(cards.parse().unwrap()), rank: None };
        game.play(play(buried)).unwrap();
        game.accept().unwrap();
        game.play(play("9h")).unwrap();
        assert_eq!(game.call(ME).unwrap().claim.rank, Rank::Two);
        sent_to_me(&game)
    };
    assert_eq!(after_a_call("Ad", "Kd"), after_a_call("Kd", "Ad"));
}
