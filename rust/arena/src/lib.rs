//! Plays a leg: many tables at once, between bots that answer in batches.
//!
//! [`play`] goes round the [`Player`]s, sending each all its pending questions
//! in one message. It knows a game only as an [`ArenaGame`]. A player is sent what
//! its seat may see and nothing else, and nothing that it sends back is trusted.

#![warn(missing_docs)]

mod channel;
mod game;
mod hooks;
mod leg;
mod pipes;
mod player;
mod profile;
mod record;
mod result;
mod sample;
mod table;

pub mod cheat;
pub mod choice;
pub mod poker;
pub mod protocol;
pub mod wire;

pub use channel::{Channel, ChannelError};
pub use game::ArenaGame;
pub use hooks::Hooks;
pub use leg::{Leg, RecordingSink, play};
pub use pipes::Pipes;
pub use player::{Failure, FaultKind, Player, PlayerError};
pub use profile::{Losses, Profile, TableCounts};
pub use result::{Fault, LegResult, PlayerResult, Recording, WatchedCall};
pub use table::TablePlan;
