//! Stops a build whose wheel would silently lack the harness and the house bots.

use std::path::Path;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for link in ["tournament", "house"] {
        // Without symlinks, git checks each one out as a text file.
        if Path::new("../../python/bscore").join(link).is_file() {
            println!(
                "cargo::error=python/bscore/{link} should be a symlink. Turn symlinks on (on \
                 Windows, Developer Mode) and clone again with `git clone -c core.symlinks=true`."
            );
        }
    }
}
