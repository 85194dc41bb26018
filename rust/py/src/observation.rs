//! The native half of `bscore.env`: views as `float32` features from 0 to 1.
//!
//! Trained policies depend on these layouts, which docs/training.md sets out, so they never change.

use bscore_core::cheat::{Event, Rules as CheatRules};
use bscore_core::poker::Rules as PokerRules;
use bscore_core::{Bid, Card, Cards, Rank, Rung, Seat, Sizes};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::args::Arg;
use crate::errors::OrRaise;

const POKER_SEATS: usize = 8;
const CHEAT_SEATS: usize = 6;
const RANKS: usize = Rank::ALL.len();
const SUITS: usize = Card::COUNT / RANKS;
const LONGEST_PLAY: usize = *CheatRules::PLAY_SIZES.end();

/// The claims of one rank in one pile are counted up to this many cards.
const MOST_CLAIMED: usize = 8;

#[pymodule(submodule)]
pub mod _observation {
    #[pymodule_export]
    use super::{cheat, poker};

    #[pymodule_export]
    pub const POKER_FEATURES: usize = 565;
    #[pymodule_export]
    pub const CHEAT_FEATURES: usize = 158;
}

#[pyfunction]
fn poker<'py>(
    py: Python<'py>,
    seen: &crate::poker::PyView,
    challenge: bool,
) -> PyResult<Bound<'py, PyByteArray>> {
    let (view, bidding) = (&seen.view, &seen.view.bidding);
    let (table, standing) = (Table { me: view.seat, seats: seen.rules.seats() }, bidding.bid());
    let chances = view.chances().or_raise()?;
    let rank_of = |bid: Bid| bid.index() % Bid::RANKS;

    let mut out = Features::with_capacity(_observation::POKER_FEATURES);
    out.flags([challenge, seen.rules.out_of_turn()]);
    out.ranks(view.hand, Rank::Two);
    out.sizes(POKER_SEATS, table, bidding.sizes(), PokerRules::LAST_LIFE.into());
    out.hot(POKER_SEATS, bidding.bidder().map(|seat| table.place(seat)));
    out.hot(Rung::COUNT, standing.map(|bid| bid.rung().index()));
    out.hot(Bid::RANKS, standing.map(rank_of));
    let named = bidding.history().map(|(seat, bid)| table.place(seat) * Bid::RANKS + rank_of(bid));
    out.hot(POKER_SEATS * Bid::RANKS, named);
    out.hot(Bid::COUNT, bidding.bids().iter().map(Bid::index));
    out.0.push(standing.map_or(0.0, |bid| chances.of(bid) as f32));
    out.0.extend(Bid::all().map(|bid| chances.of(bid) as f32));
    out.into_bytes(py)
}

/// A play is part made: it has `picks` cards so far, which are `picked` if they can be seen.
/// Ranks count up from `base`.
#[pyfunction]
fn cheat<'py>(
    py: Python<'py>,
    seen: &crate::cheat::PyView,
    challenge: bool,
    base: Arg<Rank>,
    picks: usize,
    picked: Arg<Cards>,
) -> PyResult<Bound<'py, PyByteArray>> {
    let (view, board, Arg(base), Arg(picked)) = (&seen.view, &seen.view.board, base, picked);
    let table = Table { me: view.seat, seats: board.rules.seats() };

    let (mut claimed, mut staked) = ([0; RANKS], [0; CHEAT_SEATS]);
    let mut unexplained = usize::from(board.pile_size);
    for event in seen.log.get().entries().events()[..seen.events].iter().rev() {
        match event {
            _ if unexplained == 0 => break,
            Event::Claim(claim) => {
                let count = unexplained.min(claim.count.into());
                claimed[(claim.rank.index() + RANKS - base.index()) % RANKS] += count;
                staked[table.place(claim.seat)] += count;
                unexplained -= count;
            }
            Event::Reveal(_) => {}
        }
    }

    let mut out = Features::with_capacity(_observation::CHEAT_FEATURES);
    out.flags([challenge, board.rules.sequential, board.rules.no_look]);
    out.shares([board.plays.into()], board.rules.max_plays());
    out.shares([board.pile_size.into()], Card::COUNT);
    out.shares([picks], LONGEST_PLAY);
    for cards in [picked, view.hand - picked, view.my_pile_cards] {
        out.ranks(cards, base);
    }
    out.sizes(CHEAT_SEATS, table, board.sizes, Card::COUNT);
    out.hot(CHEAT_SEATS, board.claim.map(|claim| table.place(claim.seat)));
    out.hot(LONGEST_PLAY, board.claim.map(|claim| usize::from(claim.count) - 1));
    out.shares(claimed, MOST_CLAIMED);
    out.shares(staked, Card::COUNT);
    let given = view.given();
    for seat in table.round(CHEAT_SEATS) {
        let followed = seat.map(|seat| view.tracks.picked_up[seat] | given[seat]);
        out.ranks(followed.unwrap_or_default(), base);
    }
    out.into_bytes(py)
}

/// The seats as one player counts them: itself, then the next, and so on.
#[derive(Clone, Copy)]
struct Table {
    me: Seat,
    seats: usize,
}

impl Table {
    fn place(self, seat: Seat) -> usize {
        (seat.index() + self.seats - self.me.index()) % self.seats
    }

    /// The seat at each of so many places; `None` beyond the table.
    fn round(self, places: usize) -> impl Iterator<Item = Option<usize>> {
        let seat = move |place| (self.me.index() + place) % self.seats;
        (0..places).map(move |place| (place < self.seats).then(|| seat(place)))
    }
}

struct Features(Vec<f32>);

impl Features {
    fn with_capacity(size: usize) -> Features {
        Features(Vec::with_capacity(size))
    }

    fn flags(&mut self, flags: impl IntoIterator<Item = bool>) {
        self.0.extend(flags.into_iter().map(f32::from));
    }

    fn shares(&mut self, counts: impl IntoIterator<Item = usize>, whole: usize) {
        self.0.extend(counts.into_iter().map(|count| count.min(whole) as f32 / whole as f32));
    }

    /// `width` zeros, with a one at each of `places`.
    fn hot(&mut self, width: usize, places: impl IntoIterator<Item = usize>) {
        let start = self.0.len();
        self.0.resize(start + width, 0.0);
        places.into_iter().for_each(|place| self.0[start + place] = 1.0);
    }

    fn ranks(&mut self, cards: Cards, first: Rank) {
        self.shares((0..RANKS).map(|steps| cards.count(first.cycled(steps))), SUITS);
    }

    fn sizes(&mut self, places: usize, table: Table, sizes: Sizes, most: usize) {
        let size = |seat: Option<usize>| seat.map_or(0, |seat| sizes.0[seat].into());
        self.shares(table.round(places).map(size), most);
    }

    /// A buffer that NumPy takes over without a copy, and may write to.
    fn into_bytes(self, py: Python<'_>) -> PyResult<Bound<'_, PyByteArray>> {
        PyByteArray::new_with(py, size_of_val(&self.0[..]), |bytes| {
            for (slot, feature) in bytes.chunks_exact_mut(size_of::<f32>()).zip(&self.0) {
                slot.copy_from_slice(&feature.to_ne_bytes());
            }
            Ok(())
        })
    }
}
