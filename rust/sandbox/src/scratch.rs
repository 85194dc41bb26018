//! A bot's scratch folder, which no other bot can look at.
//!
//! Landlock does not govern `stat`, so a folder that one bot can name, its ally can watch. The folder
//! therefore lies in one that nobody may search, and its bot reaches it through a descriptor.
//!
//! The way to a descriptor is a symbolic link, and SQLite and `realpath` would follow it to the name
//! that is closed. So the calls that tell a link from a folder are trapped, and answered as if the
//! way were made of folders. That is only a courtesy: a bot gains nothing by evading it.

use std::ffi::CStr;
use std::fs::File;
use std::io;
use std::path::PathBuf;

use libc::*;
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

/// The scratch folder, as every bot spells its own.
pub const SCRATCH: &CStr = c"/proc/self/fd/63";

/// The calls that are trapped, unless their sixth argument, which they do not use, is [`UNTRAPPED`].
#[rustfmt::skip]
pub(crate) const TRAPPED: &[c_long] = &[
    SYS_getcwd, SYS_readlinkat,
    #[cfg(target_arch = "x86_64")] SYS_readlink,
    #[cfg(target_arch = "x86_64")] SYS_lstat,
];
pub(crate) const UNTRAPPED: u64 = u64::from_be_bytes(*b"bscore\0\0");

/// Gives up root's privileges, with which a process could search any folder, unless it needs them
/// to open one of these paths.
pub fn drop_privileges(needed: &[PathBuf]) -> io::Result<()> {
    let (held, none) = (capabilities(None)?, CapabilitySet::empty());
    if held.permitted.is_empty() {
        return Ok(());
    }
    set_capabilities(None, CapabilitySets { effective: none, ..held })?;
    let can_spare = needed.iter().all(|path| File::open(path).is_ok());
    let spared = CapabilitySets { effective: none, permitted: none, inheritable: none };
    Ok(set_capabilities(None, if can_spare { spared } else { held })?)
}

/// Prepares this process, and all that it forks, for the trapped calls.
pub(crate) fn handle_traps() -> io::Result<()> {
    // SAFETY: zeroes are a valid `sigaction`, and the handler makes only system calls.
    unsafe {
        let mut action: sigaction = std::mem::zeroed();
        (action.sa_sigaction, action.sa_flags) = (on_trap as *const () as usize, SA_SIGINFO);
        let mut trap: sigset_t = std::mem::zeroed();
        sigaddset(&mut trap, SIGSYS);
        // A trap kills a process that has inherited the signal as blocked.
        sigprocmask(SIG_UNBLOCK, &trap, std::ptr::null_mut());
        match sigaction(SIGSYS, &action, std::ptr::null_mut()) {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }
}

extern "C" fn on_trap(_signal: c_int, _info: *mut siginfo_t, context: *mut ucontext_t) {
    // SAFETY: the kernel passes the registers of the trapped thread, which hold the call as that
    // thread made it, and restores them when this returns.
    unsafe {
        let errno = *__errno_location();
        #[cfg(target_arch = "x86_64")]
        {
            let registers = &mut (*context).uc_mcontext.gregs;
            let arguments = [REG_RDI, REG_RSI, REG_RDX, REG_R10].map(|n| registers[n as usize]);
            registers[REG_RAX as usize] = answer(registers[REG_RAX as usize], arguments);
        }
        #[cfg(target_arch = "aarch64")]
        {
            let registers = &mut (*context).uc_mcontext.regs;
            let arguments = [0, 1, 2, 3].map(|n| registers[n] as c_long);
            registers[0] = answer(registers[8] as c_long, arguments) as u64;
        }
        *__errno_location() = errno;
    }
}

/// The result of a trapped call, or minus its error.
///
/// # Safety
/// The arguments must be valid for the call.
#[allow(non_upper_case_globals)]
unsafe fn answer(call: c_long, [a, b, c, d]: [c_long; 4]) -> c_long {
    // SAFETY: each path is a C string, and each call is made with the caller's own buffers.
    unsafe {
        let is_the_way =
            |path| path != 0 && [c"/proc/self", SCRATCH].contains(&CStr::from_ptr(path as _));
        match call {
            SYS_getcwd => respelt(a as _, untrapped(call, [a, b, c, d])),
            SYS_newfstatat if is_the_way(b) => untrapped(call, [a, b, c, 0]),
            SYS_readlinkat if is_the_way(b) => -c_long::from(EINVAL),
            #[cfg(target_arch = "x86_64")]
            SYS_lstat if is_the_way(a) => untrapped(SYS_stat, [a, b, c, d]),
            #[cfg(target_arch = "x86_64")]
            SYS_readlink if is_the_way(a) => -c_long::from(EINVAL),
            _ => untrapped(call, [a, b, c, d]),
        }
    }
}

/// Spells a path in the scratch folder by way of [`SCRATCH`], and returns its new length.
///
/// # Safety
/// Unless `length` is minus an error, `path` must hold so many bytes.
unsafe fn respelt(path: *mut u8, length: c_long) -> c_long {
    let mut name = [0u8; PATH_MAX as usize];
    let link = [AT_FDCWD.into(), SCRATCH.as_ptr() as _, name.as_mut_ptr() as _, PATH_MAX.into()];
    // SAFETY: `name` has room for so many bytes.
    let named = unsafe { untrapped(SYS_readlinkat, link) };
    let way = SCRATCH.to_bytes();
    if length < 0 || named < way.len() as c_long {
        return length;
    }
    // SAFETY: the caller vouches for it.
    let path = unsafe { std::slice::from_raw_parts_mut(path, length as usize) };
    let name = &name[..named as usize];
    if !matches!(path.strip_prefix(name), Some([b'/' | b'\0', ..])) {
        return length;
    }
    path.copy_within(name.len().., way.len());
    path[..way.len()].copy_from_slice(way);
    (path.len() - name.len() + way.len()) as c_long
}

/// # Safety
/// The arguments must be valid for the call.
unsafe fn untrapped(call: c_long, [a, b, c, d]: [c_long; 4]) -> c_long {
    // SAFETY: the caller vouches for them, and `errno` is this thread's own.
    unsafe {
        match syscall(call, a, b, c, d, 0, UNTRAPPED) {
            -1 => -c_long::from(*__errno_location()),
            result => result,
        }
    }
}
