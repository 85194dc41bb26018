//! What the history of a game of Cheat tells one seat: where the cards went, and who did what.

use std::collections::VecDeque;

use bscore_core::cheat::{Claim, Event, Reveal, View};
use bscore_core::{Cards, Rank, Seat, Seats, Sizes};

use super::habits::Tally;

/// A pile of up to this many cards is cheap to take.
const CHEAP_PILE: usize = 5;

/// The things that are counted for each seat.
#[derive(Clone, Copy)]
enum Habit {
    LiedWithOne,
    LiedWithMore,
    CalledWithOne,
    CalledWithMore,
    PlayedSeveral,
    CalledRightly,
    CalledCheap,
    CalledDear,
}

/// Cards that are in one place. Those that were only claimed stand in as the lowest suits.
#[derive(Clone, Copy, Default)]
pub(super) struct Holding {
    /// They were turned up, and their rank has not been claimed from there since.
    pub seen: Cards,
    /// The same for cards that rivals only claimed.
    pub said: Cards,
    /// The whole ranks that were claimed from there, and have not been seen or said to come since.
    pub spent: Cards,
}

/// Follows a game's events for one seat. It can go on from where it stopped, as the game does.
#[derive(Clone, Default)]
pub struct Tracker {
    me: Seat,
    live: Seats,
    followed: usize,
    pub(super) hands: [Holding; Seat::COUNT],
    /// The pile under the last claim.
    pub(super) pile: Holding,
    /// The last claim, unless it was turned up, with what its maker held of that rank before.
    pub(super) last: Option<(Claim, Holding)>,
    /// The whole ranks that were claimed into the pile, mine included.
    claimed: Cards,
    pile_size: usize,
    pub(super) tallies: [Tally; Seat::COUNT],
    pub(super) stacks: Option<Stacks>,
}

impl Tracker {
    /// Brings it up to this view and its history. It must have followed no other game.
    pub fn catch_up(&mut self, view: &View, history: &[Event]) -> &Tracker {
        let (me, live) = (view.seat, view.board.sizes.holders());
        if self.followed == 0 || self.followed > history.len() || (self.me, self.live) != (me, live)
        {
            let stacks = view.board.rules.no_look.then(|| Stacks::dealt(view.board.sizes, history));
            *self = Tracker { me, live, stacks, ..Tracker::default() };
        }
        for event in &history[self.followed..] {
            match *event {
                Event::Claim(claim) => self.claim(claim),
                Event::Reveal(reveal) => self.reveal(reveal),
            }
            self.stacks.iter_mut().for_each(|stacks| stacks.follow(event));
        }
        self.followed = history.len();
        self
    }

    /// The pile with the last claim in it.
    pub(super) fn whole_pile(&self) -> Holding {
        let Some((claim, held)) = self.last else { return self.pile };
        let said = if claim.seat == self.me { Cards::EMPTY } else { stand_ins(claim) };
        Holding { seen: self.pile.seen | held.seen, said: self.pile.said | said, ..self.pile }
    }

    fn claim(&mut self, claim: Claim) {
        self.pile = self.whole_pile();
        let (rank, hand) = (Cards::of_rank(claim.rank), &mut self.hands[claim.seat]);
        let Holding { seen, said, spent } = *hand;
        self.last =
            Some((claim, Holding { seen: seen & rank, said: said & rank, spent: spent & rank }));
        *hand = Holding { seen: seen - rank, said: said - rank, spent: spent | rank };
        self.claimed |= rank;
        self.pile_size += usize::from(claim.count);

        self.count(claim.seat, Habit::PlayedSeveral, claim.count > 1);
        self.count(claim.seat, was_called(claim), false);
        let stakes = self.stakes() as usize;
        for (seat, tally) in self.tallies.iter_mut().enumerate() {
            tally.could[stakes] += f32::from(seat != claim.seat.index());
        }
    }

