//! Whatever a bot's process sends, the referee neither panics nor loses count.

use std::convert::Infallible;
use std::time::Duration;

use bscore_arena::protocol::{Answer, Header, Prompt, answer_each, read_reply};
use bscore_arena::wire::Wire;
use bscore_arena::{
    ArenaGame, ChannelError, Event, Failure, FaultKind, Heat, Hooks, Leg, LegResult, Link, Referee,
    Step, TablePlan, Worker,
};
use bscore_core::cheat::{Play, Selection};
use bscore_core::poker::Move;
use bscore_core::{Bid, Random, Seed, cheat, poker};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Three tables of five games.
fn leg<R: ArenaGame>(rules: R::Rules, seed: u128) -> Box<dyn Referee> {
    let seats = R::seats(rules);
    let table = |number: usize| TablePlan {
        seating: (0..seats).map(|seat| (seat + number) % seats).collect(),
        games: 5,
        opener: number % seats,
        deal_seed: Seed::from(seed),
        seat_seeds: vec![0; seats],
        reseed: false,
    };
    Leg::new::<R>(rules, (0..3).map(table).collect(), u64::MAX).unwrap().begin::<R>()
}

fn assert_whole<R: ArenaGame>(rules: R::Rules, result: &LegResult) {
    assert_eq!(result.winners.iter().map(Vec::len).collect::<Vec<_>>(), [5, 5, 5]);
    for (player, counted) in result.players.iter().enumerate() {
        let wins = result.winners.iter().flatten().filter(|&&winner| winner == Some(player as u8));
        assert_eq!((counted.places[0], counted.places.iter().sum()), (wins.count() as u64, 15));
    }
    let readable = result.recordings.iter().filter_map(|game| R::transcript(rules, &game.record));
    assert_eq!(readable.count(), 15);
}

/// The players answer without reading the questions: often out of place, sometimes legally.
fn every_game_ends_and_is_recorded<R: ArenaGame>(
    rules: R::Rules,
    some_move: fn(&mut Random) -> R::Move,
) {
    let some_answer = |random: &mut Random| match random.below(40) {
        0 => Answer::Call,
        1 => Answer::Pass,
        2 => Answer::Fault(FaultKind::ALL[random.below(5) as usize], "".into()),
        3 => Answer::BatchFault(FaultKind::ALL[random.below(5) as usize], "".into()),
        _ => Answer::Move(some_move(random)),
    };
    for seed in 0..200 {
        let (mut referee, mut random) = (leg::<R>(rules, seed), Random::new(Seed::from(seed), 0));
        loop {
            match referee.step() {
                Step::Start(_) => {
                    let Ok(hooks) = Hooks::named(|_| Ok::<_, Infallible>(random.below(6) == 0));
                    referee.start(hooks);
                }
                Step::Ask(_) => {
                    let (questions, mut reply) = (referee.ask(&mut Vec::new()), Vec::new());
                    (0..questions).for_each(|_| some_answer(&mut random).write(&mut reply));
                    referee.take_reply(&reply).unwrap_or_else(|failure| referee.fail(failure));
                }
                Step::Done => break,
            }
        }
        assert_whole::<R>(rules, &referee.finish());
    }
}

/// Calls once in each leg's part of a message, and then changes or cuts what it sends.
struct Garbler(Random, Vec<u8>);

impl Link for Garbler {
    type Error = Infallible;

    fn post(&mut self, message: &[u8]) -> Result<(), Infallible> {
        let Garbler(random, replies) = self;
        answer_each(message, replies, |_, _, reply| {
            Answer::Move(Move::Call).write(reply);
            Ok::<_, Infallible>(())
        })?;
        let place = random.below(replies.len() as u32) as usize;
        match random.below(4) {
            0 => replies.truncate(place),
            1 => replies[place] = random.below(256) as u8,
            2 => replies.push(0),
            _ => {}
        }
        Ok(())
    }

    fn step(&mut self, _: usize) -> Result<Option<&[u8]>, ChannelError> {
        Ok(Some(&self.1))
    }
}

#[test]
fn a_heat_survives_garbled_messages() {
    let rules = poker::Rules::new(2, true).unwrap();
    let Ok(hooks) = Hooks::named(|name| Ok::<_, Infallible>(name == "act"));
    for seed in 0..200 {
        let mut heat = Heat::new(Duration::from_secs(60));
        let number = heat.add(leg::<poker::Game>(rules, seed));
        let mut streams = 0..;
        loop {
            while let Step::Start(_) = heat.referee(number).step() {
                let random = Random::new(Seed::from(seed), streams.next().unwrap());
                heat.start(number, &Worker::shared(Garbler(random, Vec::new())), b"", 0, hooks);
            }
            match heat.run(false) {
                Ok(Event::Failed { leg, failure, .. }) => {
                    heat.fail(leg, failure.unwrap_or_else(Failure::garbled));
                }
                Ok(Event::Ended { .. }) => break,
                other => panic!("{other:?}"),
            }
        }
        assert_whole::<poker::Game>(rules, &heat.remove(number).0.finish());
    }
}

#[test]
fn poker_survives_random_replies() {
    let some_move = |random: &mut Random| {
        Bid::from_index(random.below(400) as usize).map_or(Move::Call, Move::Bid)
    };
    every_game_ends_and_is_recorded::<poker::Game>(poker::Rules::new(4, true).unwrap(), some_move);
}

#[test]
fn cheat_survives_random_replies() {
    let mut rules = cheat::Rules::new(4).unwrap().with_max_plays(12).unwrap();
    rules.no_look = true;
    let some_move = |random: &mut Random| Play {
        selection: Selection::Top(1 + random.below(33) as usize / 8),
        rank: None,
    };
    every_game_ends_and_is_recorded::<cheat::Game>(rules, some_move);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_reply_is_accepted_only_as_it_was_written(bids in prop::collection::vec(0..204usize, 1..9), extra: u8) {
        let answers: Vec<_> = bids.iter().map(|&bid| Answer::Move(Move::Bid(Bid::from_index(bid).unwrap()))).collect();
        let asked = |prompt| vec![Header { prompt, table: 0 }; answers.len()];
        let (mut reply, mut read) = (Vec::new(), Vec::new());
        answers.iter().for_each(|answer| answer.write(&mut reply));

        prop_assert!(read_reply(&reply, &asked(Prompt::Act), &mut read).is_some());
        prop_assert_eq!(&read, &answers);
        prop_assert!(read_reply(&reply, &asked(Prompt::Challenge), &mut read).is_none());
        prop_assert!(read_reply(&reply[..reply.len() - 1], &asked(Prompt::Act), &mut read).is_none());
        reply.push(extra);
        prop_assert!(read_reply(&reply, &asked(Prompt::Act), &mut read).is_none());
    }
}
