//! The system calls that are answered in the process itself, so that its folders seem ordinary.
//!
//! The way to a descriptor is a symbolic link, and SQLite and `realpath` would follow it to a name
//! that is closed. So the calls that tell a link from a folder are answered as if the way were made
//! of folders. And a change that is refused among the bot's own files is tried again in their copy.
//! That is only a courtesy: a bot gains nothing by evading it.

#![allow(non_upper_case_globals)] // The system calls' names, in patterns.

use std::ffi::CStr;
use std::io;
use std::os::fd::AsRawFd;

use libc::*;

use crate::folders::{counterpart, is_link_on_the_way, may_be_own, move_to_copy, respell};

type Arguments = [c_long; 5];

/// The `libc` crate does not name these two for aarch64.
#[cfg(target_arch = "aarch64")]
pub(crate) const SYS_renameat: c_long = 38;
#[cfg(target_arch = "aarch64")]
pub(crate) const SYS_getrlimit: c_long = 163;

/// The calls that are always trapped, unless their sixth argument, which they do not use, is
/// [`UNTRAPPED`]. So are the opening of a file to write it, the `stat` of a link, and the blocking
/// of signals.
#[rustfmt::skip]
pub(crate) const TRAPPED: &[c_long] = &[
    SYS_getcwd, SYS_readlinkat, SYS_truncate, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2,
    SYS_utimensat,
    #[cfg(target_arch = "x86_64")] SYS_readlink,
    #[cfg(target_arch = "x86_64")] SYS_lstat,
    #[cfg(target_arch = "x86_64")] SYS_mkdir,
    #[cfg(target_arch = "x86_64")] SYS_rmdir,
    #[cfg(target_arch = "x86_64")] SYS_unlink,
    #[cfg(target_arch = "x86_64")] SYS_rename,
];
pub(crate) const UNTRAPPED: u64 = u64::from_be_bytes(*b"bscore\0\0");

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
        let (errno, mask) = (*__errno_location(), (&raw mut (*context).uc_sigmask).cast());
        let answer = |call, arguments| match call {
            SYS_rt_sigprocmask => block_signals(mask, arguments),
            _ => answer(call, arguments),
        };
        #[cfg(target_arch = "x86_64")]
        {
            let registers = &mut (*context).uc_mcontext.gregs;
            let places = [REG_RDI, REG_RSI, REG_RDX, REG_R10, REG_R8];
            let arguments = places.map(|n| registers[n as usize]);
            registers[REG_RAX as usize] = answer(registers[REG_RAX as usize], arguments);
        }
        #[cfg(target_arch = "aarch64")]
        {
            let registers = &mut (*context).uc_mcontext.regs;
            let arguments = [0, 1, 2, 3, 4].map(|n| registers[n] as c_long);
            registers[0] = answer(registers[8] as c_long, arguments) as u64;
        }
        *__errno_location() = errno;
    }
}

/// Blocks signals by the `mask` that the thread gets back after its trap, but never the trap's own
/// signal: a thread that had blocked that would be killed by its next trap.
///
/// # Safety
/// The arguments must be valid for the call, with a set of signals to block.
unsafe fn block_signals(mask: *mut u64, [how, set, earlier, ..]: Arguments) -> c_long {
    // SAFETY: to the kernel a set of signals is 64 bits, and the caller vouches for the pointers.
    unsafe {
        let (before, set) = (mask.read(), (set as *const u64).read_unaligned());
        let after = match how as c_int {
            SIG_BLOCK => before | set,
            SIG_SETMASK => set,
            _ => return -c_long::from(EINVAL),
        };
        mask.write(after & !(1 << (SIGSYS - 1)));
        if earlier != 0 {
            (earlier as *mut u64).write_unaligned(before);
        }
        0
    }
}

