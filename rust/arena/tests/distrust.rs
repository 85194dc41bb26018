//! Whatever a bot's process sends, the referee neither panics nor loses count.

use std::convert::Infallible;
use std::sync::atomic::AtomicU64;

use bscore_arena::protocol::{Answer, Header, Prompt, read_reply};
use bscore_arena::wire::Wire;
use bscore_arena::{ArenaGame, FaultKind, Hooks, Leg, Player, PlayerError, TablePlan, play};
use bscore_core::cheat::{Play, Selection};
use bscore_core::poker::Move;
use bscore_core::{Bid, Random, Seed, cheat, poker};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Answers at random without reading the questions: often out of place, sometimes legal.
struct RandomPlayer<M> {
    random: Random,
    some_move: fn(&mut Random) -> M,
    reply: Vec<u8>,
}

impl<M: Wire> Player for RandomPlayer<M> {
    type Error = Infallible;

    fn start(&mut self) -> Result<Hooks, PlayerError<Infallible>> {
        Hooks::named(|_| Ok(self.random.below(6) == 0))
    }

    fn exchange(&mut self, _: &[u8], questions: usize) -> Result<&[u8], PlayerError<Infallible>> {
        self.reply.clear();
        for _ in 0..questions {
            let answer = match self.random.below(40) {
                0 => Answer::Call,
                1 => Answer::Pass,
                2 => Answer::Fault(FaultKind::ALL[self.random.below(5) as usize], "".into()),
                3 => Answer::BatchFault(FaultKind::ALL[self.random.below(5) as usize], "".into()),
                _ => Answer::Move((self.some_move)(&mut self.random)),
            };
            answer.write(&mut self.reply);
        }
        Ok(&self.reply)
    }

    fn stop(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

fn every_game_ends_and_is_recorded<R: ArenaGame>(
    rules: R::Rules,
    some_move: fn(&mut Random) -> R::Move,
) {
    let seats = R::seats(rules);
    for seed in 0..200 {
        let table = |number: usize| TablePlan {
            seating: (0..seats).map(|seat| (seat + number) % seats).collect(),
            games: 5,
            opener: number % seats,
            deal_seed: Seed::from(seed),
            seat_seeds: vec![0; seats],
            reseed: false,
        };
        let player = |stream| RandomPlayer {
            random: Random::new(Seed::from(seed), stream),
            some_move,
            reply: vec![],
        };
        let mut players: Vec<_> = (0..seats as u64).map(player).map(Box::new).collect();
        let leg = Leg::new::<R>(rules, (0..3).map(table).collect(), u64::MAX).unwrap();
        let Ok(result) = play::<R, _>(leg, &mut players, &AtomicU64::new(0), None);

        assert_eq!(result.winners.iter().map(Vec::len).collect::<Vec<_>>(), [5, 5, 5]);
        for (player, counted) in result.players.iter().enumerate() {
            let wins =
                result.winners.iter().flatten().filter(|&&winner| winner == Some(player as u8));
            assert_eq!((counted.places[0], counted.places.iter().sum()), (wins.count() as u64, 15));
        }
        let readable =
            result.recordings.iter().filter_map(|game| R::transcript(rules, &game.record));
        assert_eq!(readable.count(), 15);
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
