//! Confines the calling process for good. It must have one thread. Linux only.

#![cfg(target_os = "linux")]
#![warn(missing_docs)]

mod scratch;
mod syscalls;

use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
    path_beneath_rules,
};

pub use scratch::{SCRATCH, drop_privileges};
pub use syscalls::{restrict_fork_server, restrict_syscalls};

/// Has the kernel kill this process when the thread that created it ends.
pub fn die_with_parent() -> std::io::Result<()> {
    // SAFETY: this `prctl` takes a signal's number and touches no memory.
    match unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) } {
        0 => Ok(()),
        _ => Err(std::io::Error::last_os_error()),
    }
}

/// Turns address randomisation off or on for the programs that this thread starts.
/// Says whether that is allowed.
pub fn fix_addresses(fixed: bool) -> bool {
    const QUERY: libc::c_ulong = 0xFFFF_FFFF;
    // SAFETY: `personality` takes and returns a set of flags, and touches no memory.
    unsafe {
        let others = libc::personality(QUERY) & !libc::ADDR_NO_RANDOMIZE;
        libc::personality((others | if fixed { libc::ADDR_NO_RANDOMIZE } else { 0 }) as _) != -1
    }
}

/// The newest version of Landlock that this was tested with. An older kernel enforces what it can.
const VERSION: ABI = ABI::V5;

/// Leaves the process able to list, read and write only under these paths.
/// Says whether the kernel enforces that.
pub fn restrict_files(list: &[PathBuf], read: &[PathBuf], write: &[PathBuf]) -> bool {
    let restrict = || -> Result<RulesetStatus, RulesetError> {
        let everything = AccessFs::from_all(VERSION);
        let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
        let ruleset = Ruleset::default()
            .handle_access(everything)?
            .create()?
            .add_rules(path_beneath_rules(list, AccessFs::ReadDir))?
            .add_rules(path_beneath_rules(read, AccessFs::ReadFile | AccessFs::ReadDir))?
            .add_rules(path_beneath_rules(write, everything & !devices & !AccessFs::Execute))?;
        Ok(ruleset.restrict_self()?.ruleset)
    };
    restrict().is_ok_and(|status| status != RulesetStatus::NotEnforced)
}
