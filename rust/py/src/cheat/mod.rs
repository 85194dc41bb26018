//! `bscore.cheat`.

mod binding;
mod event;
mod game;
mod history;
mod play;
mod rules;
mod saved;
mod stack;
mod view;

use pyo3::prelude::*;

pub use {
    event::PyReveal, game::PyGame, history::EventLog, play::PyPlay, rules::PyRules, view::PyView,
};

#[pymodule(submodule)]
pub mod cheat {
    #[pymodule_export]
    use super::{
        binding::CheatViews,
        event::{PyClaim, PyReveal},
        game::PyGame,
        history::PyHistory,
        play::PyPlay,
        rules::PyRules,
        view::PyView,
    };
}
