//! What a game needs to be an environment, and the means to write its features.

use bscore_core::{Card, CardGame, Cards, Rank, Seat, Sizes};

use crate::by_rank::Record;

/// The moves of an encoding's game.
pub(crate) type MoveOf<E> = <<E as Encoding>::Game as CardGame>::Move;
/// Its cards turned up.
pub(crate) type RevealOf<E> = <<E as Encoding>::Game as CardGame>::Reveal;
/// Its rules.
pub(crate) type RulesOf<E> = <<E as Encoding>::Game as CardGame>::Rules;

/// A seat's view of one game as features, and its moves as actions.
pub trait Encoding: Copy + Send + Sync + 'static {
    /// The game that it is a view of.
    type Game: CardGame;
    /// Its observation with a row for each rank.
    type ByRank: Record;

    /// The length of an observation.
    const FEATURES: usize;
    /// The number of actions. The last two are to call and to pass.
    const ACTIONS: usize;
    /// Whether every action is a whole move.
    const WHOLE_MOVES: bool;

    /// A seat's view of the game as it stands.
    fn of(game: &Self::Game, seat: Seat) -> Self;

    /// Whose view it is.
    fn seat(&self) -> Seat;

    /// Overwrites `out` with the features, each from 0 to 1.
    fn write_features(&self, challenge: bool, out: &mut [f32]);

    /// Writes the observation by rank over zeros. This is a view of `game` as it stands.
    fn write_by_rank(&self, game: &Self::Game, challenge: bool, out: &mut Self::ByRank);

    /// Whether the seat may take this action on its turn.
    fn allows(&self, action: usize) -> bool;

    /// Overwrites a flag for each action, which says whether it [allows](Encoding::allows) that.
    #[inline(always)]
    fn write_mask(&self, mask: &mut [i8]) {
        mask.iter_mut().enumerate().for_each(|(action, flag)| *flag = self.allows(action).into());
    }

    /// Takes an action that is allowed, and returns the move if that completes one.
    fn apply(&mut self, action: usize) -> Option<MoveOf<Self>>;

    /// The actions that it has taken towards a move that is not complete.
    fn actions_taken(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Writes each seat's reward if the step just played, which turned up `reveal`, ended a deal.
    fn reward_deal(game: &Self::Game, reveal: Option<&RevealOf<Self>>, rewards: &mut [f32]);
}

pub(crate) const RANKS: usize = Rank::ALL.len();

/// The seats as one player counts them: itself, then the next, and so on.
#[derive(Clone, Copy)]
pub(crate) struct RelativeSeats {
    pub me: Seat,
    pub seats: usize,
}

impl RelativeSeats {
    /// A view built by hand can name a seat beyond its table, so this wraps any seat round.
    #[inline(always)]
    pub fn of(self, seat: Seat) -> usize {
        ((seat.index() + self.seats - self.me.index()) as u8 % self.seats as u8).into()
    }

    /// The seat at each place.
    #[inline(always)]
    pub fn seats(self) -> impl Iterator<Item = usize> {
        let seat = move |place| self.me.index() + place;
        (0..self.seats).map(seat).map(move |seat| seat.min(seat.wrapping_sub(self.seats)))
    }
}

/// Writes an observation from left to right, over zeros.
pub(crate) struct Features<'a>(&'a mut [f32]);

impl<'a> Features<'a> {
    #[inline(always)]
    pub fn over(out: &'a mut [f32]) -> Features<'a> {
        out.fill(0.0);
        Features(out)
    }

    /// The next `width` features, all zero.
    #[inline(always)]
    pub fn part(&mut self, width: usize) -> &'a mut [f32] {
        self.0.split_off_mut(..width).expect("the parts fit the observation")
    }

    #[inline(always)]
    pub fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.part(N).copy_from_slice(&flags.map(f32::from));
    }

    /// Each count as a share of `whole`, at most 1, and zeros up to `width`.
    #[inline(always)]
    pub fn shares(&mut self, width: usize, counts: impl IntoIterator<Item = usize>, whole: usize) {
        for (share, count) in self.part(width).iter_mut().zip(counts) {
            *share = f32::from(count.min(whole) as u16) / whole as f32;
        }
    }

    /// `width` zeros, with a one at each of `places`.
    #[inline(always)]
    pub fn hot(&mut self, width: usize, places: impl IntoIterator<Item = usize>) {
        let part = self.part(width);
        places.into_iter().for_each(|place| part[place] = 1.0);
    }

    /// The share of each rank's cards that `cards` holds, counting up from `first`.
    #[inline(always)]
    pub fn ranks(&mut self, cards: Cards, first: Rank) {
        const SUITS: usize = Card::COUNT / RANKS;
        let part = self.part(RANKS);
        // Twice round the circle, so that it can be read from any rank on.
        let twice = u128::from(cards.mask()) << Card::COUNT | u128::from(cards.mask());
        let mask = (twice >> (SUITS * first.index())) as u64;
        let halves = [mask as u32, (mask >> 32) as u32];
        for (step, share) in part.iter_mut().enumerate() {
            let suits = halves[step / 8] >> (step % 8 * SUITS);
            let count = (suits & 1) + (suits >> 1 & 1) + (suits >> 2 & 1) + (suits >> 3 & 1);
            *share = count as i32 as f32 / SUITS as f32;
        }
    }

    #[inline(always)]
    pub fn sizes(&mut self, width: usize, places: RelativeSeats, sizes: Sizes, most: usize) {
        self.shares(width, places.seats().map(|seat| sizes.0[seat].into()), most);
    }
}

/// How far `rank` is above `base`, on a circle where Two follows Ace.
#[inline(always)]
pub(crate) fn steps(base: Rank, rank: Rank) -> usize {
    rank.index() + if rank < base { RANKS } else { 0 } - base.index()
}
