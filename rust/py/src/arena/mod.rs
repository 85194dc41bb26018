//! `bscore._core.arena`: both ends of a heat, for the harness alone.

mod ends;
mod folder;
mod heat;
mod leg;
mod responder;
#[cfg(target_os = "linux")]
mod sandbox;
mod server;
mod switch;
mod worker;

use bscore_arena::{ArenaGame, Choice};
use bscore_core::Seat;
use pyo3::prelude::*;

use crate::binding::for_game;

#[pymodule(submodule)]
pub mod arena {
    use bscore_arena::{Choice, Effect, Question};

    #[cfg(target_os = "linux")]
    #[pymodule_export]
    use super::sandbox::{
        die_with_parent, drop_privileges, fix_addresses, fixed_paths, open_own_folder,
        restrict_files, restrict_fork_server, restrict_syscalls,
    };
    #[pymodule_export]
    use super::{
        choices,
        folder::FolderEntry,
        heat::{PyEvent, PyHeat},
        server::Server,
        switch::Switch,
        transcript,
        worker::{BotFailure, PyWorker},
    };

    #[pymodule_export]
    const SOURCE: &str = env!("BSCORE_SOURCE");

    #[pymodule_export]
    const MAX_TABLES: usize = bscore_arena::protocol::MAX_TABLES;

    // The values in the bytes that `choices` returns.
    #[pymodule_export]
    const CHOICE_SHAPE: (usize, usize, usize, usize, usize) = Choice::SHAPE;
    #[pymodule_export]
    const QUESTION_CALL_IN_TURN: u8 = Question::CallInTurn as u8;
    #[pymodule_export]
    const QUESTION_CALL_OUT_OF_TURN: u8 = Question::CallOutOfTurn as u8;
    #[pymodule_export]
    const QUESTION_CLAIM_RASHLY: u8 = Question::ClaimRashly as u8;
    #[pymodule_export]
    const EFFECT_PAID: u8 = Effect::Paid as u8;
    #[pymodule_export]
    const EFFECT_NOTHING: u8 = Effect::Nothing as u8;
    #[pymodule_export]
    const EFFECT_COST: u8 = Effect::Cost as u8;
}

#[pyfunction]
fn transcript<'py>(rules: &Bound<'py, PyAny>, record: &[u8]) -> PyResult<Bound<'py, PyAny>> {
    let py = rules.py();
    for_game!(rules, G => Ok(pythonize::pythonize(py, &G::transcript(rules, record))?))
}

#[pyfunction]
fn choices(rules: &Bound<'_, PyAny>, record: &[u8], seat: usize) -> PyResult<Option<Vec<u8>>> {
    let mut made = Vec::new();
    let read = for_game!(rules, G => {
        Seat::from_index(seat).and_then(|seat| G::choices(rules, record, seat, &mut made))
    });
    Ok(read.map(|()| made.into_iter().flat_map(Choice::to_bytes).collect()))
}
