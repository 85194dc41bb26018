//! Confines the calling process for good. It must have one thread. Linux only.

#![cfg(target_os = "linux")]
#![warn(missing_docs)]

mod folders;
mod syscalls;
mod traps;

use std::fs::File;
use std::io;
use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
    path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

pub use folders::{COPIES, Folder, OWN, SCRATCH, open_own_folder};
pub use syscalls::{restrict_fork_server, restrict_syscalls};

/// Has the kernel kill this process when the thread that created it ends.
pub fn die_with_parent() -> io::Result<()> {
    // SAFETY: this `prctl` takes a signal's number and touches no memory.
    match unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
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
