//! BS Poker's messages. A seat is sent each deal once, and then only the bids that are new to it.

use bscore_core::poker::{Bidding, Game, Move, Showdown, View};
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

/// How far a seat has been told of a game.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    deals: u8,
    /// The last bid that it was sent, of the last of those deals.
    bid: Option<Bid>,
}

#[inline(always)]
pub(super) fn write_view(game: &Game, seat: Seat, cursor: &mut Cursor, out: &mut Vec<u8>) {
    let bidding = game.bidding();
    let is_new_deal = cursor.deals != game.deals();
    is_new_deal.write(out);
    if is_new_deal {
        *cursor = Cursor { deals: game.deals(), bid: None };
        game.view(seat).hand.write(out);
        bidding.sizes().write(out);
        game.opener().write(out);
    }
    while cursor.bid != bidding.bid() {
        cursor.bid = bidding.bids().next_above(cursor.bid);
        cursor.bid.write(out);
    }
    None::<Bid>.write(out);
}

/// Brings a seat's last view of a game up to date.
#[inline(always)]
pub fn update_view(view: &mut View, from: &mut Reader<'_>) -> Option<()> {
    if read(from)? {
        view.hand = read(from)?;
        view.bidding = Bidding::new(read(from)?, read(from)?, BidSet::default()).ok()?;
    }
    while let Some(bid) = read(from)? {
        view.bidding.raise(bid).ok()?;
    }
    Some(())
}
