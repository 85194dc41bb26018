//! Cheat in a leg. A view comes with only the history that its seat has not yet been sent.

mod record;

use bscore_core::cheat::{Board, Claim, Event, Game, Play, Reveal, Rules, Selection, Tracks, View};
use bscore_core::{CardGame, Cards, Rank, Resolution, Seat, Sizes};
use serde::Serialize;

use crate::profile::Choice;
use crate::wire::{Reader, Wire, read, read_hands, wire_as, write_hands};
use crate::{ArenaGame, TableCounts};
use record::{CALL, FORFEITS_BETWEEN_PLAYS, FORFEITS_DURING_PLAY};

impl ArenaGame for Game {
    /// The length of the history.
    type Cursor = u32;

    const SIZE_RANGES: &[(u8, u8)] = &[(1, 2), (3, 5), (6, 10), (11, 20), (21, 52)];

    fn legal_moves(&self) -> String {
        let board = self.board();
        let most = usize::from(board.sizes[board.next]).min(*Rules::PLAY_SIZES.end());
        let what = if board.rules.no_look { "a count of" } else { "any" };
        let ranks: Vec<_> = board.ranks().map(Rank::plural).collect();
        format!("a Play of {what} 1 to {most} of its cards, claimed as {}", ranks.join(" or "))
    }

    #[inline(always)]
    fn write_view(&self, seat: Seat, cursor: &mut u32, out: &mut Vec<u8>) {
        let View { hand, my_pile_cards, board, .. } = self.view(seat);
        hand.write(out);
        my_pile_cards.write(out);
        board.sizes.write(out);
        [board.next.index() as u8, board.pile_size].write(out);
        board.claim.write(out);
        board.plays.write(out);
        board.open.write(out);

        let news = &self.history()[*cursor as usize..];
        *cursor = self.history().len() as u32;
        // Tracks change only when cards are turned up, so only then are they sent.
        let has_reveal = news.iter().any(|event| matches!(event, Event::Reveal(_)));
        has_reveal.write(out);
        if has_reveal {
            let tracks = self.view(seat).tracks;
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

    fn record_deal(&self, record: &mut Vec<u8>) {
        for seat in self.live().iter() {
            self.board().sizes[seat].write(record);
            self.ordered_hand(seat).for_each(|card| card.write(record));
        }
    }

    fn forfeit_tag(&self) -> u8 {
        if self.turn().is_some() { FORFEITS_BETWEEN_PLAYS } else { FORFEITS_DURING_PLAY }
    }

    #[inline(always)]
    fn apply_recorded(
        &mut self,
        resolution: Resolution<Play>,
        record: &mut Vec<u8>,
        mut counts: TableCounts<'_>,
    ) -> Option<Reveal> {
        let mut sizes = self.board().sizes;
        let applied = if let Resolution::Move(play) = resolution {
            let claim = self.check(play).expect("the play was checked");
            let cards = record::write_play(self, claim, play, record);
            counts.count_claim(claim.seat, claim.is_true_of(cards));
            self.apply(Resolution::Move(play))
        } else {
            counts.count_chances_to_call(self.challengers());
            self.apply(resolution)
        };
        let reveal = applied.expect("the answers were checked")?;
        let (claimant, next) = (reveal.claim.seat, self.board().next);
        if let Some(caller) = reveal.caller {
            counts.count_call(caller, next, reveal.held());
            [CALL, caller.index() as u8].write(record);
            // Sizes are counted as they were before the play.
            sizes[claimant] += reveal.claim.count;
        }
        // A last play is the next seat's concern.
        let (rival, called) = (reveal.caller.unwrap_or(next), reveal.caller.is_some());
        counts.count_reveal::<Game>((claimant, rival), called, reveal.held(), sizes);
        Some(reveal)
    }

    fn transcript(rules: Rules, record: &[u8]) -> Option<impl Serialize> {
        record::transcript(rules, record)
    }

    fn choices(rules: Rules, record: &[u8], seat: Seat, out: &mut Vec<Choice>) -> Option<()> {
        record::choices(rules, record, seat, out)
    }
}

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
