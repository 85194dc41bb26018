//! The tables of `env.against`, at which bots play until the learner is asked.

use bscore_core::{Random, Seat, Seed};
use bscore_env::{ForbiddenAt, Response, Reward, Tables, game_reward};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::tables::new_tables;
use super::{ObservationArrays, answer, records, saved};
use crate::args::Arg;
use crate::arrays::{Input, Output};
use crate::binding::{Binding, Row, for_game};
use crate::errors::{BscoreError, IllegalMoveError, OrRaise};
use crate::rng::LazyRng;

/// A bot at a table. It is read from the `Occupant` of `env/_opponents.py`.
struct Occupant {
    opponent: Py<PyAny>,
    /// The number that it knows the table by.
    number: usize,
    rng: Py<LazyRng>,
    challenges: bool,
    /// The opponent's list of events to observe, if it does.
    news: Option<Py<PyList>>,
}

impl FromPyObject<'_, '_> for Occupant {
    type Error = PyErr;

    fn extract(occupant: Borrowed<'_, '_, PyAny>) -> PyResult<Occupant> {
        let (opponent, number, rng): (Bound<'_, PyAny>, _, _) = occupant.extract()?;
        let challenges = opponent.getattr(intern!(occupant.py(), "challenges"))?.extract()?;
        let news = opponent.getattr(intern!(occupant.py(), "news"))?.extract()?;
        Ok(Occupant { opponent: opponent.unbind(), number, rng, challenges, news })
    }
}

/// By seat, with none in the learner's.
type Occupants = Vec<Option<Occupant>>;

#[pyclass(name = "Against", module = "bscore._core._env")]
pub struct PyAgainst(Box<dyn AnyAgainst>);

#[pymethods]
impl PyAgainst {
    /// Each table's occupants last for so many `games`.
    #[new]
    fn new(
        rules: &Bound<'_, PyAny>,
        occupants: Vec<Occupants>,
        seed: Arg<Seed>,
        by_deal: bool,
        games: u32,
    ) -> PyResult<PyAgainst> {
        let py = rules.py();
        Ok(PyAgainst(for_game!(rules, G => {
            let tables = new_tables::<G>(rules, occupants.len(), seed.0, by_deal);
            let seatings = occupants.into_iter().map(|each| Seating::<G>::new(py, rules, each));
            Box::new(Against { tables, seatings: seatings.collect::<PyResult<_>>()?, games })
        })))
    }

    /// Raises unless each action is allowed, at the tables that are not `skipped`.
    fn check(&self, actions: &Bound<'_, PyAny>, skipped: &[u8]) -> PyResult<()> {
        self.0.check(Input::new(actions)?.items(), skipped).or_raise()
    }

    /// Takes any actions, and plays on until the learner is asked at every table. Adds what it has
    /// earned to `rewards`. `reseat` gives a table its next occupants.
    fn play(
        &mut self,
        actions: &Bound<'_, PyAny>,
        skipped: &[u8],
        rewards: &Bound<'_, PyAny>,
        ended: &Bound<'_, PyAny>,
        reseat: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        // A copy, since a bot's code could change the caller's array.
        let actions = Input::new(actions)?.items().to_vec();
        let (mut rewards, mut ended) = (Output::new(rewards)?, Output::new(ended)?);
        let mut step =
            Step { rewards: rewards.items(), ended: ended.items(), reseat, observers: Vec::new() };
        self.0.play(&actions, skipped, &mut step)
    }

    fn observe(&self, mut arrays: ObservationArrays) {
        self.0.observe(&mut arrays);
    }

    fn by_rank<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.by_rank(py)
    }

    /// The learner's.
    fn view<'py>(&mut self, py: Python<'py>, table: usize) -> PyResult<Bound<'py, PyAny>> {
        self.0.view(py, table)
    }

    fn saved(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.saved(py)
    }

    /// Goes on from what tables of the same rules and number have `saved`.
    fn resume(&mut self, saved: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0.resume(saved)
    }
}

/// The caller's side of one step.
struct Step<'a, 'py> {
    rewards: &'a mut [f32],
    ended: &'a mut [u8],
    reseat: &'a Bound<'py, PyAny>,
    /// The opponents that have been given news.
    observers: Vec<Bound<'py, PyAny>>,
}

