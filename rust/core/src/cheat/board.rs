use crate::cheat::{Claim, Event, Rules};
use crate::{Rank, Seat, Sizes};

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
