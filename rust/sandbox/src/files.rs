use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
    path_beneath_rules,
};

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
