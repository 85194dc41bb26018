//! One side's ends of the way between the referee and a bot, as Python holds them.

use std::time::Duration;

use bscore_arena::{Channel, Pipes};
use pyo3::prelude::*;
use socket2::Socket;

#[derive(FromPyObject)]
pub enum Ends {
    /// One socket for both ways.
    Socket(i64),
    /// The incoming pipe and the outgoing one. A round trip costs a third less than over a socket.
    #[cfg(target_os = "linux")]
    Pipes(i64, i64),
}

impl Ends {
    /// A channel over copies of the ends, which never blocks for longer than `tick`.
    pub fn open(self, tick: Option<Duration>) -> PyResult<Channel> {
        Ok(match self {
            Ends::Socket(number) => {
                let end = || duplicate(number).map(Socket::from);
                Channel::new(Pipes::new(end()?, end()?, tick)?)
            }
            #[cfg(target_os = "linux")]
            Ends::Pipes(incoming, outgoing) => {
                let end = |number| duplicate(number).map(std::fs::File::from);
                Channel::new(Pipes::new(end(incoming)?, end(outgoing)?, tick)?)
            }
        })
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
