use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::ioctl_fionbio;

/// A pipe each way. A round trip over them costs a third less than over sockets.
pub struct Pipes {
    incoming: File,
    outgoing: File,
    tick: Option<Timespec>,
}

impl Pipes {
    /// No read or write blocks for longer than `tick`, if there is one.
    pub fn new(incoming: OwnedFd, outgoing: OwnedFd, tick: Option<Duration>) -> io::Result<Pipes> {
        ioctl_fionbio(&incoming, tick.is_some())?;
        ioctl_fionbio(&outgoing, tick.is_some())?;
        let tick = tick.map(Timespec::try_from).transpose().map_err(io::Error::other)?;
        Ok(Pipes { incoming: incoming.into(), outgoing: outgoing.into(), tick })
    }

    /// Tries a step, and if the pipe is not `ready` for it, once more within a tick.
    fn patiently(
        &self,
        pipe: &File,
        ready: PollFlags,
        mut step: impl FnMut(&File) -> io::Result<usize>,
    ) -> io::Result<usize> {
        match step(pipe) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                poll(&mut [PollFd::new(pipe, ready)], self.tick.as_ref())?;
                step(pipe)
            }
            done => done,
        }
    }
}

impl Read for Pipes {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.patiently(&self.incoming, PollFlags::IN, |mut pipe| pipe.read(buffer))
    }
}

impl Write for Pipes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.patiently(&self.outgoing, PollFlags::OUT, |mut pipe| pipe.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
