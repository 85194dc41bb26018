//! The system calls that a bot may make. Any other fails with `EPERM`.
//!
//! A list of what is allowed also holds for root, and for calls that kernels have yet to gain.
//! The kernel takes milliseconds to compile it, so a fork server installs it once for all its
//! children, with the few calls that starting and ending them takes. Each then gives those up.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use libc::*;
use seccompiler::SeccompAction::{Allow, Errno, Trap};
use seccompiler::SeccompCmpArgLen::{Dword, Qword};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

#[cfg(target_arch = "aarch64")]
use crate::traps::{SYS_getrlimit, SYS_renameat};
use crate::traps::{TRAPPED, UNTRAPPED, handle_traps};

type SyscallRules = BTreeMap<i64, Vec<SeccompRule>>;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // The channel to the referee, and other descriptors that are already open.
    SYS_recvfrom, SYS_sendto, SYS_read, SYS_write, SYS_readv, SYS_writev,
    SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ppoll,
    SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_fstat,
    SYS_fstatfs, SYS_fsync, SYS_fdatasync, SYS_ftruncate, SYS_getdents64, SYS_getsockname,
    // Paths. Landlock decides which.
    SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_statfs,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_umask,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync,
    // Threads.
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_membarrier,
    SYS_sched_yield, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_getcpu, SYS_exit, SYS_exit_group,
    // Time, and signals to itself.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_getrusage, SYS_setitimer, SYS_getitimer, SYS_rt_sigaction, SYS_rt_sigprocmask,
    SYS_rt_sigreturn, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall,
    // Facts about itself and the machine.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_uname, SYS_sysinfo, SYS_getrandom, SYS_getrlimit,
];

/// Older forms of the same calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALLOWED_HERE: &[c_long] = &[
    SYS_stat, SYS_access, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait, SYS_alarm,
    SYS_pause, SYS_time, SYS_arch_prctl,
];
#[cfg(not(target_arch = "x86_64"))]
const ALLOWED_HERE: &[c_long] = &[];

/// What only a fork server may do: talk to the runner, and confine and end children.
#[rustfmt::skip]
const FORK_SERVER_ONLY: &[c_long] = &[
    SYS_recvmsg, SYS_wait4, SYS_setpgid, SYS_seccomp, SYS_landlock_create_ruleset,
    SYS_landlock_add_rule, SYS_landlock_restrict_self, SYS_capget, SYS_capset,
];

/// What a bot may do only with certain arguments, and a fork server with any.
const NARROWED: &[c_long] = &[SYS_clone, SYS_kill, SYS_tgkill, SYS_prlimit64, SYS_prctl];

/// Calls that seem to succeed, but are never made. LLVM's OpenMP, `shelve`, `shutil.copy2` and SQLite
/// fail without them. A real lock on a file that two bots can read would carry messages.
#[rustfmt::skip]
const PRETENDED: &[c_long] = &[
    SYS_sched_setaffinity, SYS_flock, SYS_fchmod, SYS_fchmodat, SYS_listxattr,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
];

/// Leaves the process and all that it forks with no network and no new programs.
/// Says whether the kernel enforces that.
pub fn restrict_fork_server() -> bool {
    static RESTRICTED: OnceLock<bool> = OnceLock::new();
    let restrict = || -> Result<(), seccompiler::Error> {
        install(allowed_to_fork_server()?, Errno(EPERM as u32), Allow)?;
        // Of two filters that give an error, the later one is believed. A filter cannot read the
        // flags of `clone3`. Told that there is no such call, libc uses `clone`.
        install(whatever_the_arguments(&[SYS_clone3]), Allow, Errno(ENOSYS as u32))?;
        install(pretended()?, Allow, Errno(0))?;
        handle_traps().map_err(seccompiler::Error::Prctl)?;
        install(trapped()?, Allow, Trap)
    };
    *RESTRICTED.get_or_init(|| restrict().is_ok())
}

/// Does [`restrict_fork_server`], and also leaves the process with no new processes and no hold
/// on other processes or on its own limits. Says whether the kernel enforces that.
pub fn restrict_syscalls() -> bool {
    let install = |rules| install(rules, Allow, Errno(EPERM as u32));
    restrict_fork_server() && refused_to_bot().is_ok_and(|rules| install(rules).is_ok())
}

fn install(
    rules: SyscallRules,
    otherwise: SeccompAction,
    on_match: SeccompAction,
) -> Result<(), seccompiler::Error> {
    let arch = std::env::consts::ARCH.try_into()?;
    let program: BpfProgram = SeccompFilter::new(rules, otherwise, on_match, arch)?.try_into()?;
    seccompiler::apply_filter(&program)
}

