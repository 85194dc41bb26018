//! Plays legs: many tables at once, between bots that answer in batches.
//!
//! A [`Referee`] plays one leg, and knows a game only as an [`ArenaGame`]. A [`Heat`] goes round
//! the bots' processes, and sends each the pending questions of all its legs in one message.
//! A bot is sent what its seat may see and nothing else, and nothing that it sends back is trusted.

#![warn(missing_docs)]

mod channel;
mod game;
mod heat;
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
pub use heat::{Event, Heat, Link, SharedWorker, Usage, Worker, lock};
pub use leg::{Leg, Referee, Step};
pub use player::{Failure, FaultKind, Hooks};
pub use profile::{Choice, Effect, Losses, Profile, Question, TableCounts};
pub use result::{Fault, LegResult, PlayerResult, Recording, WatchedCall};
pub use table::TablePlan;
