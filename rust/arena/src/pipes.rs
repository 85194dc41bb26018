use std::io::{self, ErrorKind, Read, Write};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fd::AsFd;
use rustix::io::ioctl_fionbio;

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
