//! The solver's command.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use bscore_solver::{Matchup, SHIPPED, Strategy, shipped_tables};
use lexopt::prelude::*;

const USAGE: &str = "\
Usage: bscore-solver solve FILE [--deals 120000] [--seed 1] [--threads N]

Writes a heads-up strategy to a new FILE, from so many deals of each matchup.
The defaults give the shipped one. The threads do not change the result.";

enum Command {
    Solve { file: PathBuf, deals: u32, seed: u128, threads: NonZeroUsize },
    Help,
}

fn main() -> ExitCode {
    let (file, result) = match &parse() {
        Ok(Command::Solve { file, deals, seed, threads }) => {
            (file.clone(), write_solution(file, *deals, *seed, *threads))
        }
        Ok(Command::Help) => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        Err(error) => {
            eprintln!("error: {error}\n\n{USAGE}");
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}: {error}", file.display());
            ExitCode::FAILURE
        }
    }
}

fn parse() -> Result<Command, lexopt::Error> {
    let mut parser = lexopt::Parser::from_env();
    let (mut verb, mut file) = (None, None);
    let (mut deals, mut seed) = SHIPPED;
    let mut threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    while let Some(argument) = parser.next()? {
        match (verb.as_deref(), argument) {
            (_, Short('h') | Long("help")) => return Ok(Command::Help),
            (Some("solve"), Long("deals")) => deals = parser.value()?.parse()?,
            (Some("solve"), Long("seed")) => seed = parser.value()?.parse()?,
            (Some("solve"), Long("threads")) => threads = parser.value()?.parse()?,
            (None, Value(word)) => verb = Some(word.string()?),
            (_, Value(path)) if file.is_none() => file = Some(PathBuf::from(path)),
            (_, argument) => return Err(argument.unexpected()),
        }
    }
    match (verb.as_deref(), file) {
        (Some("solve"), Some(file)) => Ok(Command::Solve { file, deals, seed, threads }),
        _ => Err("give solve and a file".into()),
    }
}

fn write_solution(
    file: &Path,
    deals: u32,
    seed: u128,
    threads: NonZeroUsize,
) -> Result<(), Box<dyn Error>> {
    // Learn now that the file cannot be made, but leave no empty one if the run is stopped.
    fs::File::create_new(file)?;
    fs::remove_file(file)?;
    let (started, solved) = (Instant::now(), AtomicUsize::new(0));
    let strategy = Strategy::build(threads, |matchup| {
        let tables = shipped_tables(matchup, deals, seed.into());
        let count = solved.fetch_add(1, Ordering::Relaxed) + 1;
        eprintln!("{count:2}/{}  {matchup}  {:.0?}", Matchup::COUNT, started.elapsed());
        tables
    });
    Ok(fs::File::create_new(file)?.write_all(&strategy.to_bytes())?)
}
