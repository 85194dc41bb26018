use crate::{Cards, Rank, Seat};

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
