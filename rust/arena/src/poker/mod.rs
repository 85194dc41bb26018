//! BS Poker in a leg.

mod record;
mod wire;

use std::fmt::Display;

use bscore_core::poker::{Game, Move, Rules, Showdown};
use bscore_core::{Bid, Deck, Outcome, Seat, Seats, Sizes, exists};

use crate::wire::Wire;
use crate::{Answers, Journal, Referee};

impl Referee for Game {
    type Rules = Rules;
    type Move = Move;
    type Reveal = Showdown;

    fn seats(rules: Rules) -> usize {
        rules.seats()
    }

    fn start(rules: Rules, opener: Seat, deck: Deck, journal: &mut Journal) -> Game {
        let game = Game::new(rules, opener, deck).expect("the opener has a seat");
        record::deal(&game, journal);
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

    #[inline]
    fn settle(&mut self, answers: Answers<Move>, journal: &mut Journal) -> Option<Showdown> {
        if !answers.leavers.is_empty() {
            self.forfeit(answers.leavers).expect("leavers are live");
            record::forfeits(answers.leavers, journal);
            record::deal(self, journal);
            return None;
        }
        let (turn, answer) = (self.turn()?, answers.answer?);
        let asked = self.bidding().bid().map_or(Seats::NONE, |_| self.challengers() | turn.into());
        let in_turn = if answer == Move::Call { turn.into() } else { Seats::NONE };
        if let Some(caller) = journal.pick_caller(asked, answers.callers | in_turn) {
            let showdown = self.call(caller).expect("callers were asked");
            journal.count_call(caller, turn, showdown.held);
            journal.profiles[showdown.bidding.lead()].caught += u64::from(!showdown.held);
            record::call(&showdown, journal);
            record::deal(self, journal);
            return Some(showdown);
        }
        if let Move::Bid(bid) = answer {
            self.bid(bid).expect("the bid was checked");
            journal.count_claim(turn, exists(bid, self.pool()));
            record::bid(turn, bid, journal);
        }
        None
    }

    #[inline]
    fn write_view(&self, seat: Seat, _told: &mut u32, out: &mut Vec<u8>) {
        self.view(seat).write(out);
    }

    fn transcript(rules: Rules, record: &[u8]) -> Option<String> {
        serde_json::to_string(&record::transcript(rules, record)?).ok()
    }
}
