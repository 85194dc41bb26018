//! The 36 kinds of heads-up deal, and what winning each is worth.

use std::fmt;

use bscore_core::poker::{Bidding, Rules};
use bscore_core::{Cards, Deck, Rank};

const LIVES: usize = Rules::LAST_LIFE as usize;

/// One of the two players of a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Makes the first bid.
    Opener,
    /// Answers it.
    Responder,
}

impl Role {
    /// Both roles, in the order of play.
    pub const BOTH: [Role; 2] = [Role::Opener, Role::Responder];

    /// The opponent's role.
    pub const fn other(self) -> Role {
        Role::BOTH[1 - self as usize]
    }

    /// The role whose turn it is after so many bids.
    pub const fn after(bids: usize) -> Role {
        Role::BOTH[bids % 2]
    }
}

/// The hand sizes of a heads-up deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    sizes: [usize; 2],
    lowest: Rank,
}

impl Matchup {
    /// The number of matchups.
    pub const COUNT: usize = LIVES * LIVES;

    /// The first deal of every game.
    pub const FIRST: Matchup = Matchup::sized([1, 1]);

    /// The matchup of these sizes, if a game can have them.
    pub fn new(opener: usize, responder: usize) -> Option<Matchup> {
        let sizes = [opener, responder];
        sizes.iter().all(|size| (1..=LIVES).contains(size)).then_some(Matchup::sized(sizes))
    }

    const fn sized(sizes: [usize; 2]) -> Matchup {
        Matchup { sizes, lowest: Rank::Three }
    }

    /// A smaller game for checking the solver: no card or bid is below `lowest`, bar the wilds.
    pub const fn reduced(self, lowest: Rank) -> Matchup {
        Matchup { lowest, ..self }
    }

    /// Whether the deck has this rank.
    pub fn has(self, rank: Rank) -> bool {
        rank == Rank::WILD || rank >= self.lowest
    }

    /// The ranks that can be named, a bit for each from Three up.
    pub const fn columns(self) -> u16 {
        ((1 << Rank::ALL.len()) - (1 << self.lowest.index())) >> 1
    }

    /// Every matchup, by the opener's size and then the responder's.
    pub fn all() -> impl DoubleEndedIterator<Item = Matchup> {
        (0..Matchup::COUNT).map(|index| Matchup::sized([index / LIVES + 1, index % LIVES + 1]))
    }

    /// The matchup of a deal, if just two players are left in it.
    pub fn of(bidding: &Bidding) -> Option<Matchup> {
        let (live, mover) = (bidding.live(), bidding.turn());
        let waiter = live.after(mover).filter(|_| live.len() == 2)?;
        let [mover, waiter] = [mover, waiter].map(|seat| usize::from(bidding.sizes()[seat]));
        match Role::after(bidding.bids().len()) {
            Role::Opener => Matchup::new(mover, waiter),
            Role::Responder => Matchup::new(waiter, mover),
        }
    }

    /// The place in [`Matchup::all`].
    pub const fn index(self) -> usize {
        (self.sizes[0] - 1) * LIVES + self.sizes[1] - 1
    }

    /// The cards that a role holds.
    pub const fn size(self, role: Role) -> usize {
        self.sizes[role as usize]
    }

    /// The cards in both hands.
    pub const fn pool(self) -> usize {
        self.sizes[0] + self.sizes[1]
    }

    /// A hand for each role.
    pub fn deal(self, deck: &mut Deck) -> [Cards; 2] {
        let mut cards = deck.shuffled().filter(|card| self.has(card.rank()));
        self.sizes.map(|size| cards.by_ref().take(size).collect())
    }
}

impl fmt::Display for Matchup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} v {}", self.sizes[0], self.sizes[1])
    }
}
