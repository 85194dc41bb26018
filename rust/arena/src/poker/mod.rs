//! BS Poker in a leg. A seat is sent each deal once, and then only the bids that are new to it.

mod record;

use bscore_core::poker::{Bidding, Game, Move, Rules, Showdown, View};
use bscore_core::{Bid, BidSet, CardGame, Cards, Resolution, Seat, exists};
use serde::Serialize;

use crate::profile::Choice;
use crate::wire::{Reader, Wire, read, wire_as, write_hands};
use crate::{ArenaGame, TableCounts};
use record::{BID, CALL, DEAL, FORFEITS};

impl ArenaGame for Game {
    type Cursor = Cursor;

    const SIZE_RANGES: &[(u8, u8)] = &[(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6)];

    fn legal_moves(&self) -> String {
        let standing = self.bidding().bid();
        match (standing, Bid::above(standing).next()) {
            (None, _) => "any bid".to_owned(),
            (Some(_), Some(lowest)) => format!("CALL, or any bid from {lowest} up"),
            (Some(_), None) => "CALL".to_owned(),
        }
    }

    #[inline(always)]
    fn write_view(&self, seat: Seat, cursor: &mut Cursor, out: &mut Vec<u8>) {
        let bidding = self.bidding();
        let is_new_deal = cursor.deals != self.deals();
        is_new_deal.write(out);
        if is_new_deal {
            *cursor = Cursor { deals: self.deals(), bid: None };
            self.view(seat).hand.write(out);
            bidding.sizes().write(out);
            self.opener().write(out);
        }
        while cursor.bid != bidding.bid() {
            cursor.bid = bidding.bids().next_above(cursor.bid);
            cursor.bid.write(out);
        }
        None::<Bid>.write(out);
    }

    #[inline]
    fn record_deal(&self, record: &mut Vec<u8>) {
        if self.outcome().is_none() {
            record.push(DEAL);
            write_hands(self.hands(), self.rules().seats(), record);
        }
    }

    fn forfeit_tag(&self) -> u8 {
        FORFEITS
    }

    #[inline(always)]
    fn apply_recorded(
        &mut self,
        resolution: Resolution<Move>,
        record: &mut Vec<u8>,
        mut counts: TableCounts<'_>,
    ) -> Option<Showdown> {
        let turn = self.bidding().turn();
        if self.bidding().bid().is_some() {
            counts.count_chances_to_call(self.challengers() | turn.into());
        }
        if let Resolution::Move(Move::Bid(bid)) = resolution {
            self.apply(resolution).expect("the bid was checked");
            counts.count_claim(turn, exists(bid, self.pool()));
            [BID, turn.index() as u8, bid.index() as u8].write(record);
            return None;
        }
        let Resolution::Call(caller) = resolution else { return None };
        let showdown = self.apply(Resolution::Call(caller)).expect("callers were asked")?;
        counts.count_call(caller, turn, showdown.held);
        let (bidder, sizes) = (showdown.bidding.lead(), showdown.bidding.sizes());
        counts.count_reveal::<Game>((bidder, caller), true, showdown.held, sizes);
        [CALL, caller.index() as u8, showdown.loser().index() as u8].write(record);
        self.record_deal(record);
        Some(showdown)
    }

    fn transcript(rules: Rules, record: &[u8]) -> Option<impl Serialize> {
        record::transcript(rules, record)
    }

    fn choices(rules: Rules, record: &[u8], seat: Seat, out: &mut Vec<Choice>) -> Option<()> {
        record::choices(rules, record, seat, out)
    }
}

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

/// How much of a game a seat has been sent.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    deals: u8,
    /// The last bid that it was sent, of the last of those deals.
    bid: Option<Bid>,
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
