use std::fmt;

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
