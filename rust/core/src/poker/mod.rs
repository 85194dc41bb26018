//! BS Poker: bid on what all hands hold together, until someone calls.
//!
//! ```
//! use bscore_core::poker::{Game, Rules};
//! use bscore_core::{Deck, Seat, Seed};
//!
//! let mut game = Game::new(Rules::new(2, true)?, Seat::default(), Deck::new(Seed::from(1)))?;
//! game.bid("Quad Aces".parse()?)?;
//! let showdown = game.call(game.turn().unwrap())?;
//! assert!(!showdown.held);
//! assert_eq!(game.bidding().sizes().0[..2], [2, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod rules;
mod view;

pub use game::{Game, Showdown};
pub use rules::{IllegalMove, Move, Rules};
pub use view::{Bidding, View};
