use crate::{Card, Cards, Random, Seed};

/// More cards were wanted than the deck has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{wanted} cards are wanted, but the deck has only {left} left")]
pub struct NotEnoughCards {
    /// The cards asked for.
    pub wanted: usize,
    /// The cards available.
    pub left: usize,
}

impl NotEnoughCards {
    pub(crate) fn check(wanted: usize, left: usize) -> Result<(), NotEnoughCards> {
        if wanted <= left { Ok(()) } else { Err(NotEnoughCards { wanted, left }) }
    }
}

/// A deck that is shuffled afresh for every deal.
///
/// ```
/// # use bscore_core::{Deck, Seed};
/// let hands: Vec<_> = Deck::new(Seed::from(1)).deal([1, 3])?.collect();
/// assert_eq!((hands[0].len(), hands[1].len()), (1, 3));
/// # Ok::<(), bscore_core::NotEnoughCards>(())
/// ```
#[derive(Clone, Debug)]
pub struct Deck(Random);

impl Deck {
    /// A deck whose deals are fixed by the seed.
    pub fn new(seed: Seed) -> Deck {
        Deck(Random::new(seed, 0))
    }

    /// The generator behind the deals to come. `Deck::from` takes it back.
    pub fn random(&self) -> &Random {
        &self.0
    }

    /// Shuffles, then deals a hand of each size.
    #[inline]
    pub fn deal<S>(&mut self, sizes: S) -> Result<impl Iterator<Item = Cards>, NotEnoughCards>
    where
        S: IntoIterator<Item = usize, IntoIter: Clone>,
    {
        self.deal_without(Cards::EMPTY, sizes)
    }

    /// [`Deck::deal`], from a deck that lacks the `excluded` cards.
    #[inline]
    pub fn deal_without<S>(
        &mut self,
        excluded: Cards,
        sizes: S,
    ) -> Result<impl Iterator<Item = Cards>, NotEnoughCards>
    where
        S: IntoIterator<Item = usize, IntoIter: Clone>,
    {
        let (sizes, (mut rest, mut left)) = (sizes.into_iter(), without(excluded));
        NotEnoughCards::check(sizes.clone().fold(0, usize::saturating_add), left)?;
        Ok(sizes.map(move |size| {
            left -= size;
            (left..left + size).rev().map(|last| self.draw(&mut rest, last)).collect()
        }))
    }

    /// All 52 cards in a new order. Only the cards taken are paid for.
    #[inline]
    pub fn shuffled(&mut self) -> impl Iterator<Item = Card> {
        self.shuffled_without(Cards::EMPTY)
    }

    /// [`Deck::shuffled`], less the `excluded` cards.
    #[inline]
    pub fn shuffled_without(&mut self, excluded: Cards) -> impl Iterator<Item = Card> {
        let (mut rest, left) = without(excluded);
        (0..left).rev().map(move |last| self.draw(&mut rest, last))
    }

    /// Takes one of `rest[..=last]`, and fills its place with the last of them.
    #[inline(always)]
    fn draw(&mut self, rest: &mut [Card; Card::COUNT], last: usize) -> Card {
        let (pick, last) = (self.0.below(last as u32 + 1) as usize, rest[last]);
        std::mem::replace(&mut rest[pick], last)
    }
}

/// The deck with the other cards at its front, and their number.
#[inline(always)]
fn without(excluded: Cards) -> ([Card; Card::COUNT], usize) {
    let (mut rest, mut left, mut unmoved) = (Card::ALL, Card::COUNT, excluded.0);
    // From the highest down, so that the last card is never one that is still to be taken out.
    while let Some(highest) = unmoved.checked_ilog2() {
        left -= 1;
        rest[highest as usize] = rest[left];
        unmoved ^= 1 << highest;
    }
    (rest, left)
}

impl From<Random> for Deck {
    fn from(random: Random) -> Deck {
        Deck(random)
    }
}
