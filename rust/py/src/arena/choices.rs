//! A recorded game as one seat's choices.

use bscore_arena::ArenaGame;
use bscore_arena::choice::Choice;
use bscore_core::Seat;
use pyo3::prelude::*;

use crate::binding::for_game;

#[pyfunction]
pub fn choices(rules: &Bound<'_, PyAny>, record: &[u8], seat: usize) -> PyResult<Option<Vec<u8>>> {
    let mut made = Vec::new();
    let read = for_game!(rules, G => {
        Seat::from_index(seat).and_then(|seat| G::choices(rules, record, seat, &mut made))
    });
    Ok(read.map(|()| made.into_iter().flat_map(Choice::to_bytes).collect()))
}
