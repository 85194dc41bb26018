//! A bot as the referee knows it: which hooks it has, and how it can fail.

use crate::protocol::{Answer, Header, Prompt};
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

/// How a bot answers each kind of question. It is never asked what it has no hook for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hooks {
    challenge: bool,
    observe: bool,
    act_batch: bool,
    challenge_batch: bool,
}

impl Hooks {
    /// The hooks of a bot that `has` some of their names. Without `act_batch` it has `act`.
    pub fn named<E>(mut has: impl FnMut(&str) -> Result<bool, E>) -> Result<Hooks, E> {
        Ok(Hooks {
            challenge: has("challenge")?,
            observe: has("observe")?,
            act_batch: has("act_batch")?,
            challenge_batch: has("challenge_batch")?,
        })
    }

    /// The name of the hook that answers the question.
    pub fn name(self, prompt: Prompt) -> &'static str {
        match prompt {
            Prompt::Act if self.act_batch => "act_batch",
            Prompt::Act => "act",
            Prompt::Challenge if self.challenge_batch => "challenge_batch",
            Prompt::Challenge => "challenge",
            Prompt::Observe => "observe",
            Prompt::NewGame | Prompt::Watch => "",
        }
    }

    /// Whether one call answers all of a request's questions of this kind.
    #[inline]
    pub fn batches(self, prompt: Prompt) -> bool {
        self.group_of(prompt) != 0
    }

    /// Whether it has any batch hook.
    pub fn any_batch(self) -> bool {
        self.act_batch || self.challenge_batch
    }

    #[inline]
    pub(crate) fn has(self, prompt: Prompt) -> bool {
        match prompt {
            Prompt::Challenge => self.challenge || self.challenge_batch,
            Prompt::Observe => self.observe,
            _ => true,
        }
    }

    /// Puts the questions in the order that they are sent: those for single hooks, and then each
    /// batch. So a bot still observes the end of one deal before it decides in the next.
    /// `grouped` is left empty if they are in that order already.
    #[inline]
    pub(crate) fn group(self, asked: &[Header], grouped: &mut Vec<Header>) {
        grouped.clear();
        if self.any_batch() && !asked.is_sorted_by_key(|question| self.group_of(question.prompt)) {
            for group in 0..GROUPS {
                grouped.extend(asked.iter().filter(|asked| self.group_of(asked.prompt) == group));
            }
        }
    }

    /// Puts the answers to [grouped](Hooks::group) questions back in the order `asked`.
    pub(crate) fn ungroup<M>(self, asked: &[Header], answers: &mut Vec<Answer<M>>) {
        let groups = asked.iter().map(|question| self.group_of(question.prompt));
        let mut next: [usize; GROUPS] =
            std::array::from_fn(|group| groups.clone().filter(|&other| other < group).count());
        let answer_in = |group: usize| {
            next[group] += 1;
            std::mem::replace(&mut answers[next[group] - 1], Answer::Pass)
        };
        *answers = groups.map(answer_in).collect();
    }

    #[inline]
    fn group_of(self, prompt: Prompt) -> usize {
        match prompt {
            Prompt::Act if self.act_batch => 1,
            Prompt::Challenge if self.challenge_batch => 2,
            _ => 0,
        }
    }
}

/// The single hooks together, `act_batch` and `challenge_batch`.
const GROUPS: usize = 3;
