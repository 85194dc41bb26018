//! Self-play, and the table that it leaves.

use std::collections::BTreeMap;

use bscore_core::Seed;

use crate::action_map::{ACTIONS, ActionRow, add, normalised, sum};
use crate::cfr::{Cell, Regularisation, Trainer};
use crate::holding::Spot;
use crate::style::STYLES;
use crate::table::{StrategyTable, packed_size};
use crate::{Matchup, Role};

/// The shipped regularisation: more resists a perfect opponent better, but a learning one worse.
const REGULARISATION: Regularisation = Regularisation { tolerance: 0.025, leak: 0.025 };

/// Leaves a fifth of a 3 MB file for the counters to the styles.
const TABLE_BYTES: usize = 76_000;

/// A spot that was played less than this, in deals of full weight, has learnt only noise.
const LEAST_PLAYED: f32 = 0.3;

/// The deals of each matchup and the seed that give the shipped strategy.
pub const SHIPPED: (u32, u128) = (120_000, 1);

/// The shipped tables for a matchup: the solution, then a counter to each style.
pub fn shipped_tables(matchup: Matchup, deals: u32, seed: Seed) -> Vec<StrategyTable> {
    let balanced = solve(matchup, deals, REGULARISATION, seed);
    let counters = STYLES.map(|style| style.counter(&balanced, matchup, deals / 16, seed));
    [balanced].into_iter().chain(counters).collect()
}

/// The average strategy of so many deals of self-play, in which later deals count for more.
pub fn solve(
    matchup: Matchup,
    deals: u32,
    regularisation: Regularisation,
    seed: Seed,
) -> StrategyTable {
    let mut trainer = Trainer::new(matchup, regularisation, seed, &|_, _| [0.0; ACTIONS]);
    for deal in 0..deals {
        trainer.sweep(Role::after(deal as usize), (deal + 1) as f32 / deals as f32);
    }
    compress(trainer.cells())
}

/// A row for each outline, and as many as fit of the spots that differ most from theirs.
fn compress(cells: &[Cell]) -> StrategyTable {
    let mut rows = BTreeMap::<Spot, ActionRow>::new();
    for cell in cells {
        add(rows.entry(cell.spot.outline()).or_default(), &cell.played, 1.0);
    }
    rows.retain(|_, played| sum(played) > LEAST_PLAYED);

    let mut exceptions: Vec<(f32, &Cell)> = cells
        .iter()
        .filter(|cell| sum(&cell.played) > LEAST_PLAYED)
        .map(|cell| {
            let mut gaps = normalised(&cell.played);
            add(&mut gaps, &normalised(&rows[&cell.spot.outline()]), -1.0);
            (sum(&cell.played) * sum(&gaps.map(|gap| gap * gap)), cell)
        })
        .collect();
    exceptions.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut bytes: usize = rows.values().map(packed_size).sum();
    for (_, cell) in exceptions {
        bytes += packed_size(&cell.played);
        if bytes > TABLE_BYTES {
            break;
        }
        rows.insert(cell.spot, cell.played);
    }
    StrategyTable::pack(rows)
}
