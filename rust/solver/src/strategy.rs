//! A table of how often to take each action in each spot, for every matchup, and the file that
//! holds them.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::Mutex;

use crate::Matchup;
use crate::abstraction::{ACTIONS, ActionRow, Spot};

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

/// The shares that a row divides among its actions.
const SHARES: u8 = 100;

/// Marks the last action of a row, which takes the shares that are left.
const LAST: u8 = 0x80;

/// Rows, packed as they are stored.
///
/// A row is the gap from the previous spot as a LEB128 number, then `action, share` byte
/// pairs, then one more action with its top bit set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StrategyTable {
    bytes: Vec<u8>,
    spots: Vec<Spot>,
    starts: Vec<u32>,
}

impl StrategyTable {
    /// Packs rows of weights, which must come in the order of their spots.
    pub fn pack(rows: impl IntoIterator<Item = (Spot, ActionRow)>) -> StrategyTable {
        let mut table = StrategyTable::default();
        for (spot, weights) in rows {
            let shares = apportion(&weights);
            let Some(last) = shares.iter().rposition(|&share| share > 0) else { continue };
            let mut gap = spot.0 - table.spots.last().map_or(0, |spot| spot.0);
            while gap >= 0x80 {
                table.bytes.push(gap as u8 | 0x80);
                gap >>= 7;
            }
            table.bytes.push(gap as u8);
            table.spots.push(spot);
            table.starts.push(table.bytes.len() as u32);
            for action in (0..last).filter(|&action| shares[action] > 0) {
                table.bytes.extend([action as u8, shares[action]]);
            }
            table.bytes.push(last as u8 | LAST);
        }
        table
    }

    /// Checks and indexes packed rows; `None` if they are malformed.
    pub fn unpack(bytes: &[u8]) -> Option<StrategyTable> {
        let mut table = StrategyTable { bytes: bytes.to_vec(), ..StrategyTable::default() };
        let (mut rest, mut spot) = (bytes.iter(), 0u32);
        while rest.len() > 0 {
            for shift in [0, 7, 14, 21] {
                let byte = rest.next()?;
                spot = spot.checked_add(u32::from(byte & 0x7F) << shift)?;
                if byte & 0x80 == 0 {
                    break;
                }
            }
            table.spots.push(Spot(spot));
            table.starts.push(u32::try_from(bytes.len() - rest.len()).ok()?);
            let mut left = SHARES;
            while rest.next().filter(|&byte| usize::from(byte & !LAST) < ACTIONS)? & LAST == 0 {
                left = left.checked_sub(*rest.next()?)?;
            }
        }
        Some(table)
    }

    /// The packed rows.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The actions for a spot and their shares: its own row's, or else its outline's.
    pub fn shares(&self, spot: Spot) -> impl Iterator<Item = (usize, u8)> + Clone {
        let find = |spot| self.spots.binary_search(&spot).ok();
        let row = find(spot).or_else(|| find(spot.outline()));
        let mut rest = row.map(|row| self.bytes[self.starts[row] as usize..].iter());
        let mut left = SHARES;
        std::iter::from_fn(move || {
            let action = *rest.as_mut()?.next()?;
            let share = if action & LAST == 0 { *rest.as_mut()?.next()? } else { left };
            left -= share;
            rest.take_if(|_| action & LAST != 0);
            Some((usize::from(action & !LAST), share))
        })
    }

    /// This table with `rows` laid over it. An outline's row hides the rows under it.
    pub fn overlaid(&self, mut rows: BTreeMap<Spot, ActionRow>) -> StrategyTable {
        let hidden = |spot: &Spot| rows.contains_key(spot) || rows.contains_key(&spot.outline());
        let kept: Vec<Spot> = self.spots.iter().copied().filter(|spot| !hidden(spot)).collect();
        rows.extend(kept.into_iter().map(|spot| (spot, self.row(spot))));
        StrategyTable::pack(rows)
    }

    /// The rows that differ from what `base` has for their spots.
    pub fn changes_from(&self, base: &StrategyTable) -> StrategyTable {
        let differs = |spot: Spot| !self.shares(spot).eq(base.shares(spot));
        // A changed outline would hide the base's rows under it, so those stay if they differ.
        let needed = |spot: Spot| match spot.outline() {
            outline if outline != spot && differs(outline) => {
                !self.shares(spot).eq(self.shares(outline))
            }
            _ => differs(spot),
        };
        StrategyTable::pack(
            self.spots.iter().filter(|&&s| needed(s)).map(|&spot| (spot, self.row(spot))),
        )
    }

    /// The spots that have rows, ascending.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// A spot's row as chances; all zero if there is none.
    pub fn row(&self, spot: Spot) -> ActionRow {
        let mut row = [0.0; ACTIONS];
        for (action, share) in self.shares(spot) {
            row[action] = f32::from(share) / f32::from(SHARES);
        }
        row
    }
}

/// The bytes that a row takes, its gap counted as two.
pub fn packed_size(weights: &ActionRow) -> usize {
    1 + 2 * apportion(weights).iter().filter(|&&share| share > 0).count()
}

/// Whole shares in proportion to the weights. The rarest actions are noise, and get none.
fn apportion(weights: &ActionRow) -> [u8; ACTIONS] {
    const RAREST: f32 = 0.025;
    let floor = RAREST * weights.iter().sum::<f32>();
    let kept = weights.map(|weight| if weight > floor { weight } else { 0.0 });
    let total: f32 = kept.iter().sum();
    let (mut so_far, mut given) = (0.0, 0);
    kept.map(|weight| {
        so_far += weight;
        let due = (so_far / total * f32::from(SHARES)).round() as u8;
        due - std::mem::replace(&mut given, due)
    })
}
