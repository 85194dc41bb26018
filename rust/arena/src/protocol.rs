//! What the referee and a bot's process say to each other.
//!
//! A message is either an order, whose meaning is the harness's, or else [`PLAY`] and then a
//! request for each of some legs. That is answered by a reply to each, in the same order.
//!
//! A request is a run of entries, each a [`Header`] and then what its
//! [`Prompt`] calls for. The reply has one [`Answer`] for each entry that is a
//! question, in the same order. The questions for a batch hook stand together, after the others.

use std::time::Instant;

use bscore_core::Seat;

use crate::FaultKind;
use crate::wire::{Reader, Wire, read, wire_as};

/// A table's number is one byte.
pub const MAX_TABLES: usize = 256;

/// The first byte of a message that holds requests.
pub const PLAY: u8 = 0;

/// A player explains this many of its faults; the rest are only counted.
pub const EXPLAINED_FAULTS: usize = 16;

/// The most bytes in the explanation of a fault.
pub const LONGEST_EXPLANATION: usize = 8192;

/// What an entry of a request is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// A question, with a view: what is your move?
    Act,
    /// A question, with a view: do you call?
    Challenge,
    /// A question, with the cards that were turned up. Its answer only says that all went well.
    Observe,
    /// No question, but a [`NewGame`]. It comes before a game's first question.
    NewGame,
    /// No question, but a `bool`: whether the game in progress at this table is the one that is
    /// [watched](crate::Leg::watching). In a leg that watches one, it begins every request.
    Watch,
}

impl Prompt {
    const ALL: [Prompt; 5] =
        [Self::Act, Self::Challenge, Self::Observe, Self::NewGame, Self::Watch];
}

wire_as!(Prompt, u8, |prompt| prompt as u8, |byte| Prompt::ALL.get(usize::from(byte)).copied());

/// The start of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Header {
    pub prompt: Prompt,
    pub table: u8,
}

wire_as!(Header, [u8; 2], |header| [header.prompt as u8, header.table], |[prompt, table]| {
    Some(Header { prompt: read(&mut &[prompt][..])?, table })
});

/// A bot's place in a game that has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewGame {
    /// Where it sits.
    pub seat: Seat,
    /// The games that the table has finished.
    pub game_number: u32,
    /// The seed of `view.rng`, which carries on from the last game unless this changes.
    pub seed: u64,
}

impl Wire for NewGame {
    fn write(&self, out: &mut Vec<u8>) {
        self.seat.write(out);
        self.game_number.write(out);
        self.seed.write(out);
    }

    fn read(from: &mut Reader<'_>) -> Option<NewGame> {
        Some(NewGame { seat: read(from)?, game_number: read(from)?, seed: read(from)? })
    }
}

/// A bot's answer to one question, in a game whose moves are `M`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer<M> {
    /// To [`Prompt::Act`].
    Move(M),
    /// To [`Prompt::Challenge`].
    Call,
    /// To [`Prompt::Challenge`] or [`Prompt::Observe`].
    Pass,
    /// To any question: an `error`, `illegal` or `memory` fault, and perhaps its explanation.
    Fault(FaultKind, Box<str>),
    /// The same, to every question of a batch that failed as a whole. Only one of them explains.
    BatchFault(FaultKind, Box<str>),
}

impl<M: Wire> Wire for Answer<M> {
    #[inline(always)]
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Answer::Move(answer) => {
                out.push(0);
                answer.write(out);
            }
            Answer::Call => out.push(1),
            Answer::Pass => out.push(2),
            Answer::Fault(kind, text) | Answer::BatchFault(kind, text) => {
                let text = &text.as_bytes()[..text.len().min(LONGEST_EXPLANATION)];
                out.push(if matches!(self, Answer::Fault(..)) { 3 } else { 4 });
                kind.write(out);
                (text.len() as u16).write(out);
                out.extend_from_slice(text);
            }
        }
    }

    #[inline]
    fn read(from: &mut Reader<'_>) -> Option<Answer<M>> {
        match read::<u8>(from)? {
            0 => read(from).map(Answer::Move),
            1 => Some(Answer::Call),
            2 => Some(Answer::Pass),
            tag @ (3 | 4) => {
                let (kind, length) = (read(from)?, usize::from(read::<u16>(from)?));
                let text = from.split_off(..length).filter(|_| length <= LONGEST_EXPLANATION)?;
                let fault = if tag == 3 { Answer::Fault } else { Answer::BatchFault };
                Some(fault(kind, String::from_utf8_lossy(text).into()))
            }
            _ => None,
        }
    }
}

impl<M> Answer<M> {
    /// Whether this is the last answer of its reply: a bot that is out of memory stops at once.
    #[inline]
    pub fn ends_reply(&self) -> bool {
        matches!(self, Answer::Fault(FaultKind::Memory, _))
    }

    #[inline]
    fn fits(&self, prompt: Prompt) -> bool {
        match self {
            Answer::Move(_) => prompt == Prompt::Act,
            Answer::Call => prompt == Prompt::Challenge,
            Answer::Pass => prompt != Prompt::Act,
            Answer::Fault(kind, _) => !matches!(kind, FaultKind::Timeout | FaultKind::Crash),
            Answer::BatchFault(kind, _) => matches!(kind, FaultKind::Error | FaultKind::Illegal),
        }
    }
}

/// Appends what `write` does, after its length.
#[inline(always)]
pub(crate) fn write_part<T>(out: &mut Vec<u8>, write: impl FnOnce(&mut Vec<u8>) -> T) -> T {
    0u32.write(out);
    let start = out.len();
    let outcome = write(out);
    let length = (out.len() - start) as u32;
    out[start - size_of::<u32>()..start].copy_from_slice(&length.to_le_bytes());
    outcome
}

/// Reads what [`write_part`] wrote.
#[inline(always)]
pub(crate) fn read_part<'a>(from: &mut Reader<'a>) -> Option<&'a [u8]> {
    let length = read::<u32>(from)?;
    from.split_off(..length as usize)
}

/// Fills `replies` with the answer to a message that begins with [`PLAY`].
///
/// `answer` is given each request with the slot of its leg, and appends the reply. Each reply is
/// followed by the nanoseconds that it took.
pub fn answer_each<E>(
    message: &[u8],
    replies: &mut Vec<u8>,
    mut answer: impl FnMut(u8, &[u8], &mut Vec<u8>) -> Result<(), E>,
) -> Result<(), E> {
    replies.clear();
    let (mut requests, mut began) = (&message[1..], Instant::now());
    while let (Some(slot), Some(request)) = (read(&mut requests), read_part(&mut requests)) {
        write_part(replies, |reply| answer(slot, request, reply))?;
        let ended = Instant::now();
        u32::try_from((ended - began).as_nanos()).unwrap_or(u32::MAX).write(replies);
        began = ended;
    }
    Ok(())
}

/// The most bytes that a reply to so many questions can honestly have.
pub const fn longest_reply(questions: usize) -> usize {
    16 * (questions + 1) + EXPLAINED_FAULTS * LONGEST_EXPLANATION
}

/// Fills `answers` from a reply, which must hold a fitting answer to each question, up to
/// one that [ends it](Answer::ends_reply), and no more.
pub fn read_reply<M: Wire>(
    mut reply: Reader<'_>,
    questions: &[Header],
    answers: &mut Vec<Answer<M>>,
) -> Option<()> {
    answers.clear();
    for question in questions {
        answers.push(read::<Answer<M>>(&mut reply).filter(|answer| answer.fits(question.prompt))?);
        if answers.last().is_some_and(Answer::ends_reply) {
            break;
        }
    }
    reply.is_empty().then_some(())
}
