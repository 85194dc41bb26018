use std::hash::{Hash, Hasher};

use bscore_core::cheat::{Claim, Event, Reveal, Rules};
use bscore_core::{Cards, Rank, Seat};
use pyo3::prelude::*;

use crate::args::{Arg, FromArg};
use crate::cards::PyCards;
use crate::enums;
use crate::errors::{BscoreError, wrong_type};
use crate::values::{Keywords, keywords, python_seat};

/// What a player says that a play is.
#[pyclass(name = "Claim", module = "bscore.cheat", frozen, immutable_type, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyClaim(pub Claim);

#[pymethods]
impl PyClaim {
    #[new]
    fn new(seat: Arg<Seat>, rank: Arg<Rank>, count: Arg<usize>) -> PyResult<PyClaim> {
        checked_claim(seat.0, rank.0, count.0).map(PyClaim)
    }

    #[getter]
    fn seat(&self) -> usize {
        self.0.seat.index()
    }

    #[getter]
    fn rank<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        enums::rank(py, self.0.rank).cloned()
    }

    #[getter]
    fn count(&self) -> u8 {
        self.0.count
    }

    fn __getnewargs_ex__<'py>(this: &Bound<'py, Self>) -> PyResult<Keywords<'py>> {
        keywords(this, &["seat", "rank", "count"])
    }

    pub fn __repr__(&self) -> String {
        format!(
            "Claim(seat={}, rank='{}', count={})",
            self.seat(),
            self.0.rank.symbol(),
            self.count()
        )
    }
}

pub fn checked_claim(seat: Seat, rank: Rank, count: usize) -> PyResult<Claim> {
    if !Rules::PLAY_SIZES.contains(&count) {
        return Err(BscoreError::new_err(format!("a claim is of 1 to 4 cards, not {count}")));
    }
    Ok(Claim { seat, rank, count: count as u8 })
}

/// A play turned face up.
#[pyclass(name = "Reveal", module = "bscore.cheat", frozen, immutable_type, eq, hash)]
pub struct PyReveal {
    pub reveal: Reveal,
    pub seat: Seat,
    #[pyo3(get)]
    pub table: usize,
}

impl PyReveal {
    /// A reveal that belongs to no table of a contest.
    pub fn seen_by(seat: Seat, reveal: Reveal) -> PyReveal {
        PyReveal { reveal, seat, table: 0 }
    }
}

/// The same reveal at another table is equal.
impl PartialEq for PyReveal {
    fn eq(&self, other: &PyReveal) -> bool {
        (self.reveal, self.seat) == (other.reveal, other.seat)
    }
}

impl Hash for PyReveal {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.reveal, self.seat).hash(state);
    }
}

#[pymethods]
impl PyReveal {
    #[new]
    #[pyo3(signature = (
        *, claim, cards, caller = None, taker = None, winner = None, seat = Arg(Seat::default())
    ))]
    #[pyo3(text_signature = "(*, claim, cards, caller=None, taker=None, winner=None, seat=0)")]
    fn new(
        claim: &PyClaim,
        cards: Arg<Cards>,
        caller: Option<Arg<Seat>>,
        taker: Option<Arg<Seat>>,
        winner: Option<Arg<Seat>>,
        seat: Arg<Seat>,
    ) -> PyResult<PyReveal> {
        let (claim, cards) = (claim.0, cards.0);
        if cards.len() != usize::from(claim.count) {
            let message = format!("the claim is of {} cards, not {}", claim.count, cards.len());
            return Err(BscoreError::new_err(message));
        }
        let [caller, taker, winner] = [caller, taker, winner].map(|seat| seat.map(|seat| seat.0));
        Ok(PyReveal::seen_by(seat.0, Reveal { claim, cards, caller, taker, winner }))
    }

    #[getter]
    fn seat(&self) -> usize {
        self.seat.index()
    }

    #[getter]
    fn claim(&self) -> PyClaim {
        PyClaim(self.reveal.claim)
    }

    #[getter]
    fn cards(&self) -> PyCards {
        PyCards(self.reveal.cards)
    }

    #[getter]
    fn caller(&self) -> Option<usize> {
        self.reveal.caller.map(Seat::index)
    }

    #[getter]
    fn held(&self) -> bool {
        self.reveal.held()
    }

    #[getter]
    fn taker(&self) -> Option<usize> {
        self.reveal.taker.map(Seat::index)
    }

    #[getter]
    fn winner(&self) -> Option<usize> {
        self.reveal.winner.map(Seat::index)
    }

    fn __getnewargs_ex__<'py>(this: &Bound<'py, Self>) -> PyResult<Keywords<'py>> {
        keywords(this, &["claim", "cards", "caller", "taker", "winner", "seat"])
    }

    pub fn __repr__(&self) -> String {
        format!(
            "Reveal(seat={}, claim={}, cards='{}', caller={}, taker={}, winner={})",
            self.seat(),
            self.claim().__repr__(),
            self.reveal.cards,
            python_seat(self.reveal.caller),
            python_seat(self.reveal.taker),
            python_seat(self.reveal.winner),
        )
    }
}

/// The event as the player at `seat` gets it.
pub fn event_object(py: Python<'_>, event: Event, seat: Seat) -> PyResult<Bound<'_, PyAny>> {
    Ok(match event {
        Event::Claim(claim) => Bound::new(py, PyClaim(claim))?.into_any(),
        Event::Reveal(reveal) => Bound::new(py, PyReveal::seen_by(seat, reveal))?.into_any(),
    })
}

impl FromArg for Event {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Event> {
        if let Ok(claim) = value.cast_exact::<PyClaim>() {
            return Ok(Event::Claim(claim.get().0));
        }
        let reveal =
            value.cast::<PyReveal>().map_err(|_| wrong_type("a Claim or a Reveal", value))?;
        Ok(Event::Reveal(reveal.get().reveal))
    }
}