    fn reveal(&mut self, reveal: Reveal) {
        let (Reveal { claim, cards, .. }, lied) = (reveal, !reveal.held());
        if let Some((_, held)) = self.last.take() {
            self.hands[claim.seat].seen |= held.seen;
        }
        if let Some(caller) = reveal.caller {
            let lie = if claim.count > 1 { Habit::LiedWithMore } else { Habit::LiedWithOne };
            self.count(claim.seat, lie, lied);
            self.count(caller, Habit::CalledRightly, lied);
            self.tallies[claim.seat].did[was_called(claim) as usize] += 1.0;
            let stakes = self.stakes() as usize;
            self.tallies[caller].did[stakes] += 1.0;
        }
        self.hands.iter_mut().for_each(|hand| hand.seen -= cards);
        if let Some(taker) = reveal.taker {
            let (pile, hand) = (std::mem::take(&mut self.pile), &mut self.hands[taker]);
            hand.seen |= cards | pile.seen;
            hand.said |= pile.said;
            let ranks = cards.iter().map(|card| Cards::of_rank(card.rank()));
            hand.spent -= ranks.fold(std::mem::take(&mut self.claimed), |all, rank| all | rank);
            self.pile_size = 0;
        }
    }

    fn count(&mut self, seat: Seat, habit: Habit, did: bool) {
        self.tallies[seat].could[habit as usize] += 1.0;
        self.tallies[seat].did[habit as usize] += f32::from(did);
    }

    fn stakes(&self) -> Habit {
        if self.pile_size > CHEAP_PILE { Habit::CalledDear } else { Habit::CalledCheap }
    }
}

fn was_called(claim: Claim) -> Habit {
    if claim.count > 1 { Habit::CalledWithMore } else { Habit::CalledWithOne }
}

fn stand_ins(claim: Claim) -> Cards {
    Cards::of_rank(claim.rank).iter().take(claim.count.into()).collect()
}

/// Under no-look, the rank at each position of each stack, where a reveal has shown it.
#[derive(Clone, Default)]
pub(super) struct Stacks {
    pub hands: [VecDeque<Option<Rank>>; Seat::COUNT],
    pile: Vec<Option<Rank>>,
}

impl Stacks {
    /// As they were before this history, after which they have these sizes.
    fn dealt(sizes: Sizes, history: &[Event]) -> Stacks {
        let (live, mut sizes, mut pile) = (sizes.holders(), sizes.0.map(isize::from), 0);
        for event in history {
            if let Some(claim) = event.claim() {
                sizes[claim.seat] += isize::from(claim.count);
                pile += isize::from(claim.count);
            } else if let Some(taker) = event.taker() {
                // What a seat held when it forfeited is not known, so none of its plays can be.
                sizes[taker] -= std::mem::take(&mut pile) * isize::from(live.contains(taker));
            }
        }
        Stacks {
            hands: sizes.map(|size| vec![None; size.max(0) as usize].into()),
            pile: Vec::new(),
        }
    }

    /// Whether the last claim is true, if that is known.
    pub fn verdict(&self, claim: Claim) -> Option<bool> {
        let played = &self.pile[self.pile.len().saturating_sub(claim.count.into())..];
        let is_false = played.iter().flatten().any(|&rank| rank != claim.rank);
        (is_false || played.iter().flatten().count() == claim.count.into()).then_some(!is_false)
    }

    fn follow(&mut self, event: &Event) {
        match event {
            Event::Claim(claim) => {
                let hand = &mut self.hands[claim.seat];
                self.pile.extend((0..claim.count).map(|_| hand.pop_front().flatten()));
            }
            Event::Reveal(reveal) => {
                let top = self.pile.len().saturating_sub(reveal.cards.len());
                let (played, mut unplaced) = (&mut self.pile[top..], reveal.cards);
                for &rank in played.iter().flatten() {
                    unplaced -= (unplaced & Cards::of_rank(rank)).iter().take(1).collect();
                }
                // A reveal shows the cards, but not their order.
                let rank = unplaced.iter().next().map(|card| card.rank());
                if let Some(rank) = rank.filter(|&rank| unplaced.is_subset(Cards::of_rank(rank))) {
                    played.iter_mut().for_each(|known| *known = known.or(Some(rank)));
                }
                if let Some(taker) = reveal.taker {
                    self.hands[taker].extend(self.pile.drain(..));
                }
            }
        }
    }
}
