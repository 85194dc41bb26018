//! Solves heads-up BS Poker, plays the result, and learns counter-strategies.
//!
//! A deal has two outcomes, and winning it is always the better one, so the game falls apart
//! into 36 [`Matchup`]s that are solved separately. The method is fixed-strategy iteration CFR on
//! sampled deals, with later deals weighted more. A table forgets earlier bids, so it is not an
//! equilibrium, and [`Regularisation`] makes it give less away. The result does not depend on the
//! number of threads. At more than two seats nothing is solved, and [`SolverBot`] plays by simple
//! beliefs.

#![warn(missing_docs)]

mod abstraction;
mod beliefs;
mod best_response;
mod cfr;
mod matchup;
mod model;
mod player;
mod policy;
mod respond;
mod strategy;
mod style;

pub use best_response::{best_response, exploitability};
pub use cfr::{Regularisation, SHIPPED, shipped_tables, solve};
pub use matchup::{Matchup, Role};
pub use model::Model;
pub use player::{SolverBot, Team};
pub use respond::respond;
pub use strategy::{FormatError, Strategy, StrategyTable};
