//! `bscore.cheat`.

mod binding;
mod event;
mod game;
mod history;
mod play;
mod saved;
mod view;

use bscore_core::cheat::Rules;
use pyo3::prelude::*;

use crate::args::Arg;
use crate::errors::OrRaise;
use crate::values::{Keywords, keywords, python_bool};

pub use {
    binding::CheatViews, event::PyReveal, game::PyGame, history::EventLog, play::PyPlay,
    view::PyView,
};

#[pymodule(submodule)]
pub mod cheat {
    #[pymodule_export]
    use super::{
        PyRules,
        binding::CheatViews,
        event::{PyClaim, PyReveal},
        game::PyGame,
        history::PyHistory,
        play::PyPlay,
        view::PyView,
    };
}

/// What a host chooses for a game of Cheat.
#[pyclass(name = "Rules", module = "bscore.cheat", frozen, immutable_type, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyRules(pub Rules);

impl PyRules {
    /// The rules given, or else the defaults for a table of `seats`.
    pub fn or_default(rules: Option<&PyRules>, seats: usize) -> PyResult<Rules> {
        rules.map_or_else(|| Rules::new(seats).or_raise(), |rules| Ok(rules.0))
    }
}

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (
        seats = Arg(4), *, sequential = false, no_look = false,
        max_plays = Arg(Rules::DEFAULT_MAX_PLAYS)
    ))]
    #[pyo3(text_signature = "(seats=4, *, sequential=False, no_look=False, max_plays=1000)")]
    fn new(
        seats: Arg<usize>,
        sequential: bool,
        no_look: bool,
        max_plays: Arg<usize>,
    ) -> PyResult<PyRules> {
        let mut rules = Rules::new(seats.0).or_raise()?.with_max_plays(max_plays.0).or_raise()?;
        (rules.sequential, rules.no_look) = (sequential, no_look);
        Ok(PyRules(rules))
    }

    #[getter]
    fn seats(&self) -> usize {
        self.0.seats()
    }

    #[getter]
    fn sequential(&self) -> bool {
        self.0.sequential
    }

    #[getter]
    fn no_look(&self) -> bool {
        self.0.no_look
    }

    #[getter]
    fn max_plays(&self) -> usize {
        self.0.max_plays()
    }

    fn __getnewargs_ex__<'py>(this: &Bound<'py, Self>) -> PyResult<Keywords<'py>> {
        keywords(this, &["seats", "sequential", "no_look", "max_plays"])
    }

    pub fn __repr__(&self) -> String {
        format!(
            "Rules(seats={}, sequential={}, no_look={}, max_plays={})",
            self.seats(),
            python_bool(self.sequential()),
            python_bool(self.no_look()),
            self.max_plays(),
        )
    }
}
