//! A game of Cheat to and from a dictionary.

use bscore_core::cheat::{Claim, Event, Game, Reveal, Rules, Snapshot, Tracks};
use bscore_core::{Card, Cards, Seat};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::event::checked_claim;
use super::game::PyGame;
use super::play::Stack;
use crate::args::FromArg;
use crate::errors::{BscoreError, OrRaise};
use crate::rng::SeatRngs;
use crate::saved::{Saved, dict, headed, texts};

#[rustfmt::skip]
const KEYS: [&str; 12] = [
    "rules", "hands", "pile", "next", "open", "history", "pile_cards", "picked_up", "given", "rngs",
    "game_number", "capped",
];

pub fn write<'py>(py: Python<'py>, object: &PyGame) -> PyResult<Bound<'py, PyDict>> {
    let Snapshot { rules, hands, pile, next, open, history, pile_cards, tracks } =
        object.game.snapshot();
    let seats = rules.seats();
    let in_order = |cards: &Vec<Card>| texts(cards).join(" ");
    let by_viewer = |sets: fn(&Tracks) -> &[Cards]| {
        tracks[..seats].iter().map(|tracks| texts(&sets(tracks)[..seats])).collect::<Vec<_>>()
    };
    let state = dict!(py, {
        "rules": dict!(py, {
            "seats": seats,
            "sequential": rules.sequential,
            "no_look": rules.no_look,
            "max_plays": rules.max_plays(),
        }),
        "hands": hands.iter().map(in_order).collect::<Vec<_>>(),
        "pile": in_order(&pile),
        "next": next.index(),
        "open": open,
        "history": write_history(py, &history)?,
        "pile_cards": texts(&pile_cards[..seats]),
        "picked_up": by_viewer(|tracks| &tracks.picked_up),
        "given": by_viewer(|tracks| &tracks.given),
        "rngs": object.rngs.saved(py, seats)?,
        "game_number": object.game_number,
    });
    // Nothing else shows that a game ended at the cap, if nobody called its last play.
    if object.game.capped() {
        state.set_item("capped", true)?;
    }
    headed("cheat", state)
}

pub fn read(value: &Bound<'_, PyAny>) -> PyResult<PyGame> {
    let saved = Saved::game(value, "cheat", &KEYS)?;
    let rules: Rules = saved.get("rules")?;
    let seats = rules.seats();
    let (picked_up, given) =
        (by_viewer(&saved, "picked_up", seats)?, by_viewer(&saved, "given", seats)?);
    let plays: Vec<SavedPlay> = saved.get("history")?;
    let snapshot = Snapshot {
        rules,
        hands: saved.by_seat("hands", seats)?.into_iter().map(|Stack(cards)| cards).collect(),
        pile: saved.get::<Stack>("pile")?.0,
        next: saved.get("next")?,
        open: saved.get("open")?,
        history: plays.into_iter().flat_map(SavedPlay::events).collect(),
        pile_cards: padded(&saved.by_seat("pile_cards", seats)?),
        tracks: std::array::from_fn(|seat| Tracks {
            picked_up: picked_up[seat],
            given: given[seat],
        }),
    };
    let (game, rngs) = (Game::resume(snapshot).or_raise()?, SeatRngs::restore(&saved, seats)?);
    if saved.flag("capped")? && !game.capped() {
        return Err(BscoreError::new_err(format!(
            "the cap ended this game after {} plays, but 'max_plays' is {}",
            game.board().plays,
            rules.max_plays()
        )));
    }
    Ok(PyGame::of(game, rngs, saved.get("game_number")?))
}

/// An item for each play, with its reveal if it had one.
fn write_history<'py>(py: Python<'py>, history: &[Event]) -> PyResult<Vec<Bound<'py, PyDict>>> {
    let mut plays = Vec::new();
    for event in history {
        match *event {
            Event::Claim(Claim { seat, rank, count }) => plays.push(dict!(py, {
                "seat": seat.index(),
                "rank": rank.symbol(),
                "count": count,
                "reveal": py.None(),
            })),
            Event::Reveal(Reveal { cards, caller, taker, winner, .. }) => {
                let reveal = dict!(py, {
                    "cards": cards.to_string(),
                    "caller": caller.map(Seat::index),
                    "taker": taker.map(Seat::index),
                    "winner": winner.map(Seat::index),
                });
                plays.last().expect("a reveal follows its claim").set_item("reveal", reveal)?;
            }
        }
    }
    Ok(plays)
}

struct SavedPlay(Claim, Option<SavedReveal>);

/// The cards, and then the caller, the taker and the winner.
struct SavedReveal(Cards, [Option<Seat>; 3]);

impl SavedPlay {
    fn events(self) -> impl Iterator<Item = Event> {
        let SavedPlay(claim, reveal) = self;
        let reveal = reveal.map(|SavedReveal(cards, [caller, taker, winner])| {
            Event::Reveal(Reveal { claim, cards, caller, taker, winner })
        });
        std::iter::once(Event::Claim(claim)).chain(reveal)
    }
}

impl FromArg for SavedPlay {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<SavedPlay> {
        let play = Saved::part(value, &["seat", "rank", "count", "reveal"])?;
        let claim = checked_claim(play.get("seat")?, play.get("rank")?, play.get("count")?)?;
        Ok(SavedPlay(claim, play.get("reveal")?))
    }
}

impl FromArg for SavedReveal {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<SavedReveal> {
        let reveal = Saved::part(value, &["cards", "caller", "taker", "winner"])?;
        let seats = [reveal.get("caller")?, reveal.get("taker")?, reveal.get("winner")?];
        Ok(SavedReveal(reveal.get("cards")?, seats))
    }
}

impl FromArg for Rules {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Rules> {
        let saved = Saved::part(value, &["seats", "sequential", "no_look", "max_plays"])?;
        let rules = Rules::new(saved.get("seats")?).or_raise()?;
        let mut rules = rules.with_max_plays(saved.get("max_plays")?).or_raise()?;
        (rules.sequential, rules.no_look) = (saved.get("sequential")?, saved.get("no_look")?);
        Ok(rules)
    }
}

/// For each seat as the viewer, a set of cards for each seat.
fn by_viewer(
    saved: &Saved<'_>,
    key: &str,
    seats: usize,
) -> PyResult<[[Cards; Seat::COUNT]; Seat::COUNT]> {
    let rows: Vec<Vec<Cards>> = saved.by_seat(key, seats)?;
    if rows.iter().any(|row| row.len() != seats) {
        return Err(BscoreError::new_err(format!("each list in '{key}' needs {seats} items")));
    }
    Ok(padded(&rows.iter().map(|row| padded(row)).collect::<Vec<_>>()))
}

fn padded<T: Copy + Default>(items: &[T]) -> [T; Seat::COUNT] {
    std::array::from_fn(|seat| items.get(seat).copied().unwrap_or_default())
}
