//! BS Poker's messages. A view is sent whole, so a bot's process keeps no state for it.

use bscore_core::poker::{Bidding, Move, Showdown, View};
use bscore_core::{Bid, BidSet, Cards, Seat};

use crate::wire::{Reader, Wire, read, wire_as};

wire_as!(
    Move,
    Option<Bid>,
    |answer| match answer {
        Move::Bid(bid) => Some(bid),
        Move::Call => None,
    },
    |bid| Some(bid.map_or(Move::Call, Move::Bid))
);

impl Wire for Bidding {
    #[inline(always)]
    fn write(&self, out: &mut Vec<u8>) {
        self.sizes().write(out);
        out.extend_from_slice(self.bids().words().map(u64::to_le_bytes).as_flattened());
        self.lead().write(out);
    }

    #[inline(always)]
    fn read(from: &mut Reader<'_>) -> Option<Bidding> {
        let sizes = read(from)?;
        let bids = BidSet::from_words([read(from)?, read(from)?, read(from)?, read(from)?])?;
        Bidding::new(sizes, read(from)?, bids).ok()
    }
}

impl Wire for View {
    #[inline(always)]
    fn write(&self, out: &mut Vec<u8>) {
        self.seat.write(out);
        self.hand.write(out);
        self.bidding.write(out);
    }

    #[inline(always)]
    fn read(from: &mut Reader<'_>) -> Option<View> {
        Some(View { seat: read(from)?, hand: read(from)?, bidding: read(from)? })
    }
}

impl Wire for Showdown {
    fn write(&self, out: &mut Vec<u8>) {
        self.bidding.write(out);
        self.bidding.live().iter().for_each(|seat| self.hands[seat].write(out));
        self.caller.write(out);
    }

    fn read(from: &mut Reader<'_>) -> Option<Showdown> {
        let bidding: Bidding = read(from)?;
        let mut hands = [Cards::EMPTY; Seat::COUNT];
        for seat in bidding.live().iter() {
            hands[seat] = read(from)?;
        }
        Showdown::new(hands, bidding, read(from)?).ok()
    }
}
