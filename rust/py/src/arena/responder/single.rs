//! A bot without batch hooks: an instance and a view for each table.

use bscore_arena::protocol::{Header, NewGame, Prompt};
use bscore_arena::wire::{Reader, Wire, read};
use pyo3::prelude::*;

use super::invoker::{HookInvoker, Instance};
use super::{garbled, next_header};
use crate::binding::{Binding, Row, unshared};
use crate::rng::LazyRng;

/// A bot's seat at one table.
struct TableSeat<G: Binding> {
    /// Its latest view.
    view: Py<G::PyView>,
    instance: Instance,
    game: NewGame,
    rng: Py<LazyRng>,
}

pub struct SingleResponder<G: Binding> {
    rules: G::Rules,
    /// By table.
    seats: Vec<Option<TableSeat<G>>>,
}

impl<G: Binding> SingleResponder<G> {
    pub fn new(rules: G::Rules) -> SingleResponder<G> {
        SingleResponder { rules, seats: Vec::new() }
    }

    pub fn answer(
        &mut self,
        py: Python<'_>,
        invoker: &mut HookInvoker,
        mut request: Reader<'_>,
        reply: &mut Vec<u8>,
    ) -> PyResult<()> {
        // Views first, in a tight loop, where the cache misses of many tables overlap.
        let mut questions = Vec::with_capacity(request.len() / 4);
        while !request.is_empty() {
            questions.push(self.next_question(py, &mut request)?);
        }
        for (question, argument) in questions {
            let instance = &mut self.at(question.table)?.instance;
            let answer = invoker.ask::<G::Move>(instance, question, &argument)?;
            answer.write(reply);
            if answer.ends_reply() {
                break;
            }
        }
        Ok(())
    }

    /// Reads on to the next question, and builds the argument of its hook.
    #[inline(always)]
    pub fn next_question<'py>(
        &mut self,
        py: Python<'py>,
        from: &mut Reader<'_>,
    ) -> PyResult<(Header, Bound<'py, PyAny>)> {
        let header = next_header(from, |table, game| self.start_game(py, table, game))?;
        let rules = self.rules;
        let TableSeat { game, view, .. } = self.at(header.table)?;
        if header.prompt == Prompt::Observe {
            let reveal = read(from).ok_or_else(garbled)?;
            return Ok((header, G::py_reveal(py, rules, reveal, game.seat, header.table.into())?));
        }
        match unshared(py, view) {
            Some(view) => G::update_view(py, view, from).ok_or_else(garbled)?,
            // The bot has kept its last view, which must stay as it is.
            None => *view = updated_copy::<G>(py, view.get(), from)?,
        }
        Ok((header, view.bind(py).clone().into_any()))
    }

    #[inline(always)]
    fn at(&mut self, table: u8) -> PyResult<&mut TableSeat<G>> {
        self.seats.get_mut(usize::from(table)).and_then(Option::as_mut).ok_or_else(garbled)
    }

    #[inline(never)]
    fn start_game(&mut self, py: Python<'_>, table: usize, game: NewGame) -> PyResult<()> {
        if self.seats.len() <= table {
            self.seats.resize_with(table + 1, || None);
        }
        let (rng, instance) = match self.seats[table].take() {
            Some(last) if last.game.seed == game.seed => (last.rng, last.instance),
            Some(last) => (LazyRng::seeded(py, game.seed)?, last.instance),
            None => (LazyRng::seeded(py, game.seed)?, Instance::default()),
        };
        let state = G::blank_state(py, self.rules, game.seat)?;
        let row =
            Row { state, table, game_number: game.game_number as usize, rng: rng.clone_ref(py) };
        let view = Py::new(py, G::row_to_view(py, self.rules, row)?)?;
        self.seats[table] = Some(TableSeat { view, instance, game, rng });
        Ok(())
    }
}

#[inline(never)]
fn updated_copy<G: Binding>(
    py: Python<'_>,
    view: &G::PyView,
    from: &mut Reader<'_>,
) -> PyResult<Py<G::PyView>> {
    let (rules, row) = G::view_to_row(py, view, 0);
    let mut copy = G::row_to_view(py, rules, row)?;
    G::update_view(py, &mut copy, from).ok_or_else(garbled)?;
    Py::new(py, copy)
}
