//! Cheat's messages. A view comes with only the history that its seat has not yet been sent.

use bscore_core::cheat::{Board, Claim, Event, Game, Play, Reveal, Rules, Selection, Tracks, View};
use bscore_core::{Cards, Seat};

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

    #[inline]
    fn read(from: &mut Reader<'_>) -> Option<Event> {
        if read(from)? { read(from).map(Event::Reveal) } else { read(from).map(Event::Claim) }
    }
}

#[inline]
pub(super) fn write_view(game: &Game, seat: Seat, told: &mut u32, out: &mut Vec<u8>) {
    let View { hand, my_pile_cards, board, tracks, .. } = game.view(seat);
    hand.write(out);
    my_pile_cards.write(out);
    board.sizes.write(out);
    [board.next.index() as u8, board.pile_size].write(out);
    board.claim.write(out);
    board.plays.write(out);

    let news = &game.history()[*told as usize..];
    *told = game.history().len() as u32;
    (news.len() as u32).write(out);
    news.iter().for_each(|event| event.write(out));
    if has_reveal(news) {
        write_hands(&tracks.picked_up, board.rules.seats(), out);
        write_hands(&tracks.given, board.rules.seats(), out);
    }
}

/// Reads a seat's view, and brings its `history` and `tracks` of the game up to date.
#[inline]
pub fn read_view(
    rules: Rules,
    seat: Seat,
    history: &mut Vec<Event>,
    tracks: &mut Tracks,
    from: &mut Reader<'_>,
) -> Option<View> {
    let (hand, my_pile_cards) = (read(from)?, read(from)?);
    let (sizes, next, pile_size) = (read(from)?, read(from)?, read(from)?);
    let board = Board { rules, sizes, next, pile_size, claim: read(from)?, plays: read(from)? };

    let known = history.len();
    for _ in 0..read::<u32>(from)? {
        history.push(read(from)?);
    }
    if has_reveal(&history[known..]) {
        tracks.picked_up = read_hands(rules.seats(), from)?;
        tracks.given = read_hands(rules.seats(), from)?;
    }
    Some(View { seat, hand, my_pile_cards, board, tracks: *tracks })
}

/// Tracks change only when cards are turned up, so only then are they sent.
#[inline]
fn has_reveal(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Reveal(_)))
}