/// The result of a trapped call, or minus its error.
///
/// # Safety
/// The arguments must be valid for the call.
unsafe fn answer(call: c_long, arguments @ [a, b, c, ..]: Arguments) -> c_long {
    let here = c_long::from(AT_FDCWD);
    // SAFETY: each path is a C string, and each call is made with the caller's own buffers.
    unsafe {
        let is_the_way = |path| path != 0 && is_link_on_the_way(CStr::from_ptr(path as _));
        match call {
            SYS_getcwd => match untrapped(call, arguments) {
                error @ ..0 => error,
                length => respell(std::slice::from_raw_parts_mut(a as _, length as _)) as _,
            },
            SYS_newfstatat if is_the_way(b) => untrapped(call, [a, b, c, 0, 0]),
            SYS_readlinkat if is_the_way(b) => -c_long::from(EINVAL),
            SYS_openat | SYS_mkdirat | SYS_unlinkat => change(call, arguments, [0]),
            SYS_renameat | SYS_renameat2 => change(call, arguments, [0, 2]),
            // Dates are never set, since they show what has changed. `Path.touch` needs the error.
            SYS_utimensat if b != 0 => untrapped(SYS_faccessat, [a, b, F_OK.into(), 0, 0]),
            SYS_utimensat => 0,
            // The call itself stays refused, because early versions of Landlock do not govern it.
            SYS_truncate => match answer(SYS_openat, [here, a, O_WRONLY.into(), 0, 0]) {
                error @ ..0 => error,
                file => {
                    let result = untrapped(SYS_ftruncate, [file, b, 0, 0, 0]);
                    close(file as _);
                    result
                }
            },
            #[cfg(target_arch = "x86_64")]
            SYS_lstat => answer(SYS_newfstatat, [here, a, b, AT_SYMLINK_NOFOLLOW.into(), 0]),
            #[cfg(target_arch = "x86_64")]
            SYS_readlink => answer(SYS_readlinkat, [here, a, b, c, 0]),
            #[cfg(target_arch = "x86_64")]
            SYS_open => answer(SYS_openat, [here, a, b, c, 0]),
            #[cfg(target_arch = "x86_64")]
            SYS_mkdir => answer(SYS_mkdirat, [here, a, b, 0, 0]),
            #[cfg(target_arch = "x86_64")]
            SYS_rmdir => answer(SYS_unlinkat, [here, a, AT_REMOVEDIR.into(), 0, 0]),
            #[cfg(target_arch = "x86_64")]
            SYS_unlink => answer(SYS_unlinkat, [here, a, 0, 0, 0]),
            #[cfg(target_arch = "x86_64")]
            SYS_rename => answer(SYS_renameat, [here, a, here, b, 0]),
            _ => untrapped(call, arguments),
        }
    }
}

/// Makes a call that changes files. At each of the `places` it takes a folder, and then a path.
///
/// # Safety
/// The arguments must be valid for the call.
unsafe fn change<const N: usize>(
    call: c_long,
    mut arguments: Arguments,
    places: [usize; N],
) -> c_long {
    // SAFETY: the caller vouches for the arguments, and the kernel has read a path that it refuses.
    unsafe {
        let result = untrapped(call, arguments);
        let is_own = |place: &usize| may_be_own(CStr::from_ptr(arguments[place + 1] as _));
        if result != -c_long::from(EACCES) || !places.iter().any(is_own) || move_to_copy().is_err()
        {
            return result;
        }
        // A folder that was opened before the copy was made, as `shutil.rmtree` opens one.
        let _open = places.map(|place| {
            counterpart(arguments[place] as _)
                .inspect(|folder| arguments[place] = folder.as_raw_fd().into())
        });
        untrapped(call, arguments)
    }
}

/// # Safety
/// The arguments must be valid for the call.
pub(crate) unsafe fn untrapped(call: c_long, [a, b, c, d, e]: Arguments) -> c_long {
    // SAFETY: the caller vouches for them, and `errno` is this thread's own.
    unsafe {
        match syscall(call, a, b, c, d, e, UNTRAPPED) {
            -1 => -c_long::from(*__errno_location()),
            result => result,
        }
    }
}
