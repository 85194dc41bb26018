//! `Views`: the decisions that wait for a batch hook, as NumPy columns and as a sequence of `View`.

mod answer;
pub mod arrays;
mod cheat;
mod poker;

use std::sync::{Arc, Mutex, PoisonError};

use bscore_arena::protocol::{Answer, Prompt};
use bscore_arena::wire::Reader;
use bscore_core::{Seat, Sizes};
use bscore_env::{Decision, Encoding};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyIterator, PyList, PySlice};

use crate::args::{Arg, FromArg, is_text};
use crate::env::ExposedMove;
use crate::errors::{BscoreError, wrong_type};
use crate::rng::LazyRng;
use arrays::Item;

pub use {
    answer::BatchAnswer,
    cheat::{CheatSeen, CheatViews},
    poker::PokerViews,
};

/// What a column holds where a view has `None`.
const NONE: i64 = -1;

/// What one seat sees of a game, without a Python object around it.
pub trait Seen: Sized + Send + Sync {
    type Rules: Copy + PartialEq;
    type Move: FromArg + ExposedMove;
    type Encoding: Encoding;

    /// What the entries of an answer to `act_batch` are, in the plural.
    const MOVES: &str;
    /// Whether an answer can also give a rank for each move.
    const CLAIMS_RANKS: bool;
    /// The environment's action that calls. The next one passes.
    const CALL: i64 = Self::Encoding::ACTIONS as i64 - 2;

