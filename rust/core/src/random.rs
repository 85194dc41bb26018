use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The key of a family of random streams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl From<u128> for Seed {
    fn from(number: u128) -> Seed {
        let mut key = [0; 32];
        key[..16].copy_from_slice(&number.to_le_bytes());
        Seed(key)
    }
}

/// A seeded cryptographic generator: the cards it has dealt say nothing about the next ones.
///
/// ```
/// # use bscore_core::{Random, Seed};
/// let mut random = Random::new(Seed::from(1), 0);
/// assert!(random.below(6) < 6);
/// ```
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// One of the seed's independent streams.
    pub fn new(seed: Seed, stream: u64) -> Random {
        let mut generator = ChaCha8Rng::from_seed(seed.0);
        generator.set_stream(stream);
        Random(generator)
    }

    /// A number below `bound`, each exactly as likely as any other. `bound` must not be 0.
    ///
    /// This is Lemire's method, kept here because a seed must give the same deals
    /// in every release, which `rand` does not promise of its ranges.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// `N` numbers below `bound`, by the method of [`Random::below`] in a form that vectorises.
    #[inline(always)]
    pub(crate) fn many_below<const N: usize>(&mut self, bound: u32) -> [u32; N] {
        let uneven = bound.wrapping_neg() % bound;
        let mut bytes = [[0; 4]; N];
        loop {
            self.0.fill_bytes(bytes.as_flattened_mut());
            let words = bytes.iter().map(|&word| u32::from_le_bytes(word));
            if words.clone().fold(u32::MAX, |low, word| low.min(word.wrapping_mul(bound))) >= uneven
            {
                let mut numbers = [0; N];
                for (number, word) in numbers.iter_mut().zip(words) {
                    *number = ((u64::from(word) * u64::from(bound)) >> 32) as u32;
                }
                return numbers;
            }
        }
    }

    /// The seed, the stream and the place in it, from which [`Random::resume`] carries on.
    pub fn state(&self) -> (Seed, u64, u128) {
        (Seed(self.0.get_seed()), self.0.get_stream(), self.0.get_word_pos())
    }

    /// The generator that had this [`Random::state`].
    pub fn resume(seed: Seed, stream: u64, place: u128) -> Random {
        let mut random = Random::new(seed, stream);
        random.0.set_word_pos(place);
        random
    }
}
