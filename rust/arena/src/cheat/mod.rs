//! Cheat in a leg.

mod record;
mod wire;

use std::fmt::Display;

use bscore_core::cheat::{Game, Play, Reveal, Rules};
use bscore_core::{Deck, Outcome, Rank, Seat, Seats, Sizes};
use serde::Serialize;

use crate::{Answers, ArenaGame, Recorder, TableCounts};

pub use wire::{blank_view, update_view};

impl ArenaGame for Game {
    type Rules = Rules;
    type Move = Play;
    type Reveal = Reveal;
    /// The length of the history.
    type Cursor = u32;

    const SIZE_RANGES: &[(u8, u8)] = &[(1, 2), (3, 5), (6, 10), (11, 20), (21, 52)];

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
        self.live()
    }

    fn sizes(&self) -> Sizes {
        self.board().sizes
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn capped(&self) -> bool {
        self.capped()
    }

    #[inline]
    fn objection(&self, answer: Play) -> Option<impl Display> {
        self.check(answer).err()
    }

    fn legal_moves(&self) -> String {
        let board = self.board();
        let most = usize::from(board.sizes[board.next]).min(*Rules::PLAY_SIZES.end());
        let what = if board.rules.no_look { "a count of" } else { "any" };
        let ranks: Vec<_> = board.ranks().map(Rank::plural).collect();
        format!("a Play of {what} 1 to {most} of its cards, claimed as {}", ranks.join(" or "))
    }

    #[inline]
    fn settle(
        &mut self,
        answers: Answers<Play>,
        recorder: &mut Recorder,
        mut counts: TableCounts<'_>,
    ) -> Option<Reveal> {
        if !answers.leavers.is_empty() {
            record::forfeits(self, answers.leavers, recorder);
            self.forfeit(answers.leavers).expect("leavers are live");
        }
        let mut sizes = self.board().sizes;
        let reveal = match answers.answer {
            _ if self.outcome().is_some() => None,
            Some(play) => make_play(self, play, recorder, &mut counts),
            None if self.turn().is_some() => None,
            None => close_claim(self, answers.callers, recorder, &mut counts),
        }?;
        // Sizes are counted as they were before the play. A last play is the next seat's concern.
        let (claimant, called) = (reveal.claim.seat, reveal.caller.is_some());
        sizes[claimant] += if called { reveal.claim.count } else { 0 };
        let rival = reveal.caller.unwrap_or(self.board().next);
        counts.count_reveal::<Game>((claimant, rival), called, reveal.held(), sizes);
        Some(reveal)
    }

    #[inline(always)]
    fn write_view(&self, seat: Seat, cursor: &mut u32, out: &mut Vec<u8>) {
        wire::write_view(self, seat, cursor, out);
    }

    fn transcript(rules: Rules, record: &[u8]) -> Option<impl Serialize> {
        record::transcript(rules, record)
    }
}

#[inline]
fn make_play(
    game: &mut Game,
    play: Play,
    recorder: &mut Recorder,
    counts: &mut TableCounts<'_>,
) -> Option<Reveal> {
    let claim = game.check(play).expect("the play was checked");
    let cards = record::play(game, claim, play, recorder);
    counts.count_claim(claim.seat, claim.is_true_of(cards));
    game.play(play).expect("the play was checked")
}

#[inline]
fn close_claim(
    game: &mut Game,
    callers: Seats,
    recorder: &mut Recorder,
    counts: &mut TableCounts<'_>,
) -> Option<Reveal> {
    counts.count_chances_to_call(game.challengers());
    let Some(caller) = recorder.pick_caller(callers) else {
        game.accept().expect("a claim is open");
        return None;
    };
    let reveal = game.call(caller).expect("callers were asked");
    counts.count_call(caller, game.board().next, reveal.held());
    record::call(caller, recorder);
    Some(reveal)
}