    /// What a seat sees of a game that it has been told nothing about.
    fn blank(py: Python<'_>, rules: Self::Rules, seat: Seat) -> PyResult<Self>;

    fn copy(&self, py: Python<'_>) -> Self;

    /// Brings it up to date; `None` if the referee's bytes make no sense.
    fn update(&mut self, py: Python<'_>, from: &mut Reader<'_>) -> Option<()>;

    fn seat(&self) -> Seat;

    fn sizes(&self) -> Sizes;

    /// The question as `bscore.env` puts it to a policy.
    fn decision(&self, rules: Self::Rules, challenge: bool) -> Decision<Self::Encoding>;

    /// A row as a `View`.
    fn view<'py>(
        py: Python<'py>,
        rules: Self::Rules,
        row: &Row<Self>,
    ) -> PyResult<Bound<'py, PyAny>>;

    /// A `View` as a row, with its rules.
    fn row(view: &Bound<'_, PyAny>, table: usize) -> PyResult<(Self::Rules, Row<Self>)>;

    /// A batch as `Views`.
    fn views(py: Python<'_>, batch: Batch<Self>) -> PyResult<Bound<'_, PyAny>>;

    /// The move that a number stands for in the answer to a batch.
    fn numbered(rules: Self::Rules, number: i64) -> PyResult<Self::Move>;

    /// The move with a rank to claim, in a game that [has them](Seen::CLAIMS_RANKS).
    fn ranked(answer: Self::Move, _rank: i64) -> PyResult<Self::Move> {
        Ok(answer)
    }
}

/// One decision of a batch.
pub struct Row<S> {
    pub seen: S,
    pub table: usize,
    pub game_number: usize,
    pub rng: Py<LazyRng>,
}

impl<S: Seen> Row<S> {
    pub fn copy(&self, py: Python<'_>) -> Row<S> {
        Row { seen: self.seen.copy(py), rng: self.rng.clone_ref(py), ..*self }
    }
}

/// What both games' `Views` are made of.
pub struct Batch<S: Seen> {
    rules: S::Rules,
    store: Arc<Vec<Row<S>>>,
    /// Where each of its rows is in `store`.
    places: Vec<usize>,
    /// Whether it is known to be for `challenge_batch`.
    challenge: bool,
    /// The columns that have been read, by name.
    columns: Mutex<Vec<(&'static str, Py<PyAny>)>>,
}

type Column<'py> = PyResult<Bound<'py, PyAny>>;

impl<S: Seen> Batch<S> {
    pub fn new(
        rules: S::Rules,
        store: Arc<Vec<Row<S>>>,
        places: Vec<usize>,
        challenge: bool,
    ) -> Self {
        Batch { rules, store, places, challenge, columns: Mutex::default() }
    }

    /// A batch of all these rows.
    pub fn of(rules: S::Rules, rows: Vec<Row<S>>, challenge: bool) -> Self {
        let places = (0..rows.len()).collect();
        Batch::new(rules, Arc::new(rows), places, challenge)
    }

    /// The batch of `Views(views, tables)`.
    fn of_views(
        views: &Bound<'_, PyAny>,
        tables: Option<Arg<Vec<usize>>>,
        challenge: bool,
    ) -> PyResult<Self> {
        let length = views.len().ok().filter(|_| !is_text(views));
        let length = length.ok_or_else(|| wrong_type("a list of views", views))?;
        let tables = tables.map_or_else(|| (0..length).collect(), |tables| tables.0);
        if tables.len() != length {
            return Err(BscoreError::new_err("tables needs a number for each view"));
        }
        let as_row = |(view, table): (PyResult<Bound<'_, PyAny>>, _)| S::row(&view?, table);
        let (rules, rows): (Vec<_>, _) =
            views.try_iter()?.zip(tables).map(as_row).collect::<PyResult<_>>()?;
        match rules.first() {
            Some(first) if rules.iter().all(|other| other == first) => {
                Ok(Batch::of(*first, rows, challenge))
            }
            Some(_) => Err(BscoreError::new_err("the views of a batch must have the same rules")),
            None => Err(BscoreError::new_err("a batch needs at least one view")),
        }
    }

    fn len(&self) -> usize {
        self.places.len()
    }

    fn rows(&self) -> impl Iterator<Item = &Row<S>> {
        self.places.iter().map(|&place| &self.store[place])
    }

    /// One view, or a slice as a batch of its own.
    fn get<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, len) = (key.py(), self.len() as isize);
        if let Ok(slice) = key.cast::<PySlice>() {
            let span = slice.indices(len)?;
            let place =
                |step: usize| self.places[(span.start + step as isize * span.step) as usize];
            let places = (0..span.slicelength).map(place).collect();
            return S::views(
                py,
                Batch::new(self.rules, self.store.clone(), places, self.challenge),
            );
        }
        match key.extract::<isize>()? {
            index if (-len..len).contains(&index) => {
                S::view(py, self.rules, &self.store[self.places[index.rem_euclid(len) as usize]])
            }
            _ => Err(PyIndexError::new_err("view index out of range")),
        }
    }

    fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let views = self.rows().map(|row| S::view(py, self.rules, row));
        PyList::new(py, views.collect::<PyResult<Vec<_>>>()?)
    }

    fn iter<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.list(py)?.try_iter()
    }

    /// The arguments and the keywords that build it again.
    fn arguments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let tables = Vec::from_iter(self.rows().map(|row| row.table));
        let keywords = [("challenge", self.challenge)].into_py_dict(py)?;
        ((self.list(py)?, tables), keywords).into_bound_py_any(py)
    }

    /// What a single hook would return for each row, from what a batch hook `returned`.
    fn answers(&self, returned: &Bound<'_, PyAny>, challenge: bool) -> PyResult<Vec<Py<PyAny>>> {
        let (py, prompt) = (returned.py(), if challenge { Prompt::Challenge } else { Prompt::Act });
        let entries = BatchAnswer::read::<S>(prompt, returned, self.len())?;
        let answer = |row| match entries.answer::<S>(self.rules, prompt, row)? {
            Answer::Move(answer) => answer.into_python(py),
            answer => matches!(answer, Answer::Call).into_py_any(py),
        };
        (0..self.len()).map(answer).collect()
    }

