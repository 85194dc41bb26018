//! Fingerprints the Rust source, and completes a wheel that is built without symlinks.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Each folder at the top of the repository that a symlink puts in the package, and its name there.
const LINKED: [(&str, &str); 2] = [("tournament", "tournament"), ("bots", "house")];

fn main() -> io::Result<()> {
    println!("cargo::rustc-env=BSCORE_SOURCE={:016x}", fingerprint(Path::new(".."))?);
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    copy_unlinked(Path::new("../.."), &out_dir.join("bscore"))
}

/// A hash of every crate's `src`, the same on every system and with every compiler (FNV-1a).
fn fingerprint(crates: &Path) -> io::Result<u64> {
    let mut text = Vec::new();
    for folder in entries(crates)? {
        let source = folder.join("src");
        if source.is_dir() {
            watch(&source);
            for file in files_under(&source)? {
                if file.extension().is_some_and(|extension| extension == "rs") {
                    text.extend(fs::read(file)?.into_iter().filter(|&byte| byte != b'\r'));
                }
            }
        }
    }
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    Ok(text.into_iter().fold(0xcbf2_9ce4_8422_2325, step))
}

/// Git on Windows checks a symlink out as a text file, and an sdist has none. There the folders
/// are copied under `OUT_DIR`, the one other place from which maturin moves files into a package.
fn copy_unlinked(root: &Path, package: &Path) -> io::Result<()> {
    if package.exists() {
        fs::remove_dir_all(package)?;
    }
    for (folder, name) in LINKED {
        let (folder, link) = (root.join(folder), root.join("python/bscore").join(name));
        if link.is_dir() {
            // Copying here too would recompile the extension after every edit to a Python file.
            continue;
        }
        if link.is_file() {
            watch(&link);
            println!(
                "cargo::warning=python/bscore/{name} is not a symlink, so only an ordinary \
                 install works: `pip install .` or `uv sync --no-editable`. For an editable one, \
                 clone with `git clone -c core.symlinks=true` (on Windows, in Developer Mode)."
            );
        }
        watch(&folder);
        for file in files_under(&folder)? {
            let copy = package.join(name).join(file.strip_prefix(&folder).expect("found there"));
            fs::create_dir_all(copy.parent().expect("it is in the package"))?;
            fs::copy(file, copy)?;
        }
    }
    Ok(())
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in entries(folder)? {
        if !path.is_dir() {
            files.push(path);
        } else if !path.ends_with("__pycache__") {
            files.extend(files_under(&path)?);
        }
    }
    Ok(files)
}

/// In order of name, which `read_dir` does not promise.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}
