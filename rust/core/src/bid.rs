//! The ladder of bids: its rungs, a bid, and a set of bids.

use std::fmt;
use std::hint::select_unpredictable;

use crate::Rank;

/// The ladder, lowest first: a rung's name, the cards it needs of the named
/// rank, and the cards it needs of any one other rank.
#[rustfmt::skip]
const LADDER: [(&str, u8, u8); Rung::COUNT] = [
    ("High",            1, 0),
    ("Pair",            2, 0),
    ("Triple",          3, 0),
    ("Full House",      3, 2),
    ("Quad",            4, 0),
    ("Evens",           4, 2),
    ("Fuller House",    4, 3),
    ("Five of a Kind",  5, 0),
    ("Odds",            5, 3),
    ("Fullest House",   5, 4),
    ("Six of a Kind",   6, 0),
    ("Higher Evens",    6, 4),
    ("Seven of a Kind", 7, 0),
    ("Manor",           7, 4),
    ("Higher Odds",     7, 5),
    ("Eight of a Kind", 8, 0),
    ("Mansion",         8, 4),
];

/// One of the 17 kinds of hand that a bid can name.
///
/// ```
/// # use bscore_core::Rung;
/// let rung: Rung = "Full House".parse()?;
/// assert_eq!((rung.index(), rung.groups()), (3, (3, 2)));
/// # Ok::<(), bscore_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung(pub(crate) u8);

impl Rung {
    /// The number of rungs.
    pub const COUNT: usize = 17;

    /// The lowest rung: a single card.
    pub const HIGH: Rung = Rung(0);

    /// Every rung, ascending.
    pub fn all() -> impl DoubleEndedIterator<Item = Rung> + ExactSizeIterator + Clone {
        (0..Rung::COUNT as u8).map(Rung)
    }

    /// High is 0 and Mansion is 16.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The rung's name: `Full House`.
    pub const fn name(self) -> &'static str {
        LADDER[self.index()].0
    }

    /// The cards needed of the named rank, and of one other rank (0 if none).
    #[inline(always)]
    pub const fn groups(self) -> (u8, u8) {
        let (named, other) = groups_of(self.0 as u64);
        (named as u8, other as u8)
    }
}

/// [`Rung::groups`] by a rung's index. It shifts where a table would load, so it vectorises.
#[inline(always)]
pub(crate) const fn groups_of(rung: u64) -> (u64, u64) {
    const PACKED: (u64, u64) = {
        let (mut named, mut other, mut rung) = (0, 0, 0);
        while rung < Rung::COUNT {
            named |= (LADDER[rung].1 as u64 - 1) << (3 * rung);
            other |= (LADDER[rung].2 as u64) << (3 * rung);
            rung += 1;
        }
        (named, other)
    };
    let shift = (3 * rung) & 63;
    ((PACKED.0 >> shift & 7) + 1, PACKED.1 >> shift & 7)
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A claim about the pool: a rung and a rank. Bids order by rung, then rank.
///
/// ```
/// # use bscore_core::Bid;
/// let bid: Bid = "triple kings".parse()?;
/// assert!("Pair Aces".parse::<Bid>()? < bid);
/// assert_eq!((bid.index(), bid.to_string()), (34, "Triple Kings".to_owned()));
/// # Ok::<(), bscore_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Bid(pub(crate) u8);

impl Bid {
    /// The number of ranks that a bid can name: all but the wild one.
    pub const RANKS: usize = Rank::ALL.len() - 1;

    /// The number of bids.
    pub const COUNT: usize = Rung::COUNT * Bid::RANKS;

    /// The bid with this rung and rank, unless the rank is the wild one.
    pub const fn new(rung: Rung, rank: Rank) -> Option<Bid> {
        match rank {
            Rank::WILD => None,
            _ => Bid::from_index(rung.index() * Bid::RANKS + rank.index() - 1),
        }
    }

    /// The bid at this place on the ladder, if there is one.
    pub const fn from_index(index: usize) -> Option<Bid> {
        if index < Bid::COUNT { Some(Bid(index as u8)) } else { None }
    }

    /// Every bid, ascending.
    pub fn all() -> impl DoubleEndedIterator<Item = Bid> + ExactSizeIterator + Clone {
        Bid::above(None)
    }

    /// The bids that beat `floor`, ascending. Every bid beats `None`.
    pub fn above(
        floor: Option<Bid>,
    ) -> impl DoubleEndedIterator<Item = Bid> + ExactSizeIterator + Clone {
        (floor.map_or(0, |bid| bid.0 + 1)..Bid::COUNT as u8).map(Bid)
    }

    /// High Three is 0 and Mansion Aces is 203.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The kind of hand claimed.
    pub const fn rung(self) -> Rung {
        Rung(self.0 / Bid::RANKS as u8)
    }

    /// The rank of the bigger group.
    pub const fn rank(self) -> Rank {
        Rank::ALL[self.index() % Bid::RANKS + 1]
    }
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rung, rank) = (self.rung(), self.rank());
        write!(f, "{rung} {}", if rung == Rung::HIGH { rank.name() } else { rank.plural() })
    }
}

impl fmt::Debug for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of bids, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BidSet([u64; 4]);

impl BidSet {
    /// The set with these bits, unless one of them is off the ladder.
    pub const fn from_words(words: [u64; 4]) -> Option<BidSet> {
        if words[3] >> (Bid::COUNT % 64) == 0 { Some(BidSet(words)) } else { None }
    }

    /// Bit `i % 64` of word `i / 64` stands for the bid with index `i`.
    pub const fn words(&self) -> [u64; 4] {
        self.0
    }

    /// Adds a bid.
    pub const fn insert(&mut self, bid: Bid) {
        self.0[bid.index() / 64] |= 1 << (bid.index() % 64);
    }

    /// The number of bids.
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are no bids.
    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    /// The highest bid.
    #[inline]
    pub fn last(&self) -> Option<Bid> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(Bid((64 * word as u32 + self.0[word].ilog2()) as u8))
    }

    /// The lowest bid above `floor`.
    #[inline]
    pub fn next_above(&self, floor: Option<Bid>) -> Option<Bid> {
        let mut from = floor.map_or(0, |floor| floor.index() + 1);
        loop {
            match self.0.get(from / 64)? >> (from % 64) {
                0 => from = (from | 63) + 1,
                rest => return Some(Bid(from as u8 + rest.trailing_zeros() as u8)),
            }
        }
    }

    /// The bids, descending. Which word the next is in cannot be foreseen, so it takes no branch.
    #[inline(always)]
    pub(crate) fn descending(self) -> impl Iterator<Item = Bid> {
        let [a, b, c, d] = self.0.map(u128::from);
        let (mut low, mut high) = (a | b << 64, c | d << 64);
        (0..self.len()).map(move |_| {
            let is_high = high != 0;
            let place = 127 - select_unpredictable(is_high, high, low).leading_zeros();
            high ^= u128::from(is_high) << place;
            low ^= u128::from(!is_high) << place;
            Bid(place as u8 + 128 * u8::from(is_high))
        })
    }

    /// The bids, ascending.
    pub fn iter(&self) -> impl Iterator<Item = Bid> + Clone + use<> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let word = rest.iter().position(|&word| word != 0)?;
            let bit = rest[word].trailing_zeros();
            rest[word] &= rest[word] - 1;
            Some(Bid((64 * word as u32 + bit) as u8))
        })
    }
}