/// Tables of either game.
trait AnyAgainst: Send + Sync {
    fn check(&self, actions: &[i64], skipped: &[u8]) -> Result<(), ForbiddenAt>;
    fn play(&mut self, actions: &[i64], skipped: &[u8], step: &mut Step<'_, '_>) -> PyResult<()>;
    fn observe(&self, arrays: &mut ObservationArrays);
    fn by_rank<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>>;
    fn view<'py>(&mut self, py: Python<'py>, table: usize) -> PyResult<Bound<'py, PyAny>>;
    fn saved(&self, py: Python<'_>) -> PyResult<Py<PyAny>>;
    fn resume(&mut self, saved: &Bound<'_, PyAny>) -> PyResult<()>;
}

struct Against<G: Binding> {
    tables: Tables<G::Encoding>,
    seatings: Vec<Seating<G>>,
    games: u32,
}

struct Seating<G: Binding> {
    occupants: Occupants,
    learner: Seat,
    /// Of the latest view of the present game. In Cheat, all its views share one history.
    state: G::SeatState,
}

impl<G: Binding> Seating<G> {
    fn new(py: Python<'_>, rules: G::Rules, occupants: Occupants) -> PyResult<Seating<G>> {
        let learner = occupants.iter().position(Option::is_none).and_then(Seat::from_index);
        let learner = learner.ok_or_else(|| BscoreError::new_err("the learner has no seat"))?;
        Ok(Seating { occupants, learner, state: G::blank_state(py, rules, learner)? })
    }
}

/// The questions that one call of `Opponent.ask` answers.
struct Questions<'py> {
    opponent: Bound<'py, PyAny>,
    challenge: bool,
    tables: Vec<usize>,
    numbers: Vec<usize>,
    views: Vec<Bound<'py, PyAny>>,
}

impl<G: Binding> AnyAgainst for Against<G> {
    fn check(&self, actions: &[i64], skipped: &[u8]) -> Result<(), ForbiddenAt> {
        self.tables.check(actions, |table| skipped[table] == 0)
    }

    fn play(&mut self, actions: &[i64], skipped: &[u8], step: &mut Step<'_, '_>) -> PyResult<()> {
        self.tables.steps += 1;
        for (index, &action) in actions.iter().enumerate() {
            let table = &mut self.tables.tables[index];
            if skipped[index] == 0 && table.poll.take(&table.game, action).or_raise()? {
                self.close_poll(index, step)?;
            }
        }
        let mut waiting = Vec::from_iter(0..self.seatings.len());
        while !waiting.is_empty() {
            let mut batches = Vec::new();
            for table in waiting.drain(..) {
                self.add_question(table, &mut batches, step)?;
            }
            for batch in batches {
                waiting.extend(&batch.tables);
                self.ask(batch, step)?;
            }
        }
        let catch_up = |opponent: Bound<'_, PyAny>| opponent.call_method0("catch_up").map(drop);
        step.observers.drain(..).try_for_each(catch_up)
    }

    fn observe(&self, arrays: &mut ObservationArrays) {
        arrays.fill(self.tables.decisions());
    }

    fn by_rank<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        records::of_tables::<G>(py, &self.tables)
    }

    fn view<'py>(&mut self, py: Python<'py>, table: usize) -> PyResult<Bound<'py, PyAny>> {
        let seed = Random::new(self.tables.spare_seed(table), 0).below(u32::MAX);
        self.asked_view(py, table, LazyRng::seeded(py, seed.into())?)
    }

    fn saved(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        saved::write::<G>(py, &self.tables)
    }

    fn resume(&mut self, saved: &Bound<'_, PyAny>) -> PyResult<()> {
        saved::read::<G>(&mut self.tables, saved)
    }
}

