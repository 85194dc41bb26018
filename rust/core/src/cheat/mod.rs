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

mod board;
mod event;
mod game;
mod guess;
mod play;
mod rounds;
mod rules;
mod snapshot;
mod view;

pub use board::Board;
pub use event::{Claim, Event, Reveal};
pub use game::Game;
pub use guess::Known;
pub use play::{IllegalMove, Play, Selection};
pub use rules::Rules;
pub use snapshot::Snapshot;
pub use view::{Tracks, View};
