//! One side's ends of the way between the referee and a bot, as Python holds them.

use std::time::Duration;

use bscore_arena::Channel;
use pyo3::prelude::*;
use socket2::Socket;

#[derive(FromPyObject)]
pub enum Ends {
    /// One socket for both ways.
    Socket(i64),
    /// The incoming pipe and the outgoing one.
    #[cfg(target_os = "linux")]
    Pipes(i64, i64),
}

impl Ends {
    /// A channel over copies of the ends, which never blocks for longer than `tick`.
    pub fn open(self, tick: Option<Duration>) -> PyResult<Channel> {
        match self {
            Ends::Socket(number) => {
                let socket = Socket::from(duplicate(number)?);
                socket.set_nonblocking(false)?;
                socket.set_read_timeout(tick)?;
                socket.set_write_timeout(tick)?;
                Ok(Channel::new(socket))
            }
            #[cfg(target_os = "linux")]
            Ends::Pipes(incoming, outgoing) => {
                let (incoming, outgoing) = (duplicate(incoming)?, duplicate(outgoing)?);
                Ok(Channel::new(bscore_arena::Pipes::new(incoming, outgoing, tick)?))
            }
        }
    }
}

#[cfg(unix)]
fn duplicate(number: i64) -> PyResult<std::os::fd::OwnedFd> {
    let number = u32::try_from(number)?.try_into()?;
    // SAFETY: the Python caller owns `number`, and keeps it open during this call.
    Ok(unsafe { std::os::fd::BorrowedFd::borrow_raw(number) }.try_clone_to_owned()?)
}

#[cfg(windows)]
fn duplicate(number: i64) -> PyResult<std::os::windows::io::OwnedSocket> {
    let number = number.try_into()?;
    // SAFETY: the Python caller owns `number`, and keeps it open during this call.
    Ok(unsafe { std::os::windows::io::BorrowedSocket::borrow_raw(number) }.try_clone_to_owned()?)
}
