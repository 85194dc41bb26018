//! BS Poker in a leg.

mod record;
mod wire;

use std::fmt::Display;

use bscore_core::poker::{Game, Move, Rules, Showdown};
use bscore_core::{Bid, Deck, Outcome, Seat, Seats, Sizes, exists};
use serde::Serialize;

use crate::{Answers, ArenaGame, Recorder, TableCounts};

pub use wire::update_view;

impl ArenaGame for Game {
    type Rules = Rules;
    type Move = Move;
    type Reveal = Showdown;
    type Cursor = wire::Cursor;

    const SIZE_RANGES: &[(u8, u8)] = &[(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6)];

    fn seats(rules: Rules) -> usize {
        rules.seats()
    }

    fn start(rules: Rules, opener: Seat, deck: Deck, recorder: &mut Recorder) -> Game {
        let game = Game::new(rules, opener, deck).expect("the opener has a seat");
        record::deal(&game, recorder);
        game
    }

    #[inline]
    fn turn(&self) -> Option<Seat> {
        self.turn()
    }

    #[inline]
    fn challengers(&self) -> Seats {
        self.challengers()
    }

    #[inline]
    fn live(&self) -> Seats {
        self.bidding().live()
    }

    fn sizes(&self) -> Sizes {
        self.bidding().sizes()
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn capped(&self) -> bool {
        false
    }

    #[inline]
    fn objection(&self, answer: Move) -> Option<impl Display> {
        self.bidding().check(answer).err()
    }

    fn legal_moves(&self) -> String {
        let standing = self.bidding().bid();
        match (standing, Bid::above(standing).next()) {
            (None, _) => "any bid".to_owned(),
            (Some(_), Some(lowest)) => format!("CALL, or any bid from {lowest} up"),
            (Some(_), None) => "CALL".to_owned(),
        }
    }

    #[inline(always)]
    fn settle(
        &mut self,
        answers: Answers<Move>,
        recorder: &mut Recorder,
        mut counts: TableCounts<'_>,
    ) -> Option<Showdown> {
        if !answers.leavers.is_empty() {
            self.forfeit(answers.leavers).expect("leavers are live");
            record::forfeits(answers.leavers, recorder);
            record::deal(self, recorder);
            return None;
        }
        let (turn, answer) = (self.turn()?, answers.answer?);
        let asked = self.bidding().bid().map_or(Seats::NONE, |_| self.challengers() | turn.into());
        let in_turn = if answer == Move::Call { turn.into() } else { Seats::NONE };
        counts.count_chances_to_call(asked);
        if let Some(caller) = recorder.pick_caller(answers.callers | in_turn) {
            let showdown = self.call(caller).expect("callers were asked");
            counts.count_call(caller, turn, showdown.held);
            let (bidder, sizes) = (showdown.bidding.lead(), showdown.bidding.sizes());
            counts.count_reveal::<Game>((bidder, caller), true, showdown.held, sizes);
            record::call(&showdown, recorder);
            record::deal(self, recorder);
            return Some(showdown);
        }
        if let Move::Bid(bid) = answer {
            self.bid(bid).expect("the bid was checked");
            counts.count_claim(turn, exists(bid, self.pool()));
            record::bid(turn, bid, recorder);
        }
        None
    }

    #[inline(always)]
    fn write_view(&self, seat: Seat, cursor: &mut wire::Cursor, out: &mut Vec<u8>) {
        wire::write_view(self, seat, cursor, out);
    }

    fn transcript(rules: Rules, record: &[u8]) -> Option<impl Serialize> {
        record::transcript(rules, record)
    }
}
