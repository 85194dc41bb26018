//! Values as bytes, for messages and for recorded games. Numbers are little-endian.

use bscore_core::{Bid, Card, Cards, Rank, Seat, Sizes};

/// The bytes still to be read.
pub type Reader<'a> = &'a [u8];

/// A value that can be written as bytes, and read back from bytes that are not trusted.
pub trait Wire: Sized {
    /// Appends the value.
    fn write(&self, out: &mut Vec<u8>);

    /// Takes a value off the front; `None` if the bytes run out or make no sense.
    fn read(from: &mut Reader<'_>) -> Option<Self>;
}

/// [`Wire::read`], for whichever type the place calls for.
#[inline]
pub fn read<T: Wire>(from: &mut Reader<'_>) -> Option<T> {
    T::read(from)
}

impl<const N: usize> Wire for [u8; N] {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self);
    }

    #[inline]
    fn read(from: &mut Reader<'_>) -> Option<Self> {
        let (bytes, rest) = from.split_first_chunk()?;
        *from = rest;
        Some(*bytes)
    }
}

/// Implements [`Wire`] for a type that is written as another, given the way there and back.
macro_rules! wire_as {
    ($type:ty, $plain:ty, $there:expr, $back:expr) => {
        impl $crate::wire::Wire for $type {
            #[inline]
            fn write(&self, out: &mut Vec<u8>) {
                let there: fn(Self) -> $plain = $there;
                there(*self).write(out);
            }

            #[inline]
            fn read(from: &mut $crate::wire::Reader<'_>) -> Option<Self> {
                let back: fn($plain) -> Option<Self> = $back;
                back($crate::wire::read(from)?)
            }
        }
    };
}
pub(crate) use wire_as;

/// The byte for no seat, no rank or no bid.
pub(crate) const NONE: u8 = u8::MAX;

wire_as!(u8, [u8; 1], u8::to_le_bytes, |bytes| Some(u8::from_le_bytes(bytes)));
wire_as!(u16, [u8; 2], u16::to_le_bytes, |bytes| Some(u16::from_le_bytes(bytes)));
wire_as!(u32, [u8; 4], u32::to_le_bytes, |bytes| Some(u32::from_le_bytes(bytes)));
wire_as!(u64, [u8; 8], u64::to_le_bytes, |bytes| Some(u64::from_le_bytes(bytes)));
wire_as!(bool, u8, u8::from, |byte| (byte < 2).then_some(byte == 1));
wire_as!(Bid, u8, |bid| bid.index() as u8, |byte| Bid::from_index(byte.into()));
wire_as!(Card, u8, |card| card.index() as u8, |byte| Card::from_index(byte.into()));
wire_as!(Cards, u64, Cards::mask, Cards::from_mask);
wire_as!(Rank, u8, |rank| rank.index() as u8, |byte| Rank::ALL.get(usize::from(byte)).copied());
wire_as!(Seat, u8, |seat| seat.index() as u8, |byte| Seat::from_index(byte.into()));
wire_as!(Sizes, [u8; Seat::COUNT], |sizes| sizes.0, |bytes| Some(Sizes(bytes)));

/// For values whose first byte is never [`NONE`].
impl<T: Wire> Wire for Option<T> {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Some(value) => value.write(out),
            None => out.push(NONE),
        }
    }

    #[inline]
    fn read(from: &mut Reader<'_>) -> Option<Self> {
        match from.strip_prefix(&[NONE]) {
            Some(rest) => {
                *from = rest;
                Some(None)
            }
            None => read(from).map(Some),
        }
    }
}

/// Writes the hands of a table of `seats`.
#[inline]
pub(crate) fn write_hands(hands: &[Cards; Seat::COUNT], seats: usize, out: &mut Vec<u8>) {
    hands[..seats].iter().for_each(|hand| hand.write(out));
}

/// Reads what [`write_hands`] wrote.
#[inline]
pub(crate) fn read_hands(seats: usize, from: &mut Reader<'_>) -> Option<[Cards; Seat::COUNT]> {
    let mut hands = [Cards::EMPTY; Seat::COUNT];
    for hand in &mut hands[..seats] {
        *hand = read(from)?;
    }
    Some(hands)
}
