//! A card, and its rank.

use std::fmt;

/// A card's rank, from Two up to Ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Rank { Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace }

impl Rank {
    /// Every rank, ascending.
    #[rustfmt::skip]
    pub const ALL: [Rank; 13] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };

    /// The rank that stands in for any other in BS Poker.
    pub const WILD: Rank = Rank::Two;

    /// Two is 0 and Ace is 12.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The rank as it is written on a card: `2` to `9`, `T`, `J`, `Q`, `K`, `A`.
    pub const fn symbol(self) -> char {
        b"23456789TJQKA"[self.index()] as char
    }

    /// The rank as a word: `Six`.
    pub const fn name(self) -> &'static str {
        NAMES[self.index()].0
    }

    /// The word for several: `Sixes`.
    pub const fn plural(self) -> &'static str {
        NAMES[self.index()].1
    }

    /// The rank `steps` higher on a circle where Two follows Ace.
    ///
    /// ```
    /// # use bscore_core::Rank;
    /// assert_eq!(Rank::King.cycled(2), Rank::Two);
    /// ```
    pub const fn cycled(self, steps: usize) -> Rank {
        Rank::ALL[(self.index() + steps) % Rank::ALL.len()]
    }
}

const NAMES: [(&str, &str); 13] = [
    ("Two", "Twos"),
    ("Three", "Threes"),
    ("Four", "Fours"),
    ("Five", "Fives"),
    ("Six", "Sixes"),
    ("Seven", "Sevens"),
    ("Eight", "Eights"),
    ("Nine", "Nines"),
    ("Ten", "Tens"),
    ("Jack", "Jacks"),
    ("Queen", "Queens"),
    ("King", "Kings"),
    ("Ace", "Aces"),
];

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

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
