//! A game of BS Poker to and from a dictionary.

use bscore_core::poker::{Game, Rules};
use bscore_core::{Bid, Cards, Deck, Seat};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::game::PyGame;
use super::view::replay;
use crate::args::FromArg;
use crate::deck;
use crate::errors::{BscoreError, OrRaise};
use crate::rng::SeatRngs;
use crate::saved::{Saved, dict, headed, texts};
use crate::values::checked_sizes;

const KEYS: [&str; 8] =
    ["rules", "sizes", "hands", "opener", "history", "deck", "rngs", "game_number"];

pub fn write<'py>(py: Python<'py>, object: &PyGame) -> PyResult<Bound<'py, PyDict>> {
    let PyGame { game, rngs, game_number } = object;
    let (rules, seats) = (game.rules(), game.rules().seats());
    let bid =
        |(seat, bid): (Seat, Bid)| Ok(dict!(py, { "seat": seat.index(), "bid": bid.to_string() }));
    let state = dict!(py, {
        "rules": dict!(py, { "seats": seats, "out_of_turn": rules.out_of_turn() }),
        "sizes": &game.bidding().sizes().0.map(usize::from)[..seats],
        "hands": texts(&game.hands()[..seats]),
        "opener": game.turn().map(|_| game.opener().index()),
        "history": game.bidding().history().map(bid).collect::<PyResult<Vec<_>>>()?,
        "deck": deck::saved(py, game.deck())?,
        "rngs": rngs.saved(py, seats)?,
        "game_number": game_number,
    });
    headed("poker", state)
}

pub fn read(value: &Bound<'_, PyAny>) -> PyResult<PyGame> {
    let saved = Saved::game(value, "poker", &KEYS)?;
    let (rules, deck): (Rules, Deck) = (saved.get("rules")?, saved.get("deck")?);
    let seats = rules.seats();
    let sizes = checked_sizes(&saved.by_seat("sizes", seats)?, seats, Seat::default(), None)?;
    let hands: Vec<Cards> = saved.by_seat("hands", seats)?;
    let history: Vec<SavedBid> = saved.get("history")?;
    let history: Vec<_> = history.into_iter().map(|entry| entry.0).collect();
    let is_blank = history.is_empty() && hands.iter().all(|hand| hand.is_empty());
    let refuse = |message| Err(BscoreError::new_err(message));
    let game = match saved.get::<Option<Seat>>("opener")? {
        Some(opener) if history.first().is_some_and(|&(seat, _)| seat != opener) => {
            return refuse("the first bid is not the opener's");
        }
        Some(opener) => Game::resume(rules, deck, replay(sizes, opener, &history)?, &hands),
        None if is_blank && sizes.holders().len() < 2 => {
            Game::ended(rules, deck, sizes.holders().iter().next().map(|seat| (seat, sizes[seat])))
        }
        None => return refuse("only a game that is over has no opener"),
    };
    let (rngs, game_number) = (SeatRngs::restore(&saved, seats)?, saved.get("game_number")?);
    Ok(PyGame { game: game.or_raise()?, rngs, game_number })
}

struct SavedBid((Seat, Bid));

impl FromArg for SavedBid {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<SavedBid> {
        let entry = Saved::part(value, &["seat", "bid"])?;
        Ok(SavedBid((entry.get("seat")?, entry.get("bid")?)))
    }
}

impl FromArg for Rules {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Rules> {
        let rules = Saved::part(value, &["seats", "out_of_turn"])?;
        Rules::new(rules.get("seats")?, rules.get("out_of_turn")?).or_raise()
    }
}