fn allowed_to_fork_server() -> Result<SyscallRules, BackendError> {
    let one_of = |argument, values: &[u64]| -> Result<Vec<_>, _> {
        values.iter().map(|&value| rule(argument, Dword, Eq, value)).collect()
    };
    let fcntls = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK];
    #[allow(clippy::unnecessary_cast)] // These constants are narrower under musl.
    let ioctls = [TCGETS, TIOCGWINSZ, FIOCLEX, FIONCLEX, FIONBIO, FIONREAD].map(|n| n as u64);
    // Before Landlock's third version, opening a file to read it could still truncate it.
    // A file that never had a name would leave no trace in the scratch folder.
    let how = (O_ACCMODE | O_TRUNC | O_TMPFILE & !O_DIRECTORY) as u64;
    let opens = [O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC];
    let opens = |argument| -> Result<Vec<_>, _> {
        opens.iter().map(|&flags| rule(argument, Dword, MaskedEq(how), flags as u64)).collect()
    };
    // asyncio wakes itself through such a pair. Unlike one for datagrams, it can reach no other.
    let local = SeccompCondition::new(0, Dword, Eq, AF_UNIX as u64)?;
    let kind = !(SOCK_CLOEXEC | SOCK_NONBLOCK) as u32;
    let stream = SeccompCondition::new(1, Dword, MaskedEq(kind.into()), SOCK_STREAM as u64)?;

    let mut rules =
        whatever_the_arguments(&[ALLOWED, ALLOWED_HERE, FORK_SERVER_ONLY, NARROWED].concat());
    rules.extend([
        (SYS_fcntl, one_of(1, &fcntls.map(|n| n as u64))?),
        (SYS_ioctl, one_of(1, &ioctls)?),
        (SYS_socketpair, vec![SeccompRule::new(vec![local, stream])?]),
        (SYS_openat, opens(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opens(1)?),
    ]);
    Ok(rules)
}

fn pretended() -> Result<SyscallRules, BackendError> {
    let mut rules = whatever_the_arguments(PRETENDED);
    rules.insert(SYS_fcntl, vec![rule(1, Dword, Eq, F_SETLK as u64)?]);
    Ok(rules)
}

fn trapped() -> Result<SyscallRules, BackendError> {
    let unmarked = SeccompCondition::new(5, Qword, Ne, UNTRAPPED)?;
    let of_a_link = SeccompCondition::new(3, Dword, Eq, AT_SYMLINK_NOFOLLOW as u64)?;
    let always = SeccompRule::new(vec![unmarked.clone()])?;
    let mut rules: SyscallRules =
        TRAPPED.iter().map(|&call| (call, vec![always.clone()])).collect();
    let writes = |argument| -> Result<Vec<_>, _> {
        let with = |flag| SeccompCondition::new(argument, Dword, MaskedEq(flag), flag);
        let flags = [O_WRONLY, O_RDWR, O_CREAT].into_iter();
        flags.map(|flag| SeccompRule::new(vec![unmarked.clone(), with(flag as u64)?])).collect()
    };
    let blocks = SeccompCondition::new(0, Dword, Ne, SIG_UNBLOCK as u64)?;
    let has_a_set = SeccompCondition::new(1, Qword, Ne, 0)?;
    rules.extend([
        (SYS_rt_sigprocmask, vec![SeccompRule::new(vec![blocks, has_a_set])?]),
        (SYS_newfstatat, vec![SeccompRule::new(vec![unmarked.clone(), of_a_link])?]),
        (SYS_openat, writes(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, writes(1)?),
    ]);
    Ok(rules)
}

fn refused_to_bot() -> Result<SyscallRules, BackendError> {
    let of_another = || rule(0, Dword, Ne, std::process::id().into());
    let other_than = |option| SeccompCondition::new(0, Dword, Ne, option as u64);
    let narrowed: [_; NARROWED.len()] = [
        (SYS_clone, vec![rule(0, Dword, MaskedEq(CLONE_THREAD as u64), 0)?]),
        (SYS_kill, vec![of_another()?]),
        (SYS_tgkill, vec![of_another()?]),
        // It may only read limits, and only its own.
        (SYS_prlimit64, vec![rule(0, Dword, Ne, 0)?, rule(2, Qword, Ne, 0)?]),
        (
            SYS_prctl,
            vec![SeccompRule::new(vec![other_than(PR_SET_NAME)?, other_than(PR_GET_NAME)?])?],
        ),
    ];
    let mut rules = whatever_the_arguments(FORK_SERVER_ONLY);
    rules.extend(narrowed);
    Ok(rules)
}

fn whatever_the_arguments(calls: &[c_long]) -> SyscallRules {
    calls.iter().map(|&call| (call, vec![])).collect()
}

fn rule(
    argument: u8,
    length: SeccompCmpArgLen,
    test: SeccompCmpOp,
    value: u64,
) -> Result<SeccompRule, BackendError> {
    SeccompRule::new(vec![SeccompCondition::new(argument, length, test, value)?])
}
