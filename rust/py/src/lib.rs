//! `bscore._core`: the bindings. The rules live in `bscore-core`, and the user's
//! documentation of these names in the `.pyi` stubs.

mod arena;
mod args;
mod arrays;
mod batch;
mod bid;
mod binding;
mod cards;
mod cheat;
mod deck;
mod enums;
mod env;
mod errors;
mod evaluator;
mod lazy;
mod poker;
mod rng;
mod saved;
mod solver;
mod values;
mod views;

#[pyo3::pymodule]
mod _core {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        arena::arena,
        batch::_batch,
        bid::{PyBid, PyCall},
        cards::{PyCard, PyCards},
        cheat::cheat,
        deck::PyDeck,
        enums::{_rank, _rung},
        env::_env,
        evaluator::{best_bid, chance, chances, exists, true_bids, witness},
        poker::poker,
        rng::LazyRng,
        solver::_solver,
    };

    #[pymodule_init]
    fn add_constants(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let py = module.py();
        super::make_types(py);
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("CALL", PyCall::instance(py)?)?;
        module.add("LADDER", crate::bid::raises(py, None)?)
    }
}

/// PyO3 would make these types on first use, under a lock that a forked child could inherit.
fn make_types(py: pyo3::Python<'_>) {
    py.get_type::<errors::BscoreError>();
    py.get_type::<errors::IllegalMoveError>();
    py.get_type::<errors::ParseError>();
    py.get_type::<errors::WrongTypeError>();
    py.get_type::<cheat::EventLog>();
}
