//! The system calls that a bot may make. Any other fails with `EPERM`.
//!
//! A list of what is allowed also holds for root, and for calls that kernels have yet to gain.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

type Rules = BTreeMap<i64, Vec<SeccompRule>>;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // The channel to the referee, and other descriptors that are already open.
    SYS_recvfrom, SYS_sendto, SYS_read, SYS_write, SYS_readv, SYS_writev,
    SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ppoll,
    SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_fstat,
    SYS_fstatfs, SYS_fsync, SYS_fdatasync, SYS_ftruncate, SYS_getdents64, SYS_flock,
    // Paths. Landlock decides which.
    SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync,
    // Threads. `clone3` is refused by a filter of its own.
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_membarrier, SYS_clone3,
    SYS_sched_yield, SYS_sched_getaffinity, SYS_getcpu, SYS_exit, SYS_exit_group,
    // Time, and signals to itself.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_getrusage, SYS_setitimer, SYS_getitimer, SYS_rt_sigaction, SYS_rt_sigprocmask,
    SYS_rt_sigreturn, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall,
    // Facts about itself and the machine.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_uname, SYS_sysinfo, SYS_getrandom,
];

/// Older forms of the same calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALLOWED_HERE: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename,
    SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait, SYS_alarm, SYS_pause,
    SYS_time, SYS_arch_prctl, SYS_getrlimit,
];
#[cfg(not(target_arch = "x86_64"))]
const ALLOWED_HERE: &[c_long] = &[];

/// Leaves the process with no new sockets or processes, and no hold on other
/// processes or on its own limits. Says whether the kernel enforces that.
pub fn restrict_syscalls() -> bool {
    let install = |rules| install(rules, SeccompAction::Errno(EPERM as u32), SeccompAction::Allow);
    hide_clone3() && allowed().is_ok_and(|rules| install(rules).is_ok())
}

/// The part of [`restrict_syscalls`] that takes no power away, so that a process can do it once
/// for all that it will fork. A filter cannot read the flags of `clone3`; told that there is no
/// such call, libc uses `clone`.
pub fn hide_clone3() -> bool {
    static HIDDEN: OnceLock<bool> = OnceLock::new();
    let (rules, no_such_call) = ([(SYS_clone3, vec![])], SeccompAction::Errno(ENOSYS as u32));
    *HIDDEN.get_or_init(|| install(rules.into(), SeccompAction::Allow, no_such_call).is_ok())
}

fn install(
    rules: Rules,
    otherwise: SeccompAction,
    on_match: SeccompAction,
) -> Result<(), seccompiler::Error> {
    let arch = std::env::consts::ARCH.try_into()?;
    let program: BpfProgram = SeccompFilter::new(rules, otherwise, on_match, arch)?.try_into()?;
    seccompiler::apply_filter(&program)
}

fn allowed() -> Result<Rules, seccompiler::BackendError> {
    use SeccompCmpArgLen::{Dword, Qword};
    use SeccompCmpOp::{Eq, MaskedEq};

    let rule = |argument, length, test, value| {
        SeccompRule::new(vec![SeccompCondition::new(argument, length, test, value)?])
    };
    let one_of = |argument, values: &[u64]| -> Result<Vec<_>, _> {
        values.iter().map(|&value| rule(argument, Dword, Eq, value)).collect()
    };
    let (itself, thread) = (u64::from(std::process::id()), CLONE_THREAD as u64);
    let fcntls = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK];
    #[allow(clippy::unnecessary_cast)] // These constants are narrower under musl.
    let ioctls = [TCGETS, TIOCGWINSZ, FIOCLEX, FIONCLEX, FIONBIO, FIONREAD].map(|n| n as u64);
    // Before Landlock's third version, opening a file to read it could still truncate it.
    let how = (O_ACCMODE | O_TRUNC) as u64;
    let opens = [O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC];
    let opens = |argument| -> Result<Vec<_>, _> {
        opens.iter().map(|&flags| rule(argument, Dword, MaskedEq(how), flags as u64)).collect()
    };
    let reads_own_limit = SeccompRule::new(vec![
        SeccompCondition::new(0, Dword, Eq, 0)?,
        SeccompCondition::new(2, Qword, Eq, 0)?,
    ])?;

    let mut rules: Rules = ALLOWED.iter().chain(ALLOWED_HERE).map(|&call| (call, vec![])).collect();
    rules.extend([
        (SYS_clone, vec![rule(0, Dword, MaskedEq(thread), thread)?]),
        (SYS_kill, one_of(0, &[itself])?),
        (SYS_tgkill, one_of(0, &[itself])?),
        (SYS_prlimit64, vec![reads_own_limit]),
        (SYS_prctl, one_of(0, &[PR_SET_NAME as u64, PR_GET_NAME as u64])?),
        (SYS_fcntl, one_of(1, &fcntls.map(|n| n as u64))?),
        (SYS_ioctl, one_of(1, &ioctls)?),
        (SYS_openat, opens(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opens(1)?),
    ]);
    Ok(rules)
}
