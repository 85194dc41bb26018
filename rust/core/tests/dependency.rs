//! The crate works in a program outside this workspace, with no Python in sight.

use std::fs;
use std::path::Path;
use std::process::Command;

const PROGRAM: &str = r#"
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let pool = "Kh 2c 2d 7c".parse()?;
    println!("{}", bscore_core::best_bid(pool).ok_or("no cards")?);
    Ok(())
}
"#;

#[test]
fn another_program_can_depend_on_the_crate() -> std::io::Result<()> {
    let core = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("dependent");
    let manifest = format!(
        "[package]\nname = 'dependent'\nedition = '2024'\n\n[workspace]\n\n\
         [dependencies]\nbscore-core.path = {core:?}\n"
    );
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("Cargo.toml"), manifest)?;
    fs::write(folder.join("src/main.rs"), PROGRAM)?;
    // These versions are already downloaded.
    fs::copy(core.join("../../Cargo.lock"), folder.join("Cargo.lock"))?;

    let run = Command::new(env!("CARGO"))
        .args(["run", "--offline", "--quiet", "--target-dir", "target"])
        .current_dir(&folder)
        .output()?;
    let printed = String::from_utf8_lossy(&run.stdout);
    assert_eq!(printed.trim(), "Triple Kings", "{}", String::from_utf8_lossy(&run.stderr));
    assert!(!fs::read_to_string(folder.join("Cargo.lock"))?.contains("pyo3"));
    Ok(())
}
