use std::fmt;

use crate::Rank;

/// One of the 52 cards, numbered `4 * rank + suit`.
///
/// ```
/// # use bscore_core::{Card, Rank};
/// let card: Card = "Th".parse()?;
/// assert_eq!((card.rank(), card.suit(), card.index()), (Rank::Ten, 'h', 34));
/// # Ok::<(), bscore_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(crate) u8);

impl Card {
    /// The size of the deck.
    pub const COUNT: usize = 52;

    /// The suits, in the order of their bits.
    pub const SUITS: [char; 4] = ['c', 'd', 'h', 's'];

    /// Every card, from `2c` to `As`.
    pub const ALL: [Card; Card::COUNT] = {
        let mut cards = [Card(0); Card::COUNT];
        let mut index = 0;
        while index < Card::COUNT {
            cards[index] = Card(index as u8);
            index += 1;
        }
        cards
    };

    /// The card with this number, if there is one.
    pub const fn from_index(index: usize) -> Option<Card> {
        if index < Card::COUNT { Some(Card(index as u8)) } else { None }
    }

    /// The card's number, which is also its bit in a [`Cards`](crate::Cards) mask.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        Rank::ALL[self.index() / 4]
    }

    /// One of [`Card::SUITS`].
    pub const fn suit(self) -> char {
        Card::SUITS[self.index() % 4]
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().symbol(), self.suit())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
