//! Tables to and from the values in a pickle. Every later release must read what this one writes.

use bscore_core::{Random, Seat, Seed};
use bscore_env::{Poll, Tables};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::{answer, returned};
use crate::binding::Binding;
use crate::errors::{BscoreError, OrRaise};
use crate::rng::SeatRngs;

/// A game and its number, the place of its lots, and the answers and actions of its open poll.
type SavedTable = (Py<PyAny>, u32, (u64, u128), Vec<Py<PyAny>>, Vec<i64>);
/// The seed, the steps, the tables and the last step's reveals.
type SavedTables = ([u8; 32], u64, Vec<SavedTable>, Vec<(usize, Py<PyAny>)>);

pub fn write<G: Binding>(py: Python<'_>, tables: &Tables<G::Encoding>) -> PyResult<Py<PyAny>> {
    let mut saved: SavedTables = (tables.seed.0, tables.steps, Vec::new(), Vec::new());
    for table in &tables.tables {
        let game = table.game.clone().into_py_game(SeatRngs::new(Seed::from(0)), 0);
        let ((_, stream, place), (answers, actions)) =
            (table.lots.state(), table.poll.so_far(&table.game));
        let answers = answers.into_iter().map(|answer| returned::<G>(py, answer));
        saved.2.push((
            Py::new(py, game)?.into_any(),
            table.game_number,
            (stream, place),
            answers.collect::<PyResult<_>>()?,
            actions.into_iter().map(|action| action as i64).collect(),
        ));
    }
    for &(table, reveal) in &tables.reveals {
        saved.3.push((table, G::py_reveal(py, tables.rules, reveal, Seat::default(), 0)?.unbind()));
    }
    saved.into_py_any(py)
}

pub fn read<G: Binding>(
    tables: &mut Tables<G::Encoding>,
    saved: &Bound<'_, PyAny>,
) -> PyResult<()> {
    let (py, damaged) = (saved.py(), || BscoreError::new_err("the saved tables are damaged"));
    let (seed, steps, saved, reveals): SavedTables = saved.extract()?;
    (tables.seed, tables.steps) = (Seed(seed), steps);
    for (table, (game, number, (stream, place), answers, actions)) in
        tables.tables.iter_mut().zip(saved)
    {
        table.game = G::inside(&game.bind(py).cast::<G::PyGame>()?.borrow()).clone();
        let poll = Poll::open(&table.game).filter(|_| table.game.rules() == tables.rules);
        table.poll = poll.ok_or_else(damaged)?;
        (table.game_number, table.lots) = (number, Random::resume(tables.seed, stream, place));
        for given in answers {
            answer::<G>(table, given.bind(py))?;
        }
        for action in actions {
            table.poll.take(&table.game, action).or_raise()?;
        }
    }
    let read_reveal = |(table, reveal): (_, Py<_>)| Ok((table, G::reveal_of(reveal.bind(py))?));
    tables.reveals = reveals.into_iter().map(read_reveal).collect::<PyResult<_>>()?;
    Ok(())
}
