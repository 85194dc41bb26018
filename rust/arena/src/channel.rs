use std::io::{self, ErrorKind, Read, Write};

use crate::wire::{Wire, read};

/// A message's length and its number, four bytes each.
const HEADER: usize = 8;

/// Why a message did not get through.
#[derive(Debug)]
pub enum ChannelError<E> {
    /// The other end has gone.
    Closed,
    /// What arrived is not the message that was due.
    Garbled,
    /// The caller would wait no longer.
    GaveUp(E),
}

trait Stream: Read + Write + Send {}
impl<S: Read + Write + Send> Stream for S {}

/// Numbered messages over a stream.
///
/// Whenever a message is not through in one step, the caller's `keep_waiting` is asked whether
/// to go on. So if the stream's steps time out, neither silence nor a trickle can hold it.
pub struct Channel {
    stream: Box<dyn Stream>,
    sent: u32,
    received: u32,
    outbox: Vec<u8>,
    inbox: Vec<u8>,
}

impl Channel {
    /// A channel on which nothing has been said yet.
    pub fn new(stream: impl Read + Write + Send + 'static) -> Channel {
        let (outbox, inbox) = (Vec::new(), vec![0; 1 << 15]);
        Channel { stream: Box::new(stream), sent: 0, received: 0, outbox, inbox }
    }

    /// Sends a message.
    pub fn send<E>(
        &mut self,
        body: &[u8],
        mut keep_waiting: impl FnMut() -> Result<(), E>,
    ) -> Result<(), ChannelError<E>> {
        self.sent = self.sent.wrapping_add(1);
        self.outbox.clear();
        Wire::write(&(body.len() as u32), &mut self.outbox);
        Wire::write(&self.sent, &mut self.outbox);
        self.outbox.extend_from_slice(body);
        let mut rest = &self.outbox[..];
        loop {
            rest = &rest[progress(self.stream.write(rest))?..];
            if rest.is_empty() {
                return Ok(());
            }
            keep_waiting().map_err(ChannelError::GaveUp)?;
        }
    }

    /// Receives the next message, which must be alone and at most `longest` bytes.
    pub fn receive<E>(
        &mut self,
        longest: usize,
        mut keep_waiting: impl FnMut() -> Result<(), E>,
    ) -> Result<&[u8], ChannelError<E>> {
        self.received = self.received.wrapping_add(1);
        let mut filled = 0;
        loop {
            filled += progress(self.stream.read(&mut self.inbox[filled..]))?;
            let mut header = &self.inbox[..filled];
            if let (Some(length), Some(number)) =
                (read::<u32>(&mut header), read::<u32>(&mut header))
            {
                let end = HEADER + length as usize;
                if number != self.received || length as usize > longest || filled > end {
                    return Err(ChannelError::Garbled);
                }
                if filled == end {
                    return Ok(&self.inbox[HEADER..end]);
                }
                // One byte more than is due, so that a reply that runs on is seen to.
                self.inbox.resize(self.inbox.len().max(end + 1), 0);
            }
            keep_waiting().map_err(ChannelError::GaveUp)?;
        }
    }
}

/// The bytes that a read or a write moved: none if it only ran out of time.
fn progress<E>(step: io::Result<usize>) -> Result<usize, ChannelError<E>> {
    match step.map_err(|error| error.kind()) {
        Err(ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted) => Ok(0),
        Ok(0) | Err(_) => Err(ChannelError::Closed),
        Ok(bytes) => Ok(bytes),
    }
}
