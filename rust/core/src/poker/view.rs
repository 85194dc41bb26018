use crate::poker::Bidding;
use crate::{Bid, Cards, Chances, NotEnoughCards, Seat, chance};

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
