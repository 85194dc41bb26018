//! `Views`, the decisions that wait for a batch hook, as NumPy columns and as a sequence of `View`;
//! and what that hook returns, as one answer for each row.

use std::sync::{Arc, Mutex, PoisonError};

use bscore_arena::protocol::{Answer, Prompt};
use bscore_env::Decision;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyInt, PyIterator, PyList, PySequence, PySlice, PyTuple};
use pyo3::{IntoPyObjectExt, intern};

use crate::args::{Arg, FromArg, integer, is_text};
use crate::arrays::{self, Item};
use crate::bid::{PyBid, PyCall};
use crate::binding::{Binding, Row};
use crate::env::Decisions;
use crate::errors::{BscoreError, WrongTypeError, wrong_type};

/// What a column holds where a view has `None`.
pub const NONE: i64 = -1;

/// What both games' `Views` are made of.
pub struct Batch<G: Binding> {
    pub rules: G::Rules,
    store: Arc<Vec<Row<G>>>,
    /// Where each of its rows is in `store`.
    places: Vec<usize>,
    /// Whether it is known to be for `challenge_batch`.
    challenge: bool,
    /// The columns that have been read, by name.
    columns: Mutex<Vec<(&'static str, Py<PyAny>)>>,
}

pub type Column<'py> = PyResult<Bound<'py, PyAny>>;

impl<G: Binding> Batch<G> {
    pub fn new(
        rules: G::Rules,
        store: Arc<Vec<Row<G>>>,
        places: Vec<usize>,
        challenge: bool,
    ) -> Self {
        Batch { rules, store, places, challenge, columns: Mutex::default() }
    }

    /// A batch of all these rows.
    pub fn of(rules: G::Rules, rows: Vec<Row<G>>, challenge: bool) -> Self {
        let places = (0..rows.len()).collect();
        Batch::new(rules, Arc::new(rows), places, challenge)
    }

    /// The batch of `Views(views, tables)`.
    pub fn of_views(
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
        let as_row = |(view, table): (PyResult<Bound<'_, PyAny>>, _)| {
            let view = view?;
            let unlike = |_| wrong_type(&format!("a {}.View", G::NAME), &view);
            PyResult::Ok(G::view_to_row(
                view.py(),
                view.cast::<G::PyView>().map_err(unlike)?.get(),
                table,
            ))
        };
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

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &Row<G>> {
        self.places.iter().map(|&place| &self.store[place])
    }

    /// One view, or a slice as a batch of its own.
    pub fn get<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, len) = (key.py(), self.len() as isize);
        if let Ok(slice) = key.cast::<PySlice>() {
            let span = slice.indices(len)?;
            let place =
                |step: usize| self.places[(span.start + step as isize * span.step) as usize];
            let places = (0..span.slicelength).map(place).collect();
            return G::py_views(
                py,
                Batch::new(self.rules, self.store.clone(), places, self.challenge),
            );
        }
        match key.extract::<isize>()? {
            index if (-len..len).contains(&index) => {
                self.store[self.places[index.rem_euclid(len) as usize]].py_view(py, self.rules)
            }
            _ => Err(PyIndexError::new_err("view index out of range")),
        }
    }

