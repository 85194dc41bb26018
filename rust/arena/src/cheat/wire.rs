//! Cheat's messages. A view comes with only the history that its seat has not yet been sent.

use bscore_core::cheat::{Board, Claim, Event, Game, Play, Reveal, Rules, Selection, Tracks, View};
use bscore_core::{Cards, Seat, Sizes};

use crate::wire::{Reader, Wire, read, read_hands, wire_as, write_hands};

impl Wire for Play {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        let (is_count, number) = match self.selection {
            Selection::Cards(cards) => (false, cards.mask()),
            Selection::Top(count) => (true, count as u64),
        };
        is_count.write(out);
        number.write(out);
        self.rank.write(out);
    }

    #[inline]
    fn read(from: &mut Reader<'_>) -> Option<Play> {
        let selection = match (read(from)?, read::<u64>(from)?) {
            (false, mask) => Selection::Cards(Cards::from_mask(mask)?),
            (true, count) => Selection::Top(count.try_into().ok()?),
        };
        Some(Play { selection, rank: read(from)? })
    }
}

wire_as!(
    Claim,
    [u8; 3],
    |claim| [claim.seat.index() as u8, claim.rank.index() as u8, claim.count],
    |bytes| {
        let from = &mut &bytes[..];
        Some(Claim { seat: read(from)?, rank: read(from)?, count: read(from)? })
    }
);

impl Wire for Reveal {
    fn write(&self, out: &mut Vec<u8>) {
        self.claim.write(out);
        self.cards.write(out);
        [self.caller, self.taker, self.winner].iter().for_each(|seat| seat.write(out));
    }

    fn read(from: &mut Reader<'_>) -> Option<Reveal> {
        let (claim, cards) = (read(from)?, read(from)?);
        Some(Reveal { claim, cards, caller: read(from)?, taker: read(from)?, winner: read(from)? })
    }
}

impl Wire for Event {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        matches!(self, Event::Reveal(_)).write(out);
        match self {
            Event::Claim(claim) => claim.write(out),
            Event::Reveal(reveal) => reveal.write(out),
        }
    }

    #[inline(always)]
    fn read(from: &mut Reader<'_>) -> Option<Event> {
        if read(from)? { read(from).map(Event::Reveal) } else { read(from).map(Event::Claim) }
    }
}

#[inline(always)]
pub(super) fn write_view(game: &Game, seat: Seat, cursor: &mut u32, out: &mut Vec<u8>) {
    let View { hand, my_pile_cards, board, .. } = game.view(seat);
    hand.write(out);
    my_pile_cards.write(out);
    board.sizes.write(out);
    [board.next.index() as u8, board.pile_size].write(out);
    board.claim.write(out);
    board.plays.write(out);
    board.open.write(out);

    let news = &game.history()[*cursor as usize..];
    *cursor = game.history().len() as u32;
    // Tracks change only when cards are turned up, so only then are they sent.
    let has_reveal = news.iter().any(|event| matches!(event, Event::Reveal(_)));
    has_reveal.write(out);
    if has_reveal {
        let tracks = game.view(seat).tracks;
        write_hands(&tracks.picked_up, board.rules.seats(), out);
        write_hands(&tracks.given, board.rules.seats(), out);
    }
    cursor.write(out);
    let length_at = out.len();
    0u32.write(out);
    news.iter().for_each(|event| event.write(out));
    let (length, events) = out[length_at..].split_at_mut(size_of::<u32>());
    length.copy_from_slice(&(events.len() as u32).to_le_bytes());
}

/// A seat's view before it has been sent anything.
pub fn blank_view(rules: Rules, seat: Seat) -> View {
    let board = Board {
        rules,
        sizes: Sizes::default(),
        next: seat,
        claim: None,
        pile_size: 0,
        plays: 0,
        open: false,
    };
    View { seat, hand: Cards::EMPTY, my_pile_cards: Cards::EMPTY, board, tracks: Tracks::default() }
}

/// Brings a seat's last view of a game up to date. Returns the length of the
/// history, and its new [`Event`]s still unread, since most bots never look at them.
#[inline(always)]
pub fn update_view<'a>(view: &mut View, from: &mut Reader<'a>) -> Option<(usize, Reader<'a>)> {
    let View { hand, my_pile_cards, board, tracks, .. } = view;
    (*hand, *my_pile_cards) = (read(from)?, read(from)?);
    (board.sizes, board.next, board.pile_size) = (read(from)?, read(from)?, read(from)?);
    (board.claim, board.plays, board.open) = (read(from)?, read(from)?, read(from)?);
    if read(from)? {
        tracks.picked_up = read_hands(board.rules.seats(), from)?;
        tracks.given = read_hands(board.rules.seats(), from)?;
    }
    let (events, length) = (read::<u32>(from)?, read::<u32>(from)?);
    Some((events as usize, from.split_off(..length as usize)?))
}
