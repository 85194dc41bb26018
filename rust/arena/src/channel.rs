//! Numbered messages between the referee and a worker, and the pipes that carry them.

use std::io::{self, ErrorKind, Read, Write};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fd::AsFd;
use rustix::io::ioctl_fionbio;

use crate::wire::{Wire, read};

/// A message's length and its number, four bytes each.
const HEADER: usize = 8;

/// Why a message did not get through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelError {
    /// The other end has gone.
    Closed,
    /// What arrived is not the message that was due.
    Garbled,
}

trait Stream: Read + Write + Send {}
impl<S: Read + Write + Send> Stream for S {}

/// Numbered messages over a stream, which its two ends take turns to send.
///
/// It moves one step at a time. So if the stream's steps time out, neither silence nor a trickle
/// can hold its caller.
pub struct Channel {
    stream: Box<dyn Stream>,
    sent: u32,
    received: u32,
    outbox: Vec<u8>,
    written: usize,
    inbox: Vec<u8>,
    filled: usize,
}

impl Channel {
    /// A channel on which nothing has been said yet.
    pub fn new(stream: impl Read + Write + Send + 'static) -> Channel {
        let (stream, outbox, inbox) = (Box::new(stream), Vec::new(), vec![0; 1 << 12]);
        Channel { stream, sent: 0, received: 0, outbox, written: 0, inbox, filled: 0 }
    }

    /// Has [`Channel::step`] send this message.
    pub fn post(&mut self, body: &[u8]) {
        self.sent = self.sent.wrapping_add(1);
        self.outbox.clear();
        Wire::write(&(body.len() as u32), &mut self.outbox);
        Wire::write(&self.sent, &mut self.outbox);
        self.outbox.extend_from_slice(body);
        self.written = 0;
    }

    /// Sends what it can of the posted message, and then reads what it can of the next to arrive.
    /// Returns that once it is whole. It must come alone, and have at most `longest` bytes.
    pub fn step(&mut self, longest: usize) -> Result<Option<&[u8]>, ChannelError> {
        if self.written < self.outbox.len() {
            self.written += progress(self.stream.write(&self.outbox[self.written..]))?;
            if self.written < self.outbox.len() {
                return Ok(None);
            }
        }
        self.filled += progress(self.stream.read(&mut self.inbox[self.filled..]))?;
        let mut header = &self.inbox[..self.filled];
        let (Some(length), Some(number)) = (read::<u32>(&mut header), read::<u32>(&mut header))
        else {
            return Ok(None);
        };
        let end = HEADER + length as usize;
        if number != self.received.wrapping_add(1) || length as usize > longest || self.filled > end
        {
            return Err(ChannelError::Garbled);
        }
        if self.filled == end {
            (self.received, self.filled) = (number, 0);
            return Ok(Some(&self.inbox[HEADER..end]));
        }
        // One byte more than is due, so that a reply that runs on is seen to.
        self.inbox.resize(self.inbox.len().max(end + 1), 0);
        Ok(None)
    }
}

/// The bytes that a read or a write moved: none if it only ran out of time.
fn progress(step: io::Result<usize>) -> Result<usize, ChannelError> {
    match step.map_err(|error| error.kind()) {
        Err(ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted) => Ok(0),
        Ok(0) | Err(_) => Err(ChannelError::Closed),
        Ok(bytes) => Ok(bytes),
    }
}

/// A stream each way: two pipes, or two handles on one socket.
///
/// It waits with `poll`, because a socket's own timeouts cannot be relied on: Windows leaves a
/// socket undefined after one, and macOS refuses to set one once the peer has closed.
pub struct Pipes<End> {
    incoming: End,
    outgoing: End,
    tick: Option<Timespec>,
}

impl<End: AsFd> Pipes<End> {
    /// No read or write blocks for longer than `tick`, if there is one.
    pub fn new(incoming: End, outgoing: End, tick: Option<Duration>) -> io::Result<Self> {
        ioctl_fionbio(incoming.as_fd(), tick.is_some())?;
        ioctl_fionbio(outgoing.as_fd(), tick.is_some())?;
        let tick = tick.map(Timespec::try_from).transpose().map_err(io::Error::other)?;
        Ok(Pipes { incoming, outgoing, tick })
    }

    fn wait(&self, end: &End, ready: PollFlags) -> io::Result<()> {
        if let Some(tick) = &self.tick {
            poll(&mut [PollFd::new(end, ready)], Some(tick))?;
        }
        Ok(())
    }
}

impl<End: AsFd + Read> Read for Pipes<End> {
    /// An answer is seldom there yet, so this waits first.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.wait(&self.incoming, PollFlags::IN)?;
        self.incoming.read(buffer)
    }
}

impl<End: AsFd + Write> Write for Pipes<End> {
    /// There is nearly always room, so this tries first.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.outgoing.write(bytes) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                self.wait(&self.outgoing, PollFlags::OUT)?;
                self.outgoing.write(bytes)
            }
            done => done,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
