//! Cheat as numbers.
//!
//! A play is built a card at a time, so a few dozen actions reach every play there is, but for its
//! suits. Ranks count up from the last one claimed, so what is learnt of one rank holds for all.

use bscore_core::cheat::{Event, Game, Play, Reveal, Rules, Selection, View};
use bscore_core::{Card, Cards, Rank, Seat};

use crate::by_rank::Tracker;
use crate::by_rank::cheat::ByRank;
use crate::encoding::{Features, RANKS, RelativeSeats, steps};
use crate::tables::reward_game;

const PLACES: usize = *Rules::SEATS.end();
const LONGEST_PLAY: usize = *Rules::PLAY_SIZES.end();

/// The claims of one rank in one pile are counted up to this many cards.
const MOST_CLAIMED: usize = 8;

/// The action that picks the top card. Each action below it picks a card of its rank.
const PICK_TOP: usize = RANKS;
const FIRST_CLAIM: usize = PICK_TOP + 1;
const LAST_CLAIM: usize = PICK_TOP + RANKS;

/// What a seat knows of a game, and the play that it has begun.
#[derive(Clone, Copy, Debug)]
pub struct InfoState {
    view: View,
    /// The rank that counts as 0.
    base: Rank,
    /// The cards in the pile, by the rank that they were claimed as.
    claimed: [u8; RANKS],
    /// The cards in the pile, by the place that they came from.
    staked: [u8; PLACES],
    picks: usize,
    /// The cards picked, unless their owner cannot see them.
    picked: Cards,
}

impl InfoState {
    /// What a seat knows from its view and the history, before it has picked any card.
    pub fn new(view: View, history: &[Event]) -> InfoState {
        let places = RelativeSeats { me: view.seat, seats: view.board.rules.seats() };
        // Kings come before the opening Aces.
        let base = view.board.claim.map_or(Rank::King, |claim| claim.rank);
        let (mut claimed, mut staked) = ([0; RANKS], [0; PLACES]);
        for claim in view.board.claims_in_pile(history) {
            claimed[steps(base, claim.rank)] += claim.count;
            staked[places.of(claim.seat)] += claim.count;
        }
        InfoState { view, base, claimed, staked, picks: 0, picked: Cards::EMPTY }
    }

    fn unpicked(&self, steps: usize) -> Cards {
        (self.view.hand - self.picked) & Cards::of_rank(self.base.cycled(steps))
    }
}

impl crate::Encoding for InfoState {
    type Game = Game;
    type ByRank = ByRank;

    const FEATURES: usize = 158;
    const ACTIONS: usize = LAST_CLAIM + 3;
    const WHOLE_MOVES: bool = false;

    #[inline]
    fn of(game: &Game, seat: Seat) -> InfoState {
        InfoState::new(game.view(seat), game.history())
    }

    fn seat(&self) -> Seat {
        self.view.seat
    }

    #[inline(always)]
    fn write_features(&self, challenge: bool, out: &mut [f32]) {
        let (view, board) = (&self.view, &self.view.board);
        let places = RelativeSeats { me: view.seat, seats: board.rules.seats() };

        let mut out = Features::over(&mut out[..Self::FEATURES]);
        out.flags([challenge, board.rules.sequential, board.rules.no_look]);
        out.shares(1, [board.plays.into()], board.rules.max_plays());
        out.shares(1, [board.pile_size.into()], Card::COUNT);
        out.shares(1, [self.picks], LONGEST_PLAY);
        for cards in [self.picked, view.hand - self.picked, view.my_pile_cards] {
            out.ranks(cards, self.base);
        }
        out.sizes(PLACES, places, board.sizes, Card::COUNT);
        out.hot(PLACES, board.claim.map(|claim| places.of(claim.seat)));
        out.hot(LONGEST_PLAY, board.claim.map(|claim| usize::from(claim.count) - 1));
        out.shares(RANKS, self.claimed.map(usize::from), MOST_CLAIMED);
        out.shares(PLACES, self.staked.map(usize::from), Card::COUNT);
        let given = view.given();
        for seat in places.seats() {
            out.ranks(view.tracks.picked_up[seat] | given[seat], self.base);
        }
    }

    #[inline(always)]
    fn write_by_rank(&self, game: &Game, challenge: bool, out: &mut ByRank) {
        let mut tracker = Tracker::default();
        out.write(&self.view, tracker.catch_up(&self.view, game.history()), self.picked, challenge);
    }

    #[inline(always)]
    fn allows(&self, action: usize) -> bool {
        let board = &self.view.board;
        let may_pick = self.picks < LONGEST_PLAY.min(board.sizes[self.view.seat].into());
        match action {
            ..PICK_TOP => may_pick && !self.unpicked(action).is_empty(),
            PICK_TOP => may_pick && board.rules.no_look,
            FIRST_CLAIM..=LAST_CLAIM => {
                self.picks > 0 && board.allows(self.base.cycled(action - FIRST_CLAIM))
            }
            _ => false,
        }
    }

    fn apply(&mut self, action: usize) -> Option<Play> {
        if let Some(steps) = action.checked_sub(FIRST_CLAIM) {
            let selection = match self.view.board.rules.no_look {
                true => Selection::Top(self.picks),
                false => Selection::Cards(self.picked),
            };
            return Some(Play { selection, rank: Some(self.base.cycled(steps)) });
        }
        if action != PICK_TOP {
            self.picked |= self.unpicked(action).iter().take(1).collect();
        }
        self.picks += 1;
        None
    }

    fn actions_taken(&self) -> Vec<usize> {
        match self.view.board.rules.no_look {
            true => vec![PICK_TOP; self.picks],
            false => self.picked.iter().map(|card| steps(self.base, card.rank())).collect(),
        }
    }

    /// The cards are dealt once, so the deal is the game.
    fn reward_deal(game: &Game, _reveal: Option<&Reveal>, rewards: &mut [f32]) {
        reward_game(game, rewards);
    }
}
