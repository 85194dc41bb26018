//! One matchup's strategy: for each spot, how often to take each action.

use std::collections::BTreeMap;

use crate::action_map::{ACTIONS, ActionRow};
use crate::holding::Spot;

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