    pub fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let views = self.rows().map(|row| row.py_view(py, self.rules));
        PyList::new(py, views.collect::<PyResult<Vec<_>>>()?)
    }

    pub fn iter<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.list(py)?.try_iter()
    }

    /// The arguments and the keywords that build it again.
    pub fn arguments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let tables = Vec::from_iter(self.rows().map(|row| row.table));
        let keywords = [("challenge", self.challenge)].into_py_dict(py)?;
        ((self.list(py)?, tables), keywords).into_bound_py_any(py)
    }

    /// What a single hook would return for each row, from what a batch hook `returned`.
    pub fn answers(
        &self,
        returned: &Bound<'_, PyAny>,
        challenge: bool,
    ) -> PyResult<Vec<Py<PyAny>>> {
        let (py, prompt) = (returned.py(), if challenge { Prompt::Challenge } else { Prompt::Act });
        let entries = BatchAnswer::read::<G>(prompt, returned, self.len())?;
        let answer = |row| match entries.answer::<G>(self.rules, prompt, row)? {
            Answer::Move(answer) => G::py_move(py, answer),
            answer => matches!(answer, Answer::Call).into_py_any(py),
        };
        (0..self.len()).map(answer).collect()
    }

    /// The questions as `bscore.env` puts them to a policy.
    pub fn decisions(&self, challenge: bool) -> Decisions {
        let states = self.rows().map(|row| G::encode(self.rules, &row.state));
        Decisions::of(
            states.map(|state| Decision::new(state, challenge || self.challenge)).collect(),
        )
    }

    pub fn by_rank<'py>(&self, py: Python<'py>, challenge: bool) -> Column<'py> {
        crate::env::records::<G, _>(
            py,
            self.rows(),
            #[inline(always)]
            |row, out| G::write_by_rank(self.rules, &row.state, challenge || self.challenge, out),
        )
    }

    pub fn repr(&self, py: Python<'_>) -> PyResult<String> {
        const SHOWN: usize = 3;
        let shown = |row: &Row<G>| Ok(row.py_view(py, self.rules)?.repr()?.to_string());
        let mut parts = self.rows().take(SHOWN).map(shown).collect::<PyResult<Vec<_>>>()?;
        parts.extend((self.len() > SHOWN).then(|| format!("<{} more>", self.len() - SHOWN)));
        Ok(format!("Views([{}])", parts.join(", ")))
    }

    /// A column with a number for each row.
    pub fn column<'py, T: Item>(
        &self,
        py: Python<'py>,
        name: &'static str,
        cell: impl Fn(&Row<G>) -> T,
    ) -> Column<'py> {
        self.cached(py, name, || arrays::frozen(py, &[self.len()], self.rows().map(cell)))
    }

    /// A column with the first `width` of these `cells` for each row.
    pub fn wide_column<'py, T: Item, const N: usize>(
        &self,
        py: Python<'py>,
        name: &'static str,
        width: usize,
        cells: impl Fn(&Row<G>) -> [T; N],
    ) -> Column<'py> {
        let items = self.rows().flat_map(|row| cells(row).into_iter().take(width));
        self.cached(py, name, || arrays::frozen(py, &[self.len(), width], items))
    }

    /// Builds a column on its first use only, since a bot may index it in a loop.
    pub fn cached<'py>(
        &self,
        py: Python<'py>,
        name: &'static str,
        build: impl FnOnce() -> Column<'py>,
    ) -> Column<'py> {
        let columns = || self.columns.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, column)) = columns().iter().find(|(known, _)| *known == name) {
            return Ok(column.bind(py).clone());
        }
        let column = build()?;
        columns().push((name, column.clone().unbind()));
        Ok(column)
    }
}

/// A place in some order, as a column holds it.
#[inline(always)]
pub fn or_none(index: Option<usize>) -> i64 {
    index.map_or(NONE, |index| index as i64)
}

/// Gives a game's `Views` the methods that both games' have, and then its own.
macro_rules! views_methods {
    ($views:ident, $game:ident, $rules:ident, { $($own:tt)* }) => {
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

            fn _answers(
                &self,
                returned: &Bound<'_, PyAny>,
                challenge: bool,
            ) -> PyResult<Vec<Py<PyAny>>> {
                self.0.answers(returned, challenge)
            }

            fn _decisions(&self, challenge: bool) -> crate::env::Decisions {
                self.0.decisions(challenge)
            }

            fn _by_rank<'py>(&self, py: Python<'py>, challenge: bool) -> Column<'py> {
                self.0.by_rank(py, challenge)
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
                self.0.column(py, "seat", |row| row.seat().index() as i64)
            }

            #[getter]
            fn game_number<'py>(&self, py: Python<'py>) -> Column<'py> {
                self.0.column(py, "game_number", |row| row.game_number as i64)
            }

            #[getter]
            fn sizes<'py>(&self, py: Python<'py>) -> Column<'py> {
                let sizes = |row: &Row<$game>| $game::seat_and_sizes(&row.state).1.0.map(i64::from);
                self.0.wide_column(py, "sizes", self.0.rules.seats(), sizes)
            }

            $($own)*
        }
    };
}
pub(crate) use views_methods;

/// A batch's answer, which has one entry for each row.
pub enum BatchAnswer<'py> {
    Numbers(Vec<i64>),
    /// Numbers, each with the rank to claim.
    WithRanks(Vec<(i64, i64)>),
    Items(Vec<Bound<'py, PyAny>>),
}

impl<'py> BatchAnswer<'py> {
    #[inline(always)]
    pub fn answer<G: Binding>(
        &self,
        rules: G::Rules,
        prompt: Prompt,
        row: usize,
    ) -> PyResult<Answer<G::Move>> {
        let numbered = |number| match prompt {
            Prompt::Act => G::numbered(rules, number).map(Answer::Move),
            _ => numbered_call::<G>(number),
        };
        match self {
            BatchAnswer::Numbers(numbers) => numbered(numbers[row]),
            BatchAnswer::WithRanks(pairs) => {
                let (number, rank) = pairs[row];
                G::ranked(G::numbered(rules, number)?, rank).map(Answer::Move)
            }
            BatchAnswer::Items(items) => match (plain_number(&items[row]), prompt) {
                (Some(number), _) => numbered(number),
                (None, Prompt::Act) => G::Move::from_arg(&items[row]).map(Answer::Move),
                (None, _) => Ok(if is_call(&items[row])? { Answer::Call } else { Answer::Pass }),
            },
        }
    }

