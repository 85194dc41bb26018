//! The tables for every matchup, and the file that holds them.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use crate::Matchup;
use crate::table::StrategyTable;

const MAGIC: &[u8] = b"bscore strategy\n";

/// Covers the layout and what spots and actions mean. Saved counter-strategies depend on both,
/// so a change to either needs a new number, and a reader for the old one.
const FORMAT: u8 = 1;

/// Why bytes are not a strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum FormatError {
    #[error("this is not a bscore strategy")]
    Foreign,
    #[error("this strategy has format {0}, but this bscore reads format {FORMAT}: upgrade bscore")]
    Version(u8),
    #[error("this strategy is damaged or cut short")]
    Damaged,
}

/// How to play heads-up BS Poker: for each matchup a main table, then any counters to styles.
///
/// A counter has only the rows that differ from the main table's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy(Vec<Vec<StrategyTable>>);

impl Strategy {
    /// Builds each matchup's tables, largest first, on so many threads. Each needs as many.
    pub fn build(
        threads: NonZeroUsize,
        build: impl Fn(Matchup) -> Vec<StrategyTable> + Sync,
    ) -> Strategy {
        let mut tables = vec![Vec::new(); Matchup::COUNT];
        let queue = Mutex::new(Matchup::all().rev().zip(tables.iter_mut().rev()));
        let next = || queue.lock().ok()?.next();
        std::thread::scope(|scope| {
            for _ in 0..threads.get().min(Matchup::COUNT) {
                scope.spawn(|| {
                    while let Some((matchup, slot)) = next() {
                        *slot = build(matchup);
                    }
                });
            }
        });
        drop(queue);
        Strategy(tables)
    }

    /// The main table for a matchup.
    pub fn table(&self, matchup: Matchup) -> &StrategyTable {
        &self.tables(matchup)[0]
    }

    /// The main table and the counters.
    pub fn tables(&self, matchup: Matchup) -> &[StrategyTable] {
        &self.0[matchup.index()]
    }

    /// The file: a magic line, a byte each for the format and the tables to a matchup, then
    /// each table after its length in four bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &[FORMAT, self.0[0].len() as u8]].concat();
        for table in self.0.iter().flatten() {
            bytes.extend((table.bytes().len() as u32).to_le_bytes());
            bytes.extend(table.bytes());
        }
        bytes
    }

    /// Reads what [`Strategy::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Strategy, FormatError> {
        let body = bytes.strip_prefix(MAGIC).ok_or(FormatError::Foreign)?;
        let (&[format, each], mut rest) = body.split_first_chunk().ok_or(FormatError::Damaged)?;
        if format != FORMAT {
            return Err(FormatError::Version(format));
        }
        let mut next_table = || {
            let (length, after) = rest.split_first_chunk()?;
            let packed;
            (packed, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            StrategyTable::unpack(packed)
        };
        let tables: Option<_> =
            Matchup::all().map(|_| (0..each).map(|_| next_table()).collect()).collect();
        tables.filter(|_| each > 0 && rest.is_empty()).map(Strategy).ok_or(FormatError::Damaged)
    }
}
