use bscore_core::{Seat, Seed};
use bscore_env::{Encoding, ForbiddenAt, Reward, Tables};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::{ObservationArrays, records, saved};
use crate::args::{Arg, seed_or_random};
use crate::arrays::{Input, Output};
use crate::binding::{Binding, for_game};
use crate::errors::{BscoreError, OrRaise};
use crate::rng::SeatRngs;

/// Many games that are stepped at once, without the GIL.
#[pyclass(name = "Tables", module = "bscore._core._env")]
pub struct PyTables(Box<dyn AnyTables>);

#[pymethods]
impl PyTables {
    #[new]
    fn new(
        rules: &Bound<'_, PyAny>,
        count: usize,
        seed: Option<Arg<Seed>>,
        by_deal: bool,
    ) -> PyResult<PyTables> {
        let seed = seed_or_random(seed)?;
        Ok(PyTables(for_game!(rules, G => Box::new(new_tables::<G>(rules, count, seed, by_deal)))))
    }

    fn saved(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.saved(py)
    }

    /// Goes on from what tables of the same rules and number have `saved`.
    fn resume(&mut self, saved: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0.resume(saved)
    }

    fn deal_again(&mut self, py: Python<'_>) {
        py.detach(|| self.0.deal_again());
    }

    fn observe(&self, mut arrays: ObservationArrays, seats: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, mut seats) = (seats.py(), Output::new(seats)?);
        py.detach(|| self.0.observe(&mut arrays, seats.items()));
        Ok(())
    }

    fn by_rank<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.by_rank(py)
    }

    fn step(
        &mut self,
        actions: &Bound<'_, PyAny>,
        rewards: &Bound<'_, PyAny>,
        done: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        // A copy, since the caller's array could change between the check and the step.
        let (py, actions) = (actions.py(), Input::new(actions)?.items().to_vec());
        let (mut rewards, mut done) = (Output::new(rewards)?, Output::new(done)?);
        py.detach(|| self.0.step(&actions, rewards.items(), done.items())).or_raise()
    }

    fn view(
        &self,
        py: Python<'_>,
        table: Arg<usize>,
        seat: Option<Arg<Seat>>,
    ) -> PyResult<Py<PyAny>> {
        self.0.view(py, table.0, seat.map(|seat| seat.0))
    }

    fn game(&self, py: Python<'_>, table: Arg<usize>) -> PyResult<Py<PyAny>> {
        self.0.game(py, table.0)
    }

    fn reveals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.reveals(py)
    }

    fn copy(&self) -> PyTables {
        PyTables(self.0.copy())
    }
}

pub fn new_tables<G: Binding>(
    rules: G::Rules,
    count: usize,
    seed: Seed,
    by_deal: bool,
) -> Tables<G::Encoding> {
    Tables::new(rules, count, seed, if by_deal { Reward::Deal } else { Reward::Game })
}

/// Tables of either game.
trait AnyTables: Send + Sync {
    fn copy(&self) -> Box<dyn AnyTables>;
    fn saved(&self, py: Python<'_>) -> PyResult<Py<PyAny>>;
    fn resume(&mut self, saved: &Bound<'_, PyAny>) -> PyResult<()>;
    fn deal_again(&mut self);
    fn observe(&self, arrays: &mut ObservationArrays, seats: &mut [i64]);
    fn by_rank<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>>;
    fn step(
        &mut self,
        actions: &[i64],
        rewards: &mut [f32],
        done: &mut [u8],
    ) -> Result<(), ForbiddenAt>;
    fn view(&self, py: Python<'_>, table: usize, seat: Option<Seat>) -> PyResult<Py<PyAny>>;
    fn game(&self, py: Python<'_>, table: usize) -> PyResult<Py<PyAny>>;
    fn reveals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>>;
}

impl<G: Binding<Encoding = E>, E: Encoding<Game = G>> AnyTables for Tables<E> {
    fn copy(&self) -> Box<dyn AnyTables> {
        Box::new(self.clone())
    }

    fn saved(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        saved::write::<G>(py, self)
    }

    fn resume(&mut self, saved: &Bound<'_, PyAny>) -> PyResult<()> {
        saved::read::<G>(self, saved)
    }

    fn by_rank<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        records::of_tables::<G>(py, self)
    }

    fn deal_again(&mut self) {
        self.deal_again();
    }

    fn observe(&self, arrays: &mut ObservationArrays, seats: &mut [i64]) {
        arrays.fill(self.decisions());
        for (seat, decision) in seats.iter_mut().zip(self.decisions()) {
            *seat = decision.seat().index() as i64;
        }
    }

    fn step(
        &mut self,
        actions: &[i64],
        rewards: &mut [f32],
        done: &mut [u8],
    ) -> Result<(), ForbiddenAt> {
        self.step(actions, rewards, done)
    }

    fn view(&self, py: Python<'_>, table: usize, seat: Option<Seat>) -> PyResult<Py<PyAny>> {
        let (game, asked) = copy_of(self, table)?;
        Ok(Py::new(py, G::view_of(py, &game, seat.unwrap_or(asked))?)?.into_any())
    }

    fn game(&self, py: Python<'_>, table: usize) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, copy_of(self, table)?.0)?.into_any())
    }

    fn reveals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let reveals = PyDict::new(py);
        for &(table, reveal) in &self.reveals {
            let reveal = G::py_reveal(py, self.rules, reveal, Seat::default(), table)?;
            reveals.set_item(table, reveal)?;
        }
        Ok(reveals)
    }
}

/// A copy of a table's game, and the seat that is asked.
fn copy_of<G: Binding>(
    tables: &Tables<impl Encoding<Game = G>>,
    index: usize,
) -> PyResult<(G::PyGame, Seat)> {
    let table = tables.tables.get(index).ok_or_else(|| {
        let last = tables.tables.len() - 1;
        BscoreError::new_err(format!("the tables are numbered 0 to {last}, not {index}"))
    })?;
    let rngs = SeatRngs::new(tables.spare_seed(index));
    let game = table.game.clone().into_py_game(rngs, table.game_number as usize);
    Ok((game, table.poll.decision().seat()))
}
