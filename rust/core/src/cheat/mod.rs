//! BS, also called Cheat: shed your cards face down, lying when you must.
//!
//! ```
//! use bscore_core::cheat::{Game, Play, Rules, Selection};
//! use bscore_core::{Cards, Deck, Seat, Seed};
//!
//! let mut game = Game::new(Rules::new(4)?, Seat::default(), Deck::new(Seed::from(1)))?;
//! let lowest: Cards = game.hands()[0].iter().take(2).collect();
//! game.play(Play { selection: Selection::Cards(lowest), rank: None })?;
//! let reveal = game.call(game.challengers().iter().next().unwrap())?;
//! assert!(!reveal.held()); // The first play is claimed as aces.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod guess;
mod rules;
mod snapshot;
mod view;

pub use game::Game;
pub use guess::Known;
pub use rules::{IllegalMove, Play, Rules, Selection};
pub use snapshot::Snapshot;
pub use view::{Board, Claim, Event, Reveal, Tracks, View};
