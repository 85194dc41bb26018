//! Both games as numbers, for training a policy.
//!
//! A [`Decision`] shows a seat's view as features and turns numbered actions into its move. A
//! [`Poll`] collects one step's decisions and settles them, and [`Tables`] plays many games so.
//! Trained policies depend on the layouts, which docs/training.md sets out, so they never change.
//!
//! ```
//! use bscore_core::{Seed, poker};
//! use bscore_env::poker::InfoState;
//! use bscore_env::{Reward, Tables};
//!
//! let rules = poker::Rules::new(2, true)?;
//! let mut tables = Tables::<InfoState>::new(rules, 1, Seed::from(1), Reward::Deal);
//! let (mut rewards, mut done) = ([0.0; 2], [0]);
//! let bidder = tables.tables[0].poll.decision().seat();
//! tables.step(&[203], &mut rewards, &mut done)?; // Mansion Aces,
//! tables.step(&[204], &mut rewards, &mut done)?; // and a call.
//! assert_eq!(rewards[bidder.index()], -1.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod decision;
mod encoding;
mod tables;

pub mod by_rank;
pub mod cheat;
pub mod poker;

pub use decision::{Decision, Forbidden, Poll, Response};
pub use encoding::Encoding;
pub use tables::{EnvTable, ForbiddenAt, Reward, Tables, game_reward};
