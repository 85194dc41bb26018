use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use crate::{Card, Rank};

/// The lowest bit of each rank's nibble.
pub(crate) const EACH_RANK: u64 = 0x1_1111_1111_1111;

/// A set of cards: one bit a card, so one nibble a rank.
///
/// ```
/// # use bscore_core::{Cards, Rank};
/// let hand: Cards = "Kh 2c Kd".parse()?;
/// assert_eq!((hand.len(), hand.count(Rank::King), hand.wilds()), (3, 2, 1));
/// assert_eq!(hand.to_string(), "2c Kd Kh");
/// # Ok::<(), bscore_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Cards(pub(crate) u64);

impl Cards {
    /// No cards.
    pub const EMPTY: Cards = Cards(0);

    /// The whole deck.
    pub const DECK: Cards = Cards((1 << Card::COUNT) - 1);

    /// The set with these bits, unless one of them is above 51.
    pub const fn from_mask(mask: u64) -> Option<Cards> {
        if mask <= Cards::DECK.0 { Some(Cards(mask)) } else { None }
    }

    /// The four cards of a rank.
    pub const fn of_rank(rank: Rank) -> Cards {
        Cards(0xF << (4 * rank.index()))
    }

    /// Bit `4 * rank + suit` is set for each card.
    pub const fn mask(self) -> u64 {
        self.0
    }

    /// The number of cards.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no cards.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds this card.
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    /// Whether `other` holds every one of these cards.
    pub const fn is_subset(self, other: Cards) -> bool {
        self.0 & !other.0 == 0
    }

    /// The number of cards of this rank, with no wilds standing in.
    #[inline]
    pub const fn count(self, rank: Rank) -> usize {
        (self.counts() >> (4 * rank.index()) & 0xF) as usize
    }

    /// The number of twos.
    #[inline]
    pub const fn wilds(self) -> usize {
        self.count(Rank::WILD)
    }

    /// The cards, ascending.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Card(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }

    /// Each rank's count, in that rank's nibble.
    #[inline(always)]
    pub(crate) const fn counts(self) -> u64 {
        let pairs = self.0 - (self.0 >> 1 & (5 * EACH_RANK));
        (pairs & (3 * EACH_RANK)) + (pairs >> 2 & (3 * EACH_RANK))
    }
}

/// Given [`Cards::counts`], sets the top bit of each nibble that holds `least` (0 to 8) or more.
#[inline(always)]
pub(crate) const fn ranks_with(counts: u64, least: u64) -> u64 {
    (counts + (8 - least) * EACH_RANK) & (8 * EACH_RANK)
}

/// The number of ranks in a result of [`ranks_with`]. Plain x86-64 cannot count bits as quickly.
#[inline(always)]
pub(crate) const fn number_of_ranks(ranks: u64) -> usize {
    ((ranks >> 3).wrapping_mul(0x1111_1111_1111_1111) >> 60) as usize
}

/// The index of the highest rank in a result of [`ranks_with`]; 0 if there is none.
#[inline(always)]
pub(crate) const fn highest_rank(ranks: u64) -> usize {
    (ranks | 1).ilog2() as usize / 4
}

impl From<Card> for Cards {
    fn from(card: Card) -> Cards {
        Cards(1 << card.index())
    }
}

impl<T: Into<Cards>> FromIterator<T> for Cards {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Cards {
        items.into_iter().fold(Cards::EMPTY, |all, item| all | item.into())
    }
}

impl BitOr for Cards {
    type Output = Cards;
    fn bitor(self, other: Cards) -> Cards {
        Cards(self.0 | other.0)
    }
}

impl BitAnd for Cards {
    type Output = Cards;
    fn bitand(self, other: Cards) -> Cards {
        Cards(self.0 & other.0)
    }
}

impl BitXor for Cards {
    type Output = Cards;
    fn bitxor(self, other: Cards) -> Cards {
        Cards(self.0 ^ other.0)
    }
}

impl Sub for Cards {
    type Output = Cards;
    fn sub(self, other: Cards) -> Cards {
        Cards(self.0 & !other.0)
    }
}

impl BitOrAssign for Cards {
    fn bitor_assign(&mut self, other: Cards) {
        *self = *self | other;
    }
}

impl SubAssign for Cards {
    fn sub_assign(&mut self, other: Cards) {
        *self = *self - other;
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, card) in self.iter().enumerate() {
            write!(f, "{}{card}", if place == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