    /// A row's entry, for a message.
    pub fn shown(&self, py: Python<'py>, row: usize) -> Bound<'py, PyAny> {
        match self {
            BatchAnswer::Numbers(numbers) => PyInt::new(py, numbers[row]).into_any(),
            BatchAnswer::WithRanks(pairs) => PyInt::new(py, pairs[row].0).into_any(),
            BatchAnswer::Items(items) => items[row].clone(),
        }
    }

    /// A `BscoreError` says what is wrong with the answer as a whole.
    pub fn read<G: Binding>(
        prompt: Prompt,
        returned: &Bound<'py, PyAny>,
        rows: usize,
    ) -> PyResult<Self> {
        let unfit = |instead: String| {
            let each = if prompt == Prompt::Act { G::MOVES } else { "bools" };
            let wanted =
                format!("an answer for each view, {rows} in all, as a list or array of {each}");
            WrongTypeError::new_err(format!("expected {wanted}, not {instead}"))
        };
        let array = |value: &Bound<'py, PyAny>| {
            let array = arrays::as_array(value)?;
            let shape = array.getattr(intern!(value.py(), "shape"))?;
            if !shape.extract::<(usize,)>().is_ok_and(|(length,)| length == rows) {
                return Err(unfit(format!("an array of shape {shape}")));
            }
            match arrays::kind(&array)? {
                'i' | 'u' => arrays::integers(&array).map(BatchAnswer::Numbers),
                'b' if prompt == Prompt::Challenge => {
                    arrays::integers(&array).map(BatchAnswer::Numbers)
                }
                'O' => array.try_iter()?.collect::<PyResult<_>>().map(BatchAnswer::Items),
                _ => Err(unfit(format!("an array of {}", array.getattr("dtype")?))),
            }
        };
        if arrays::is_array(returned)? {
            return array(returned);
        }
        if let Some((cards, ranks)) = two_arrays(returned).filter(|_| prompt == Prompt::Act) {
            return match (array(&cards)?, array(&ranks)?) {
                (BatchAnswer::Numbers(cards), BatchAnswer::Numbers(ranks)) if G::CLAIMS_RANKS => {
                    Ok(BatchAnswer::WithRanks(cards.into_iter().zip(ranks).collect()))
                }
                _ => Err(unfit("these two arrays".to_owned())),
            };
        }
        if is_text(returned) || !returned.is_instance_of::<PySequence>() {
            return Err(unfit(format!("an object of type {}", returned.get_type().name()?)));
        }
        let items = returned.try_iter()?.take(rows + 1).collect::<PyResult<Vec<_>>>()?;
        match items.len() == rows {
            true => Ok(BatchAnswer::Items(items)),
            false => Err(unfit(format!("a sequence of {}", returned.len()?))),
        }
    }
}

fn two_arrays<'py>(returned: &Bound<'py, PyAny>) -> Option<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
    let (first, second): (Bound<'py, PyAny>, _) =
        returned.cast::<PyTuple>().ok()?.extract().ok()?;
    // NumPy's scalars pass for arrays too, and two of them are the answers to two rows.
    let axes: usize = first.getattr("ndim").ok()?.extract().ok()?;
    (axes > 0).then_some((first, second))
}

/// An item that is an integer, NumPy's included.
#[inline]
fn plain_number(item: &Bound<'_, PyAny>) -> Option<i64> {
    // SAFETY: `item` is a live object. The check spares every other move a failed conversion.
    let has_index = unsafe { pyo3::ffi::PyIndex_Check(item.as_ptr()) } != 0;
    let is_bid = item.is_exact_instance_of::<PyBid>();
    (has_index && !is_bid).then(|| integer(item, "").ok()?)?
}

/// A bool, NumPy's included, `CALL` or `None`. By its truth, a chance or a NaN would be a call.
fn is_call(item: &Bound<'_, PyAny>) -> PyResult<bool> {
    match item.extract::<Option<bool>>() {
        Ok(calls) => Ok(calls == Some(true)),
        Err(_) if item.is_exact_instance_of::<PyCall>() => Ok(true),
        Err(_) => Err(wrong_type("a bool", item)),
    }
}

/// Reads 0 and 1 as bools, and the environment's actions as it does: taken for true, its pass
/// would be a call.
fn numbered_call<G: Binding>(number: i64) -> PyResult<Answer<G::Move>> {
    let call = G::CALL;
    match number {
        _ if number == 1 || number == call => Ok(Answer::Call),
        _ if number == 0 || number == call + 1 => Ok(Answer::Pass),
        _ => Err(BscoreError::new_err(format!(
            "expected a bool, or else {call} to call and {} to pass",
            call + 1
        ))),
    }
}
