use std::num::NonZeroUsize;

use bscore_core::{Rank, Seed};
use bscore_solver::{
    FormatError, Matchup, Regularisation, SHIPPED, Strategy, StrategyTable, best_response,
    exploitability, shipped_tables, solve,
};

fn shipped() -> Strategy {
    Strategy::from_bytes(include_bytes!("../../../python/bscore/_solver.bin")).unwrap()
}

fn small(threads: usize, seed: u128) -> Strategy {
    let tables = |matchup| vec![solve(matchup, 50, Regularisation::default(), seed.into())];
    Strategy::build(NonZeroUsize::new(threads).unwrap(), tables)
}

/// What an exact best response wins, as opener and as responder, after plain CFR.
fn after(deals: u32, matchup: Matchup) -> [f64; 2] {
    best_response(&solve(matchup, deals, Regularisation::default(), Seed::from(1)), matchup, 0.0)
}

#[test]
fn exploitability_falls_towards_zero_on_a_reduced_deck() {
    for (responder, lowest) in [(1, Rank::Queen), (2, Rank::King)] {
        let matchup = Matchup::new(1, responder).unwrap().reduced(lowest);
        let edges = [100, 1_000, 10_000, 100_000].map(|n| exploitability(after(n, matchup)));
        println!("{matchup} from {lowest} up: {edges:.4?}");
        assert!(edges.is_sorted_by(|a, b| a > b), "{edges:?}");
        assert!(edges[0] > 0.1 && (0.0..0.002).contains(&edges[3]), "{edges:?}");
    }
}

#[test]
fn the_smallest_game_is_solved_exactly() {
    let [opening, responding] = after(100_000, Matchup::FIRST.reduced(Rank::King));
    assert!((opening - 7.0 / 11.0).abs() < 1e-4 && (responding - 4.0 / 11.0).abs() < 1e-4);
}

#[test]
fn the_shipped_strategy_is_what_the_solver_gives() {
    let (deals, seed) = SHIPPED;
    let solved = shipped_tables(Matchup::FIRST, deals, seed.into());
    assert!(solved == shipped().tables(Matchup::FIRST), "solve again: see docs/champion.md");
}

#[test]
fn the_seed_changes_the_result_and_the_threads_do_not() {
    assert!(small(1, 7) == small(3, 7));
    assert!(small(1, 7) != small(1, 8));
}

#[test]
fn a_file_reads_back_and_a_bad_one_is_refused() {
    let strategy = small(1, 7);
    let mut bytes = strategy.to_bytes();
    assert!(Strategy::from_bytes(&bytes) == Ok(strategy));
    for length in (16..bytes.len()).step_by(997) {
        assert_eq!(Strategy::from_bytes(&bytes[..length]).err(), Some(FormatError::Damaged));
    }
    bytes[16] = 2;
    assert_eq!(Strategy::from_bytes(&bytes).err(), Some(FormatError::Version(2)));
    assert_eq!(Strategy::from_bytes(b"GIF89a").err(), Some(FormatError::Foreign));
    for row in [&[5][..], &[5, 0xA0], &[5, 1, 60, 2, 60, 0x83], &[5, 1, 60]] {
        assert_eq!(StrategyTable::unpack(row), None);
    }
}
