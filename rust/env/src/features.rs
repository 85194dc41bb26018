use bscore_core::{Card, Cards, Rank, Seat, Sizes};

pub(crate) const RANKS: usize = Rank::ALL.len();

/// The seats as one player counts them: itself, then the next, and so on.
#[derive(Clone, Copy)]
pub(crate) struct RelativeSeats {
    pub me: Seat,
    pub seats: usize,
}

impl RelativeSeats {
    /// A view built by hand can name a seat beyond its table, so this wraps any seat round.
    #[inline]
    pub fn of(self, seat: Seat) -> usize {
        ((seat.index() + self.seats - self.me.index()) as u8 % self.seats as u8).into()
    }

    /// The seat at each place.
    #[inline]
    pub fn seats(self) -> impl Iterator<Item = usize> {
        (self.me.index()..self.seats).chain(0..self.me.index())
    }
}

/// Writes an observation from left to right, over zeros.
pub(crate) struct Features<'a>(&'a mut [f32]);

impl<'a> Features<'a> {
    #[inline]
    pub fn over(out: &'a mut [f32]) -> Features<'a> {
        out.fill(0.0);
        Features(out)
    }

    /// The next `width` features, all zero.
    #[inline]
    pub fn part(&mut self, width: usize) -> &'a mut [f32] {
        self.0.split_off_mut(..width).expect("the parts fit the observation")
    }

    #[inline]
    pub fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.part(N).copy_from_slice(&flags.map(f32::from));
    }

    /// Each count as a share of `whole`, at most 1, and zeros up to `width`.
    #[inline]
    pub fn shares(&mut self, width: usize, counts: impl IntoIterator<Item = usize>, whole: usize) {
        for (share, count) in self.part(width).iter_mut().zip(counts) {
            *share = f32::from(count.min(whole) as u16) / whole as f32;
        }
    }

    /// `width` zeros, with a one at each of `places`.
    #[inline]
    pub fn hot(&mut self, width: usize, places: impl IntoIterator<Item = usize>) {
        let part = self.part(width);
        places.into_iter().for_each(|place| part[place] = 1.0);
    }

    /// The share of each rank's cards that `cards` holds, counting up from `first`.
    #[inline]
    pub fn ranks(&mut self, cards: Cards, first: Rank) {
        const SUITS: usize = Card::COUNT / RANKS;
        let part = self.part(RANKS);
        cards.iter().for_each(|card| part[steps(first, card.rank())] += 1.0 / SUITS as f32);
    }

    #[inline]
    pub fn sizes(&mut self, width: usize, places: RelativeSeats, sizes: Sizes, most: usize) {
        self.shares(width, places.seats().map(|seat| sizes.0[seat].into()), most);
    }
}

/// How far `rank` is above `base`, on a circle where Two follows Ace.
#[inline]
pub(crate) fn steps(base: Rank, rank: Rank) -> usize {
    rank.index() + if rank < base { RANKS } else { 0 } - base.index()
}
