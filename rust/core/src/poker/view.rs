//! What the players can see of a deal: the bidding, and each their own hand.

use crate::poker::{IllegalMove, Move, Rules};
use crate::{Bid, BidSet, Cards, Chances, NotEnoughCards, Seat, Seats, SetupError, Sizes, chance};

/// All that is public about a deal.
///
/// Bids rise and go round the table, so the set of bids and the last bidder
/// are the whole history, in a few words however long the deal runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bidding {
    bids: BidSet,
    sizes: Sizes,
    live: Seats,
    lead: Seat,
    turn: Seat,
    standing: Option<Bid>,
}

impl Bidding {
    /// A deal in which `bids` have been made. `lead` made the last, or opens if there is none.
    #[inline(always)]
    pub fn new(sizes: Sizes, lead: Seat, bids: BidSet) -> Result<Bidding, SetupError> {
        let (live, most) = (sizes.holders(), Rules::LAST_LIFE);
        if let Some(seat) = sizes.over(most).iter().next() {
            return Err(SetupError::HandTooBig { seat, size: sizes[seat], most });
        }
        if !live.contains(lead) {
            return Err(SetupError::Absent(lead));
        }
        let standing = bids.last();
        let turn = standing.and(live.after(lead)).unwrap_or(lead);
        Ok(Bidding { bids, sizes, live, lead, turn, standing })
    }

    pub(super) fn opened_by(opener: Seat, sizes: Sizes) -> Bidding {
        Bidding {
            bids: BidSet::default(),
            sizes,
            live: sizes.holders(),
            lead: opener,
            turn: opener,
            standing: None,
        }
    }

    /// The cards at each seat.
    pub const fn sizes(&self) -> Sizes {
        self.sizes
    }

    /// The seats still in the game.
    pub const fn live(&self) -> Seats {
        self.live
    }

    /// The bids made so far.
    pub const fn bids(&self) -> &BidSet {
        &self.bids
    }

    /// The last bidder, or the opener before any bid.
    pub const fn lead(&self) -> Seat {
        self.lead
    }

    /// The bid to beat.
    pub const fn bid(&self) -> Option<Bid> {
        self.standing
    }

    /// The seat that made the bid to beat.
    pub fn bidder(&self) -> Option<Seat> {
        self.standing.map(|_| self.lead)
    }

    /// The seat that must bid or call.
    pub const fn turn(&self) -> Seat {
        self.turn
    }

    /// Who bid what, from the opening bid on.
    pub fn history(&self) -> impl Iterator<Item = (Seat, Bid)> + use<> {
        let players = self.live.len().max(1);
        let lead = self.live.iter().take_while(|&seat| seat != self.lead).count();
        let opener = lead + players - self.bids.len().saturating_sub(1) % players;
        self.live.iter().cycle().skip(opener).zip(self.bids.iter())
    }

    /// The same from the standing bid back, which is quicker to find.
    #[inline(always)]
    pub fn history_backwards(&self) -> impl Iterator<Item = (Seat, Bid)> + use<> {
        let Bidding { bids, live, mut lead, .. } = *self;
        bids.descending().map(move |bid| {
            let earlier = live.before(lead);
            (std::mem::replace(&mut lead, earlier), bid)
        })
    }

    /// Checks a move by the seat whose turn it is.
    #[inline]
    pub fn check(&self, answer: Move) -> Result<(), IllegalMove> {
        match (answer, self.standing) {
            (Move::Call, None) => Err(IllegalMove::NothingToCall),
            (Move::Bid(bid), Some(standing)) if bid <= standing => {
                Err(IllegalMove::NotHigher { bid, standing })
            }
            _ => Ok(()),
        }
    }

    /// Makes a bid for the seat whose turn it is.
    #[inline]
    pub fn raise(&mut self, bid: Bid) -> Result<(), IllegalMove> {
        self.check(Move::Bid(bid))?;
        self.lead = self.turn;
        self.turn = self.live.after(self.lead).unwrap_or(self.lead);
        self.standing = Some(bid);
        self.bids.insert(bid);
        Ok(())
    }
}

/// All that one seat may see of a deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct View {
    /// Whose view it is.
    pub seat: Seat,
    /// That seat's cards.
    pub hand: Cards,
    /// What everyone sees.
    pub bidding: Bidding,
}

impl View {
    /// The number of cards in the other hands.
    #[inline]
    pub fn unknown(&self) -> usize {
        let sizes = self.bidding.sizes();
        sizes.total() - usize::from(sizes[self.seat])
    }

    /// The chance that a bid is true, going by this hand alone.
    #[inline]
    pub fn chance(&self, bid: Bid) -> Result<f64, NotEnoughCards> {
        chance(bid, self.hand, self.unknown())
    }

    /// The chance of every bid, going by this hand alone.
    pub fn chances(&self) -> Result<Chances, NotEnoughCards> {
        Chances::new(self.hand, self.unknown())
    }
}
