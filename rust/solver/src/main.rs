//! The solver's command.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use bscore_solver::{
    CHAMPION, Matchup, Prospects, Role, Strategy, best_response, champion_tables, exploitability,
    opener_share,
};
use lexopt::prelude::*;

const USAGE: &str = "\
Usage: bscore-solver solve FILE [--deals 120000] [--seed 1] [--threads N]
       bscore-solver audit FILE [--cards 4]

solve  Writes a heads-up strategy to a new FILE, from so many deals of each matchup.
       The defaults give the champion's. The threads do not change the result.
audit  Prints what each matchup is worth in self-play, and how much more than half the
       deals a perfect opponent wins, in matchups of up to so many cards in all.";

enum Command {
    Solve { file: PathBuf, deals: u32, seed: u128, threads: NonZeroUsize },
    Audit { file: PathBuf, cards: usize },
    Help,
}

fn main() -> ExitCode {
    let (file, result) = match &parse() {
        Ok(Command::Solve { file, deals, seed, threads }) => {
            (file.clone(), write_solution(file, *deals, *seed, *threads))
        }
        Ok(Command::Audit { file, cards }) => (file.clone(), audit(file, *cards)),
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
    let ((mut deals, mut seed), mut cards) = (CHAMPION, 4);
    let mut threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    while let Some(argument) = parser.next()? {
        match (verb.as_deref(), argument) {
            (_, Short('h') | Long("help")) => return Ok(Command::Help),
            (Some("solve"), Long("deals")) => deals = parser.value()?.parse()?,
            (Some("solve"), Long("seed")) => seed = parser.value()?.parse()?,
            (Some("solve"), Long("threads")) => threads = parser.value()?.parse()?,
            (Some("audit"), Long("cards")) => cards = parser.value()?.parse()?,
            (None, Value(word)) => verb = Some(word.string()?),
            (_, Value(path)) if file.is_none() => file = Some(PathBuf::from(path)),
            (_, argument) => return Err(argument.unexpected()),
        }
    }
    match (verb.as_deref(), file) {
        (Some("solve"), Some(file)) => Ok(Command::Solve { file, deals, seed, threads }),
        (Some("audit"), Some(file)) => Ok(Command::Audit { file, cards }),
        _ => Err("give solve or audit, and a file".into()),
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
        let tables = champion_tables(matchup, deals, seed.into());
        let count = solved.fetch_add(1, Ordering::Relaxed) + 1;
        eprintln!("{count:2}/{}  {matchup}  {:.0?}", Matchup::COUNT, started.elapsed());
        tables
    });
    Ok(fs::File::create_new(file)?.write_all(&strategy.to_bytes())?)
}

fn audit(file: &Path, cards: usize) -> Result<(), Box<dyn Error>> {
    /// Without it the search follows every way to creep up the lowest rung.
    const SLACK: f64 = 1e-3;
    let strategy = Strategy::from_bytes(&fs::read(file)?)?;
    let shares: Vec<f64> = Matchup::all()
        .map(|matchup| opener_share(strategy.table(matchup), matchup, 100_000, 0.into()))
        .collect();
    let prospects = Prospects::new(|matchup, role| match role {
        Role::Opener => shares[matchup.index()],
        Role::Responder => 1.0 - shares[matchup.index()],
    });
    println!("cards  opener wins deal  wins game   stake  exploitability");
    for matchup in Matchup::all() {
        let [deal, game, stake] = [
            shares[matchup.index()],
            prospects.of(matchup, Role::Opener),
            prospects.stake(matchup, Role::Opener),
        ]
        .map(|share| 100.0 * share);
        let edge = (matchup.pool() <= cards).then(|| {
            let won = best_response(strategy.table(matchup), matchup, SLACK);
            format!("{:15.1}%", 100.0 * exploitability(won))
        });
        println!("{matchup}  {deal:15.1}%  {game:8.1}%  {stake:5.1}%{}", edge.unwrap_or_default());
    }
    Ok(())
}