impl<G: Binding> Against<G> {
    /// Adds the table's next question for a bot, unless the learner is asked first.
    fn add_question<'py>(
        &mut self,
        index: usize,
        batches: &mut Vec<Questions<'py>>,
        step: &mut Step<'_, 'py>,
    ) -> PyResult<()> {
        let py = step.reseat.py();
        loop {
            let table = &mut self.tables.tables[index];
            let (seat, challenge) =
                (table.poll.decision().seat(), table.poll.decision().is_challenge());
            let Some(bot) = &self.seatings[index].occupants[seat.index()] else { return Ok(()) };
            if challenge && !bot.challenges {
                if table.poll.answer(&table.game, Response::Challenge(false)).or_raise()? {
                    self.close_poll(index, step)?;
                }
                continue;
            }
            let is_its = |batch: &Questions<'_>| {
                batch.opponent.is(&bot.opponent) && batch.challenge == challenge
            };
            let place = batches.iter().rposition(is_its).unwrap_or_else(|| {
                let (opponent, (tables, numbers, views)) =
                    (bot.opponent.bind(py).clone(), <_>::default());
                batches.push(Questions { opponent, challenge, tables, numbers, views });
                batches.len() - 1
            });
            let batch = &mut batches[place];
            batch.tables.push(index);
            batch.numbers.push(bot.number);
            batch.views.push(self.asked_view(py, index, bot.rng.clone_ref(py))?);
            return Ok(());
        }
    }

    fn ask(&mut self, batch: Questions<'_>, step: &mut Step<'_, '_>) -> PyResult<()> {
        let Questions { opponent, challenge, tables, numbers, views } = batch;
        let py = opponent.py();
        let answers = opponent.call_method1(intern!(py, "ask"), (challenge, numbers, &views))?;
        for ((index, view), returned) in tables.into_iter().zip(views).zip(answers.try_iter()?) {
            match answer::<G>(&mut self.tables.tables[index], &returned?) {
                Ok(true) => self.close_poll(index, step)?,
                Ok(false) => {}
                Err(error) if error.is_instance_of::<BscoreError>(py) => {
                    let (name, cause) = (opponent.getattr("name")?, error.value(py));
                    let message = format!("{name}: {cause}, given {}", view.repr()?);
                    return Err(IllegalMoveError::new_err(message));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The learner's game ends when it is out, and the next begins.
    fn close_poll(&mut self, index: usize, step: &mut Step<'_, '_>) -> PyResult<()> {
        let (py, rules) = (step.reseat.py(), self.tables.rules);
        let (table, seating) = (&mut self.tables.tables[index], &mut self.seatings[index]);
        let (witnesses, mut rewards) = (table.game.live(), [0.0; Seat::COUNT]);
        if let Some(reveal) = table.close_poll(Reward::Deal, &mut rewards[..G::seats(rules)]) {
            for seat in witnesses.iter() {
                if let Some(Occupant { opponent, number, news: Some(news), .. }) =
                    &seating.occupants[seat.index()]
                {
                    if news.bind(py).is_empty() {
                        step.observers.push(opponent.bind(py).clone());
                    }
                    news.bind(py).append(G::py_reveal(py, rules, reveal, seat, *number)?)?;
                }
            }
        }
        let result = game_reward(&table.game, seating.learner);
        step.rewards[index] += match self.tables.reward {
            Reward::Deal => rewards[seating.learner],
            Reward::Game => result.unwrap_or_default() as f32,
        };
        if result.is_some() || !table.open_poll() {
            step.ended[index] = 1;
            self.tables.deal_next(index);
            let occupants = match self.tables.tables[index].game_number % self.games {
                0 => step.reseat.call1((index,))?.extract()?,
                _ => std::mem::take(&mut seating.occupants),
            };
            *seating = Seating::new(py, rules, occupants)?;
        }
        Ok(())
    }

    fn asked_view<'py>(
        &mut self,
        py: Python<'py>,
        index: usize,
        rng: Py<LazyRng>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (table, state) = (&self.tables.tables[index], &mut self.seatings[index].state);
        G::show_game(state, &table.game, table.poll.decision().seat());
        let game_number = (table.game_number % self.games) as usize;
        let row = Row { state: G::copy_state(py, state), table: 0, game_number, rng };
        Ok(Bound::new(py, G::row_to_view(py, self.tables.rules, row)?)?.into_any())
    }
}
