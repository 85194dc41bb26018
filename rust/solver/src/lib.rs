//! Solves heads-up BS Poker, plays the result, and learns counter-strategies.
//!
//! A deal has two outcomes, and winning it is always the better one, so the game falls apart
//! into 36 [`Matchup`]s that are solved separately. `docs/champion.md` has the method.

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
