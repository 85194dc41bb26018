//! A bot with a batch hook: one instance for all tables, and a plain row for each in place of a view.

use std::sync::Arc;

use bscore_arena::protocol::{Answer, Header, MAX_TABLES, NewGame, Prompt};
use bscore_arena::wire::{Reader, Wire, read};
use bscore_arena::{FaultKind, Hooks};
use pyo3::prelude::*;

use super::invoker::{HookInvoker, Instance};
use super::{garbled, next_header};
use crate::binding::{Binding, Row};
use crate::rng::LazyRng;
use crate::views::{Batch, BatchAnswer};

pub struct BatchResponder<G: Binding> {
    rules: G::Rules,
    instance: Instance,
    /// A row for each table that it has played at. Batches share them, and copy nothing.
    rows: Arc<Vec<Row<G>>>,
    /// By table, its place in `rows` and the seed of its generator.
    places: Vec<Option<(usize, u64)>>,
}

/// The calls that a request comes to, in order.
struct PendingCalls<'py> {
    singles: Vec<(Header, Bound<'py, PyAny>)>,
    /// By [`Prompt`], the places of a batch's rows.
    batches: [Vec<usize>; 2],
}

impl<G: Binding> BatchResponder<G> {
    pub fn new(rules: G::Rules) -> BatchResponder<G> {
        let (instance, rows) = Default::default();
        BatchResponder { rules, instance, rows, places: vec![None; MAX_TABLES] }
    }

    pub fn answer(
        &mut self,
        py: Python<'_>,
        invoker: &mut HookInvoker,
        request: Reader<'_>,
        reply: &mut Vec<u8>,
    ) -> PyResult<()> {
        let PendingCalls { singles, batches } = self.read_calls(py, invoker.hooks, request)?;
        for (question, argument) in singles {
            let answer = invoker.ask::<G::Move>(&mut self.instance, question, &argument)?;
            answer.write(reply);
            if answer.ends_reply() {
                return Ok(());
            }
        }
        for (prompt, places) in [Prompt::Act, Prompt::Challenge].into_iter().zip(batches) {
            let (rows, start) = (places.len(), reply.len());
            if rows == 0 {
                continue;
            }
            let watched =
                invoker.filter_output(py, places.iter().map(|&place| self.rows[place].table))?;
            let Some((kind, text)) = self.ask_batch(py, invoker, prompt, places, reply)? else {
                continue;
            };
            reply.truncate(start);
            if kind == FaultKind::Memory {
                Answer::<G::Move>::Fault(kind, text).write(reply);
                break;
            }
            // A batch of one row has failed on that row, which the referee can then show.
            let fault = if rows == 1 { Answer::<G::Move>::Fault } else { Answer::BatchFault };
            for row in 0..rows {
                let explains = row == watched.unwrap_or(0);
                fault(kind, if explains { text.clone() } else { "".into() }).write(reply);
            }
        }
        Ok(())
    }

    /// Writes the answers to a batch. Returns the fault of one that has failed as a whole.
    fn ask_batch(
        &mut self,
        py: Python<'_>,
        invoker: &mut HookInvoker,
        prompt: Prompt,
        places: Vec<usize>,
        reply: &mut Vec<u8>,
    ) -> PyResult<Option<(FaultKind, Box<str>)>> {
        let rows = places.len();
        let batch = Batch::new(self.rules, self.rows.clone(), places, prompt == Prompt::Challenge);
        let views = G::py_views(py, batch)?;
        let explain_illegal =
            invoker.call(&mut self.instance, prompt, &views, rows).and_then(|returned| {
                let written =
                    write_answers::<G>(invoker, self.rules, prompt, &returned, rows, reply);
                written.err().map(|error| invoker.explain_illegal(&returned, error)).transpose()
            });
        match explain_illegal {
            Ok(text) => Ok(text.map(|text| (FaultKind::Illegal, text))),
            Err(error) => invoker.fault(py, error).map(Some),
        }
    }

    fn read_calls<'py>(
        &mut self,
        py: Python<'py>,
        hooks: Hooks,
        mut from: Reader<'_>,
    ) -> PyResult<PendingCalls<'py>> {
        if Arc::get_mut(&mut self.rows).is_none() {
            // The bot has kept a batch, which must stay as it is.
            self.rows = Arc::new(self.rows.iter().map(|row| row.copy(py)).collect());
        }
        let rows = Arc::get_mut(&mut self.rows).ok_or_else(garbled)?;
        let batches = std::array::from_fn(|_| Vec::with_capacity(rows.len()));
        let mut calls = PendingCalls { singles: Vec::new(), batches };
        while !from.is_empty() {
            let header = next_header(&mut from, |table, place| {
                start_game::<G>(py, self.rules, rows, &mut self.places[table], table, place)
            })?;
            let (place, _) = self.places[usize::from(header.table)].ok_or_else(garbled)?;
            let row = &mut rows[place];
            if header.prompt == Prompt::Observe {
                let reveal = read(&mut from).ok_or_else(garbled)?;
                let event = G::py_reveal(py, self.rules, reveal, row.seat(), row.table)?;
                calls.singles.push((header, event));
                continue;
            }
            G::update_state(py, &mut row.state, &mut from).ok_or_else(garbled)?;
            match hooks.batches(header.prompt) {
                true => calls.batches[header.prompt as usize].push(place),
                false => calls.singles.push((header, row.py_view(py, self.rules)?)),
            }
        }
        Ok(calls)
    }
}

/// Gives a table a blank row for its new game. `known` is that table's entry in `places`.
#[inline(never)]
fn start_game<G: Binding>(
    py: Python<'_>,
    rules: G::Rules,
    rows: &mut Vec<Row<G>>,
    known: &mut Option<(usize, u64)>,
    table: usize,
    game: NewGame,
) -> PyResult<()> {
    let rng = match *known {
        Some((place, seed)) if seed == game.seed => rows[place].rng.clone_ref(py),
        _ => LazyRng::seeded(py, game.seed)?,
    };
    let state = G::blank_state(py, rules, game.seat)?;
    let row = Row { state, table, game_number: game.game_number as usize, rng };
    let place = known.map_or(rows.len(), |(place, _)| place);
    match rows.get_mut(place) {
        Some(last) => *last = row,
        None => rows.push(row),
    }
    *known = Some((place, game.seed));
    Ok(())
}

/// Writes an answer for each of so many `rows`. A `BscoreError` says what is wrong with the whole.
fn write_answers<G: Binding>(
    invoker: &mut HookInvoker,
    rules: G::Rules,
    prompt: Prompt,
    returned: &Bound<'_, PyAny>,
    rows: usize,
    reply: &mut Vec<u8>,
) -> PyResult<()> {
    let entries = BatchAnswer::read::<G>(prompt, returned, rows)?;
    for row in 0..rows {
        match entries.answer::<G>(rules, prompt, row) {
            Ok(answer) => answer.write(reply),
            Err(error) => invoker
                .illegal_answer::<G::Move>(&entries.shown(returned.py(), row), error)?
                .write(reply),
        }
    }
    Ok(())
}