    fn repr(&self, py: Python<'_>) -> PyResult<String> {
        const SHOWN: usize = 3;
        let shown = |row| Ok(S::view(py, self.rules, row)?.repr()?.to_string());
        let mut parts = self.rows().take(SHOWN).map(shown).collect::<PyResult<Vec<_>>>()?;
        parts.extend((self.len() > SHOWN).then(|| format!("<{} more>", self.len() - SHOWN)));
        Ok(format!("Views([{}])", parts.join(", ")))
    }

    /// A column with a number for each row.
    fn column<'py, T: Item>(
        &self,
        py: Python<'py>,
        name: &'static str,
        cell: impl Fn(&Row<S>) -> T,
    ) -> Column<'py> {
        self.kept(py, name, || arrays::frozen(py, &[self.len()], self.rows().map(cell)))
    }

    /// A column with the first `width` of these `cells` for each row.
    fn wide_column<'py, T: Item, const N: usize>(
        &self,
        py: Python<'py>,
        name: &'static str,
        width: usize,
        cells: impl Fn(&Row<S>) -> [T; N],
    ) -> Column<'py> {
        let items = self.rows().flat_map(|row| cells(row).into_iter().take(width));
        self.kept(py, name, || arrays::frozen(py, &[self.len(), width], items))
    }

    /// Builds a column on its first use only, since a bot may index it in a loop.
    fn kept<'py>(
        &self,
        py: Python<'py>,
        name: &'static str,
        build: impl FnOnce() -> Column<'py>,
    ) -> Column<'py> {
        let columns = || self.columns.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, column)) = columns().iter().find(|(kept, _)| *kept == name) {
            return Ok(column.bind(py).clone());
        }
        let column = build()?;
        columns().push((name, column.clone().unbind()));
        Ok(column)
    }
}

/// A place in some order, as a column holds it.
#[inline(always)]
fn or_none(index: Option<usize>) -> i64 {
    index.map_or(NONE, |index| index as i64)
}

/// Gives a game's `Views` the methods that both games' have, and then its own.
macro_rules! views_methods {
    ($views:ident, $rules:ident, { $($own:tt)* }) => {
        #[pymethods]
        impl $views {
            #[new]
            #[pyo3(signature = (views, tables = None, *, challenge = false))]
            fn new(
                views: &Bound<'_, PyAny>,
                tables: Option<Arg<Vec<usize>>>,
                challenge: bool,
            ) -> PyResult<Self> {
                Batch::of_views(views, tables, challenge).map(Self)
            }

            fn __len__(&self) -> usize {
                self.0.len()
            }

            fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
                self.0.get(key)
            }

            fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, pyo3::types::PyIterator>> {
                self.0.iter(py)
            }

            fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                self.0.arguments(py)
            }

            fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
                self.0.repr(py)
            }

            fn _answers(&self, returned: &Bound<'_, PyAny>, challenge: bool) -> PyResult<Vec<Py<PyAny>>> {
                self.0.answers(returned, challenge)
            }

            fn _decisions(&self, challenge: bool) -> crate::env::Decisions {
                let Batch { rules, challenge: known, .. } = self.0;
                let decisions = self.0.rows().map(|row| row.seen.decision(rules, challenge || known));
                crate::env::Decisions::of(decisions.collect())
            }

            #[getter]
            fn rules(&self) -> $rules {
                $rules(self.0.rules)
            }

            #[getter]
            fn table<'py>(&self, py: Python<'py>) -> Column<'py> {
                self.0.column(py, "table", |row| row.table as i64)
            }

            #[getter]
            fn seat<'py>(&self, py: Python<'py>) -> Column<'py> {
                self.0.column(py, "seat", |row| row.seen.seat().index() as i64)
            }

            #[getter]
            fn game_number<'py>(&self, py: Python<'py>) -> Column<'py> {
                self.0.column(py, "game_number", |row| row.game_number as i64)
            }

            #[getter]
            fn sizes<'py>(&self, py: Python<'py>) -> Column<'py> {
                let seats = self.0.rules.seats();
                self.0.wide_column(py, "sizes", seats, |row| row.seen.sizes().0.map(i64::from))
            }

            $($own)*
        }
    };
}
use views_methods;
