use bscore_core::cheat::{Board, Event, Tracks, View};
use bscore_core::{Card, Cards, Rank, Seat};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::PyRules;
use super::event::PyClaim;
use super::history::{EventLog, PyHistory};
use crate::args::{Arg, seated};
use crate::cards::PyCards;
use crate::enums;
use crate::errors::BscoreError;
use crate::rng::LazyRng;
use crate::values::{Keywords, checked_sizes, html, keywords, python_hands};

/// All that one seat may see of a game.
#[pyclass(name = "View", module = "bscore.cheat", frozen, immutable_type)]
pub struct PyView {
    pub view: View,
    pub log: Py<EventLog>,
    /// How much of the log had happened.
    pub events: usize,
    pub game_number: usize,
    pub rng: Py<LazyRng>,
}

#[pymethods]
impl PyView {
    #[new]
    #[pyo3(signature = (
        *, hand, sizes, seat = Arg(Seat::default()), history = Arg(Vec::new()), pile_size = Arg(0),
        my_pile_cards = None, picked_up = None, given = None, rules = None, rng = None,
        game_number = Arg(0), open = None
    ))]
    #[pyo3(
        text_signature = "(*, hand, sizes, seat=0, history=(), pile_size=0, my_pile_cards=None, \
        picked_up=None, given=None, rules=None, rng=None, game_number=0, open=None)"
    )]
    #[allow(clippy::too_many_arguments)]
    fn new(
        py: Python<'_>,
        hand: Option<Arg<Cards>>,
        sizes: Arg<Vec<usize>>,
        seat: Arg<Seat>,
        history: Arg<Vec<Event>>,
        pile_size: Arg<usize>,
        my_pile_cards: Option<Arg<Cards>>,
        picked_up: Option<Arg<Vec<Cards>>>,
        given: Option<Arg<Vec<Cards>>>,
        rules: Option<&PyRules>,
        rng: Option<Py<PyAny>>,
        game_number: Arg<usize>,
        open: Option<Arg<bool>>,
    ) -> PyResult<PyView> {
        let rules = PyRules::or_default(rules, sizes.0.len())?;
        let (seat, hand, history) = (seat.0, hand.map(|hand| hand.0), history.0);
        if hand.is_none() != rules.no_look {
            return Err(BscoreError::new_err("hand must be None under no-look, and only then"));
        }
        let sizes = checked_sizes(&sizes.0, rules.seats(), seat, hand)?;
        if pile_size.0 > Card::COUNT - sizes.total() {
            return Err(BscoreError::new_err("the pile and the hands come to more than a deck"));
        }
        let mut claims = history.iter().filter_map(Event::claim);
        let plays = claims.clone().count().min(rules.max_plays()) as u16;
        let claim = claims.next_back();
        let claimant = claim.map(|claim| seated(claim.seat, rules.seats())).transpose()?;
        let next = claimant.and_then(|seat| sizes.holders().after(seat)).unwrap_or(seat);
        // A bot that is not next is given a view only to ask whether it calls.
        let unsettled = history.last().and_then(Event::claim).is_some();
        let open = open.map_or(unsettled && seat != next, |open| open.0);
        let view = View {
            seat,
            hand: hand.unwrap_or_default(),
            my_pile_cards: my_pile_cards.map(|cards| cards.0).unwrap_or_default(),
            board: Board { rules, sizes, next, claim, pile_size: pile_size.0 as u8, plays, open },
            tracks: Tracks {
                picked_up: by_seat(picked_up, rules.seats())?,
                given: by_seat(given, rules.seats())?,
            },
        };
        let (log, events) = (Py::new(py, EventLog::default())?, history.len());
        *log.get().entries().events() = history;
        Ok(PyView { view, log, events, game_number: game_number.0, rng: LazyRng::given(py, rng)? })
    }

    #[getter]
    fn seat(&self) -> usize {
        self.view.seat.index()
    }

    #[getter]
    fn hand(&self) -> Option<PyCards> {
        self.visible(self.view.hand)
    }

    #[getter]
    fn sizes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.view.board.sizes.0[..self.seats()])
    }

    #[getter]
    fn history(&self, py: Python<'_>) -> PyHistory {
        PyHistory { log: self.log.clone_ref(py), len: self.events, seat: self.view.seat }
    }

    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.view.board.rules)
    }

    #[getter]
    fn rng(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.rng.get().rng(py)
    }

    #[getter]
    fn game_number(&self) -> usize {
        self.game_number
    }

    #[getter]
    fn ranks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        match self.view.board.forced_rank() {
            Some(rank) => PyTuple::new(py, [enums::rank(py, rank)?]),
            None => rank_tuple(py, self.view.board.ranks()),
        }
    }

    #[getter]
    fn upcoming_ranks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        rank_tuple(py, self.view.board.upcoming_ranks(self.view.seat).into_iter().flatten())
    }

    #[getter]
    fn claim(&self) -> Option<PyClaim> {
        self.view.board.claim.map(PyClaim)
    }

    #[getter]
    fn open(&self) -> bool {
        self.view.board.open
    }

    #[getter]
    fn plays(&self) -> u16 {
        self.view.board.plays
    }

    #[getter]
    fn pile_size(&self) -> u8 {
        self.view.board.pile_size
    }

    #[getter]
    fn my_pile_cards(&self) -> Option<PyCards> {
        self.visible(self.view.my_pile_cards)
    }

    #[getter]
    fn picked_up<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyCards::tuple(py, &self.view.tracks.picked_up[..self.seats()])
    }

    #[getter]
    fn given<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyCards::tuple(py, &self.view.given()[..self.seats()])
    }

    #[rustfmt::skip]
    fn __getnewargs_ex__<'py>(this: &Bound<'py, Self>) -> PyResult<Keywords<'py>> {
        keywords(this, &[
            "hand", "sizes", "seat", "history", "pile_size", "my_pile_cards", "picked_up", "given",
            "rules", "rng", "game_number", "open",
        ])
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        html(this)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let text =
            |cards: Option<PyCards>| cards.map_or("None".to_owned(), |c| format!("'{}'", c.0));
        Ok(format!(
            "View(seat={}, hand={}, sizes={:?}, pile_size={}, my_pile_cards={}, picked_up={}, \
             given={}, history={}, rules={}, game_number={})",
            self.seat(),
            text(self.hand()),
            &self.view.board.sizes.0[..self.seats()],
            self.pile_size(),
            text(self.my_pile_cards()),
            python_hands(&self.view.tracks.picked_up[..self.seats()]),
            python_hands(&self.view.given()[..self.seats()]),
            self.history(py).__repr__(py)?,
            self.rules().__repr__(),
            self.game_number,
        ))
    }
}

impl PyView {
    fn seats(&self) -> usize {
        self.view.board.rules.seats()
    }

    fn visible(&self, cards: Cards) -> Option<PyCards> {
        (!self.view.board.rules.no_look).then_some(PyCards(cards))
    }
}

fn rank_tuple(py: Python<'_>, ranks: impl Iterator<Item = Rank>) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, ranks.map(|rank| enums::rank(py, rank)).collect::<PyResult<Vec<_>>>()?)
}

fn by_seat(sets: Option<Arg<Vec<Cards>>>, seats: usize) -> PyResult<[Cards; Seat::COUNT]> {
    let mut laid_out = [Cards::EMPTY; Seat::COUNT];
    match sets {
        Some(Arg(sets)) if sets.len() == seats => laid_out[..seats].copy_from_slice(&sets),
        Some(_) => return Err(BscoreError::new_err("picked_up and given need an entry a seat")),
        None => {}
    }
    Ok(laid_out)
}
