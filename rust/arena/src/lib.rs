//! Plays a leg: many tables at once, between bots that answer in batches.
//!
//! [`play`] goes round the [`Player`]s, sending each all its pending questions
//! in one message. It knows a game only as an [`ArenaGame`]. A player is sent what
//! its seat may see and nothing else, and nothing that it sends back is trusted.

#![warn(missing_docs)]

mod channel;
mod game;
mod leg;
mod player;
mod profile;
mod record;
mod result;
mod table;

pub mod cheat;
pub mod poker;
pub mod protocol;
pub mod wire;

pub use channel::{Channel, ChannelError, Pipes};
pub use game::ArenaGame;
pub use leg::{Leg, RecordingSink, play};
pub use player::{Failure, FaultKind, Hooks, Player, PlayerError};
pub use profile::{Choice, Effect, Losses, Profile, Question, TableCounts};
pub use result::{Fault, LegResult, PlayerResult, Recording, WatchedCall};
pub use table::TablePlan;
