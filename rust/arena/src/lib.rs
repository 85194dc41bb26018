//! Plays a leg: many tables at once, between bots that answer in batches.
//!
//! [`play`] goes round the [`Player`]s, sending each all its pending questions
//! in one message. It knows a game only as a [`Referee`]. A player is sent what
//! its seat may see and nothing else, and nothing that it sends back is trusted.

#![warn(missing_docs)]

mod channel;
mod hooks;
mod journal;
mod leg;
mod pipes;
mod player;
mod profile;
mod referee;
mod report;
mod sample;
mod table;

pub mod cheat;
pub mod choice;
pub mod poker;
pub mod protocol;
pub mod wire;

pub use channel::{Channel, ChannelError};
pub use hooks::Hooks;
pub use journal::Journal;
pub use leg::{Leg, Spill, play};
pub use pipes::Pipes;
pub use player::{Break, Failure, FaultKind, Player};
pub use profile::{Losses, Profile, Profiles};
pub use referee::{Answers, Referee};
pub use report::{Fault, Recording, Report, Tally, WatchedCall};
pub use table::TablePlan;
