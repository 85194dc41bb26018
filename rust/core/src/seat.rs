//! Places at a table, as both games use them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Index, IndexMut, RangeInclusive, Sub};

use crate::{Card, Cards};

/// A place at the table, numbered from 0 in the order of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The most seats that any table has.
    pub const COUNT: usize = 8;

    /// The seat with this number, if any table has one.
    pub const fn from_index(index: usize) -> Option<Seat> {
        if index < Seat::COUNT { Some(Seat(index as u8)) } else { None }
    }

    /// The seat's number.
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every look-up by seat its bounds check.
        self.0 as usize % Seat::COUNT
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

impl<T> Index<Seat> for [T; Seat::COUNT] {
    type Output = T;
    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for [T; Seat::COUNT] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

/// A set of seats.
///
/// ```
/// # use bscore_core::{Seat, Seats};
/// let [first, second, third] = [0, 1, 2].map(|index| Seat::from_index(index).unwrap());
/// let live = Seats::first(3) - first.into();
/// assert_eq!(live.after(third), Some(second));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    /// No seats.
    pub const NONE: Seats = Seats(0);

    /// The seats of a table of `count`, which is at most [`Seat::COUNT`].
    pub const fn first(count: usize) -> Seats {
        Seats(((1u32 << count) - 1) as u8)
    }

    /// The number of seats.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no seats.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds this seat.
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    /// The first of these seats that comes after `seat`, going round the table.
    #[inline]
    pub fn after(self, seat: Seat) -> Option<Seat> {
        let next = seat.0 as u32 + 1;
        let gap = self.0.rotate_right(next).trailing_zeros();
        (!self.is_empty()).then_some(Seat(((next + gap) % 8) as u8))
    }

    /// The first of these seats before `seat`, going round the table; that seat if there is none.
    #[inline]
    pub fn before(self, seat: Seat) -> Seat {
        let gap = self.0.rotate_right(seat.0.into()).leading_zeros() as u8;
        Seat((seat.0 + 15 - gap.min(7)) % 8)
    }

    /// The seats, ascending.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Seat(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl From<Seat> for Seats {
    fn from(seat: Seat) -> Seats {
        Seats(1 << seat.index())
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::NONE, |all, seat| all | seat.into())
    }
}

impl BitOr for Seats {
    type Output = Seats;
    fn bitor(self, other: Seats) -> Seats {
        Seats(self.0 | other.0)
    }
}

impl BitAnd for Seats {
    type Output = Seats;
    fn bitand(self, other: Seats) -> Seats {
        Seats(self.0 & other.0)
    }
}

impl Sub for Seats {
    type Output = Seats;
    fn sub(self, other: Seats) -> Seats {
        Seats(self.0 & !other.0)
    }
}

/// The number of cards at each seat: 0 for a player who is out and for an empty seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sizes(pub [u8; Seat::COUNT]);

impl Sizes {
    /// The sizes of these hands.
    pub fn of(hands: &[Cards; Seat::COUNT]) -> Sizes {
        Sizes(hands.map(|hand| hand.len() as u8))
    }

    /// The seats that hold cards.
    #[inline]
    pub fn holders(self) -> Seats {
        self.over(0)
    }

    /// The seats that hold more than `count` cards, which is below 128.
    #[inline]
    pub(crate) fn over(self, count: u8) -> Seats {
        // A byte's top bit ends up set if it is over; the product gathers the eight top bits.
        const EACH: u64 = u64::from_le_bytes([1; 8]);
        let sizes = u64::from_le_bytes(self.0);
        let over =
            (((sizes & (0x7F * EACH)) + u64::from(0x7F - count) * EACH) | sizes) & (0x80 * EACH);
        Seats((over.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8)
    }

    /// The cards in all hands together.
    #[inline]
    pub fn total(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }
}

impl Index<Seat> for Sizes {
    type Output = u8;
    fn index(&self, seat: Seat) -> &u8 {
        &self.0[seat]
    }
}

impl IndexMut<Seat> for Sizes {
    fn index_mut(&mut self, seat: Seat) -> &mut u8 {
        &mut self.0[seat]
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This seat won.
    Won(Seat),
    /// Nobody won.
    Drawn,
}

impl Outcome {
    /// The seat that won, if one did.
    pub const fn winner(self) -> Option<Seat> {
        match self {
            Outcome::Won(seat) => Some(seat),
            Outcome::Drawn => None,
        }
    }

