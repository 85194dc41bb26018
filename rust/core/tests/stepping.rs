//! What the answers of a step come to.

use bscore_core::cheat::{Play, Selection};
use bscore_core::poker::Move;
use bscore_core::{Answers, CallerOrder, CardGame, Deck, Resolution, Seat, Seed, cheat, poker};

fn seat(index: usize) -> Seat {
    Seat::from_index(index).unwrap()
}

/// Seat 1 has bid at a table of four. Seat 2 calls in turn, and seats 0 and 3 out of turn.
fn three_callers() -> (poker::Game, Answers<poker::Game>) {
    let rules = poker::Rules::new(4, true).unwrap();
    let mut game = poker::Game::start(rules, seat(1), Deck::new(Seed::from(1)));
    game.bid("Pair Nines".parse().unwrap()).unwrap();
    let mut answers = Answers::NONE;
    answers.add_move(seat(2), Move::Call);
    answers.add_call(seat(0));
    answers.add_call(seat(3));
    (game, answers)
}

#[test]
fn a_lot_counts_callers_in_the_order_given() {
    let (game, answers) = three_callers();
    for (order, callers) in [(CallerOrder::BySeat, [0, 2, 3]), (CallerOrder::TurnFirst, [2, 0, 3])]
    {
        let drawn = [0, 1, 2].map(|lot| game.resolve(&answers, order, |_| lot));
        assert_eq!(drawn, callers.map(|caller| Some(Resolution::Call(seat(caller)))));
    }
}

#[test]
fn a_forfeit_in_poker_voids_the_step() {
    let (mut game, mut answers) = three_callers();
    game.forfeit_in_step(seat(0).into(), &mut answers).unwrap();
    assert_eq!(game.resolve(&answers, CallerOrder::BySeat, |_| unreachable!()), None);
}

#[test]
fn a_forfeit_in_cheat_leaves_the_other_call_and_no_lot_is_drawn() {
    let mut rules = cheat::Rules::new(4).unwrap();
    rules.no_look = true;
    let mut game = cheat::Game::start(rules, seat(0), Deck::new(Seed::from(1)));
    game.play(Play { selection: Selection::Top(1), rank: None }).unwrap();
    let mut answers = Answers::NONE;
    answers.add_call(seat(1));
    answers.add_call(seat(2));
    game.forfeit_in_step(seat(1).into(), &mut answers).unwrap();
    let resolution = game.resolve(&answers, CallerOrder::BySeat, |_| unreachable!());
    assert_eq!(resolution, Some(Resolution::Call(seat(2))));
}
