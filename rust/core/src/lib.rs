//! The rules of BS Poker and of BS (Cheat).
//!
//! ```
//! use bscore_core::{Bid, Cards, chance, exists};
//!
//! let bid: Bid = "Triple Kings".parse()?;
//! let pool: Cards = "Kh 2c 2d 7c 9d 4s".parse()?;
//! assert!(exists(bid, pool));
//! assert_eq!(chance("Pair Nines".parse()?, "9d".parse()?, 5)?, 45109.0 / 83895.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod bid;
mod card;
mod cards;
mod chance;
mod deck;
mod exists;
mod parse;
mod pools;
mod random;
mod seat;
mod step;

pub mod batch;
pub mod cheat;
pub mod poker;

pub use bid::{Bid, BidSet, Rung};
pub use card::{Card, Rank};
pub use cards::Cards;
pub use chance::{Chances, chance, chance_without, chances_without, write_chances};
pub use deck::{Deck, NotEnoughCards};
pub use exists::{best_bid, exists, true_bids, witness};
pub use parse::ParseError;
pub use random::{Random, Seed};
pub use seat::{Outcome, Seat, Seats, SetupError, Sizes};
pub use step::{Answers, CallerOrder, CardGame, Resolution};