    /// The outcome once only the `live` seats are left, if that ends the game.
    pub(crate) fn by_survival(live: Seats) -> Option<Outcome> {
        let mut live = live.iter();
        match (live.next(), live.next()) {
            (None, _) => Some(Outcome::Drawn),
            (Some(last), None) => Some(Outcome::Won(last)),
            (Some(_), Some(_)) => None,
        }
    }
}

/// A table that the rules do not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SetupError {
    #[error("this game seats {} to {}, not {seats}", allowed.start(), allowed.end())]
    Seats { seats: usize, allowed: RangeInclusive<usize> },
    #[error("{hands} hands are given for {seats} seats")]
    Hands { hands: usize, seats: usize },
    #[error("{0} is dealt twice")]
    SharedCard(Card),
    #[error("{seat} has {size} cards, but a hand holds at most {most}")]
    HandTooBig { seat: Seat, size: u8, most: u8 },
    #[error("a game needs two players with cards")]
    TooFewPlayers,
    #[error("{0} is not in the game")]
    Absent(Seat),
    #[error("the cap on plays must be 1 to {most}, not {cap}")]
    Cap { cap: usize, most: usize },
    #[error("{seat} holds {size} cards, not {given}")]
    HandSize { seat: Seat, size: u8, given: usize },
    #[error("the last play has {size} cards, not {given}")]
    PlaySize { size: u8, given: usize },
    #[error("the hand given for {0} is not the one in its view")]
    NotOwnHand(Seat),
    #[error("{0} cannot be there, going by where it was last seen")]
    Misplaced(Card),
    #[error("the pile has {size} cards, but the claims since it was last taken come to {claimed}")]
    Pile { size: usize, claimed: usize },
    #[error("event {place} of the history {problem}")]
    Event { place: usize, problem: &'static str },
    #[error("{0}")]
    Impossible(&'static str),
}

impl SetupError {
    pub(crate) fn check_seats(seats: usize, allowed: RangeInclusive<usize>) -> Result<u8, Self> {
        if allowed.contains(&seats) { Ok(seats as u8) } else { Err(Self::Seats { seats, allowed }) }
    }

    pub(crate) fn check_size(seat: Seat, given: usize, sizes: Sizes) -> Result<(), Self> {
        let size = sizes[seat];
        if given == size.into() { Ok(()) } else { Err(Self::HandSize { seat, size, given }) }
    }

    /// The cards as a set, unless one comes twice.
    pub(crate) fn check_distinct(cards: impl IntoIterator<Item = Card>) -> Result<Cards, Self> {
        cards.into_iter().try_fold(Cards::EMPTY, |set, card| match set.contains(card) {
            true => Err(Self::SharedCard(card)),
            false => Ok(set | card.into()),
        })
    }

    /// Lays out hands that a caller chose, if a game can start from them.
    pub fn check_hands(
        hands: &[Cards],
        seats: usize,
        opener: Seat,
    ) -> Result<[Cards; Seat::COUNT], Self> {
        if hands.len() != seats {
            return Err(Self::Hands { hands: hands.len(), seats });
        }
        let mut laid_out = [Cards::EMPTY; Seat::COUNT];
        let mut dealt = Cards::EMPTY;
        for (place, &hand) in laid_out.iter_mut().zip(hands) {
            if let Some(card) = (dealt & hand).iter().next() {
                return Err(Self::SharedCard(card));
            }
            dealt |= hand;
            *place = hand;
        }
        match Sizes::of(&laid_out).holders() {
            live if live.len() < 2 => Err(Self::TooFewPlayers),
            live if !live.contains(opener) => Err(Self::Absent(opener)),
            _ => Ok(laid_out),
        }
    }
}
