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
