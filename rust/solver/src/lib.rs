//! Solves heads-up BS Poker, plays the result, and learns counter-strategies.
//!
//! A deal has two outcomes, and winning it is always the better one, so the game falls apart
//! into 36 [`Matchup`]s that are solved separately. `docs/champion.md` has the method.

#![warn(missing_docs)]

mod action_map;
mod beliefs;
mod best_response;
mod cfr;
mod holding;
mod matchup;
mod model;
mod player;
mod policy;
mod position;
mod replay;
mod respond;
mod scoreboard;
mod solve;
mod strategy;
mod style;
mod table;

pub use best_response::{best_response, exploitability};
pub use cfr::Regularisation;
pub use matchup::{Matchup, Role};
pub use model::Model;
pub use player::{SolverBot, Team};
pub use respond::respond;
pub use solve::{SHIPPED, shipped_tables, solve};
pub use strategy::{FormatError, Strategy};
pub use table::StrategyTable;
