use crate::Hooks;
use crate::wire::wire_as;

/// The ways in which a bot can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// A hook raised an exception.
    Error,
    /// `act` gave something that is not a legal move.
    Illegal,
    /// It ran out of time.
    Timeout,
    /// Its process died, or stopped making sense.
    Crash,
    /// It ran out of memory.
    Memory,
}

impl FaultKind {
    /// Every kind. Recorded games store a kind as its place here.
    pub const ALL: [FaultKind; 5] =
        [Self::Error, Self::Illegal, Self::Timeout, Self::Crash, Self::Memory];

    /// The kind as results spell it.
    pub const fn name(self) -> &'static str {
        ["error", "illegal", "timeout", "crash", "memory"][self as usize]
    }
}

wire_as!(FaultKind, u8, |kind| kind as u8, |byte| FaultKind::ALL.get(usize::from(byte)).copied());

/// A fault that ends a bot's process.
#[derive(Clone, Debug)]
pub struct Failure {
    /// A timeout, a crash or a memory overrun.
    pub kind: FaultKind,
    /// What happened, for the bot's author.
    pub message: String,
    /// The place in the batch of the question that it was working on, if that is known.
    pub question: Option<usize>,
}

impl Failure {
    /// The failure of a process that sent something other than the reply that was due.
    pub fn garbled() -> Failure {
        let message = "its process sent the referee something that is not a reply".to_owned();
        Failure { kind: FaultKind::Crash, message, question: None }
    }
}

/// Why a player did not answer.
#[derive(Debug)]
pub enum PlayerError<E> {
    /// The bot failed, and the leg goes on.
    Failed(Failure),
    /// The leg must stop, through no fault of the bot.
    Aborted(E),
}

/// A bot, as the referee reaches it.
pub trait Player {
    /// What can stop a leg from outside.
    type Error;

    /// Starts the bot afresh.
    fn start(&mut self) -> Result<Hooks, PlayerError<Self::Error>>;

    /// Sends a request that holds so many `questions`, and returns the reply.
    fn exchange(
        &mut self,
        request: &[u8],
        questions: usize,
    ) -> Result<&[u8], PlayerError<Self::Error>>;

    /// Ends a bot that has failed.
    fn stop(&mut self) -> Result<(), Self::Error>;
}
