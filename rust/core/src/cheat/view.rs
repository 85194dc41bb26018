//! What the players can see of a game: its history, the table, and each their own cards.

use crate::cheat::Rules;
use crate::{Cards, Rank, Seat, Sizes};

/// What a player says that a play is: "two sevens".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Claim {
    /// Who played.
    pub seat: Seat,
    /// The rank announced.
    pub rank: Rank,
    /// The number of cards, which cannot be lied about.
    pub count: u8,
}

impl Claim {
    /// Whether the claim is true of these cards. One wrong card makes it a lie.
    pub const fn is_true_of(self, cards: Cards) -> bool {
        cards.is_subset(Cards::of_rank(self.rank))
    }
}

/// A play turned face up, because it was called or because it emptied a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reveal {
    /// What the play was said to be.
    pub claim: Claim,
    /// What it was.
    pub cards: Cards,
    /// Who called it; `None` for a play that emptied a hand.
    pub caller: Option<Seat>,
    /// Who took the pile; `None` after a true final play, or a lie by a player who has left.
    pub taker: Option<Seat>,
    /// The winner of the game, if this ended it.
    pub winner: Option<Seat>,
}

impl Reveal {
    /// Whether the claim was true.
    pub const fn held(&self) -> bool {
        self.claim.is_true_of(self.cards)
    }

    /// Who must take the pile: the liar, or else the caller if there is one.
    pub const fn loser(&self) -> Option<Seat> {
        if self.held() { self.caller } else { Some(self.claim.seat) }
    }
}

/// An entry in the public history of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Event {
    Claim(Claim),
    Reveal(Reveal),
}

impl Event {
    /// The claim, if the event is one.
    pub const fn claim(&self) -> Option<Claim> {
        match self {
            Event::Claim(claim) => Some(*claim),
            Event::Reveal(_) => None,
        }
    }

    /// Who took the pile, if anyone did.
    pub const fn taker(&self) -> Option<Seat> {
        match self {
            Event::Claim(_) => None,
            Event::Reveal(reveal) => reveal.taker,
        }
    }
}

/// The state of the table that everyone can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// The rules in force.
    pub rules: Rules,
    /// The cards at each seat.
    pub sizes: Sizes,
    /// The seat that makes the next play.
    pub next: Seat,
    /// The latest claim, settled or not.
    pub claim: Option<Claim>,
    /// The cards in the pile.
    pub pile_size: u8,
    /// The plays made so far.
    pub plays: u16,
    /// Whether the latest claim can still be called.
    pub open: bool,
}

impl Board {
    /// The rank that the next play must claim, unless the player has a choice.
    #[inline]
    pub fn forced_rank(&self) -> Option<Rank> {
        let in_cycle = || self.claim.map_or(Rank::Ace, |claim| claim.rank.cycled(1));
        (!self.rules.sequential).then(in_cycle)
    }

    /// Whether the next play may claim this rank.
    #[inline]
    pub fn allows(&self, rank: Rank) -> bool {
        match self.claim {
            Some(last) => self.rules.follows(last.rank, rank),
            None => self.forced_rank().is_none_or(|forced| rank == forced),
        }
    }

    /// The ranks that the next play may claim, ascending.
    pub fn ranks(&self) -> impl Iterator<Item = Rank> {
        Rank::ALL.into_iter().filter(|&rank| self.allows(rank))
    }

    /// The claims whose cards make up the pile, the latest first.
    #[inline]
    pub fn claims_in_pile(&self, history: &[Event]) -> impl Iterator<Item = Claim> {
        let claims = history.iter().rev().filter_map(Event::claim);
        claims.scan(self.pile_size, |unexplained, claim| {
            let count = claim.count.min(*unexplained);
            *unexplained -= count;
            (count > 0).then_some(Claim { count, ..claim })
        })
    }

    /// The ranks that a seat's next 13 turns must claim, soonest first; after that they repeat.
    /// `None` where players choose their ranks, and for a seat that is out.
    pub fn upcoming_ranks(&self, seat: Seat) -> Option<[Rank; 13]> {
        let live = self.sizes.holders();
        let order = std::iter::successors(Some(self.next), |&seat| live.after(seat));
        let wait = order.take(live.len()).position(|player| player == seat)?;
        let rank = self.forced_rank()?;
        Some(std::array::from_fn(|turn| rank.cycled(wait + turn * live.len())))
    }
}

/// Where one player last saw cards go. Their takers may have played them since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tracks {
    /// The revealed cards that each seat picked up. Everyone knows these.
    pub picked_up: [Cards; Seat::COUNT],
    /// This player's own unrevealed cards that each other seat took with a pile.
    pub given: [Cards; Seat::COUNT],
}

/// All that one seat may see, apart from the public history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    /// Whose view it is.
    pub seat: Seat,
    /// That seat's cards; empty under no-look.
    pub hand: Cards,
    /// The cards that it has put on the present pile; empty under no-look.
    pub my_pile_cards: Cards,
    /// What everyone sees.
    pub board: Board,
    /// The cards that it has followed into other hands.
    pub tracks: Tracks,
}

impl View {
    /// [`Tracks::given`], less the cards that have since come back to this seat.
    pub fn given(&self) -> [Cards; Seat::COUNT] {
        self.tracks.given.map(|cards| cards - self.hand - self.my_pile_cards)
    }
}
