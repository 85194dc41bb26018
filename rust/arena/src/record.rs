//! What all games' records share: which games are recorded, and how forfeits are written.

use bscore_core::{Seat, Seats};
use serde::Serialize;

use crate::FaultKind;
use crate::wire::{Reader, Wire, read};

/// The games of one table that are to be recorded.
pub(crate) enum Sample {
    All,
    /// Their numbers, ascending.
    Some(Vec<u32>),
}

impl Sample {
    /// For tables of so many `games`, `count` of them at even steps from the first that is
    /// played to the last, so that a bot that learns is seen both before and after.
    pub fn spread(games: &[u32], count: u64) -> Vec<Sample> {
        let total: u64 = games.iter().copied().map(u64::from).sum();
        if count >= total {
            return games.iter().map(|_| Sample::All).collect();
        }
        let mut chosen = vec![Vec::new(); games.len()];
        // Games are counted across the tables: all the first games, then all the second.
        let (mut game, mut before) = (0, 0);
        let playing = |game: u32| (0..games.len()).filter(move |&table| games[table] > game);
        for step in 0..count {
            let place = u128::from(step) * u128::from(total - 1) / u128::from((count - 1).max(1));
            let table = loop {
                match playing(game).nth((place - before) as usize) {
                    Some(table) => break table,
                    None => (before, game) = (before + playing(game).count() as u128, game + 1),
                }
            };
            chosen[table].push(game);
        }
        chosen.into_iter().map(Sample::Some).collect()
    }

    pub fn contains(&self, game: u32) -> bool {
        match self {
            Sample::All => true,
            Sample::Some(games) => games.binary_search(&game).is_ok(),
        }
    }
}

/// Writes the number of leavers, and each one's seat and kind of fault.
pub(crate) fn write_forfeits(
    leavers: Seats,
    kinds: &[Option<FaultKind>; Seat::COUNT],
    record: &mut Vec<u8>,
) {
    record.push(leavers.len() as u8);
    for seat in leavers.iter() {
        seat.write(record);
        kinds[seat].write(record);
    }
}

/// A forfeit in a transcript.
#[derive(Serialize)]
pub(crate) struct Forfeit {
    seat: usize,
    kind: &'static str,
}

/// Reads what [`write_forfeits`] wrote.
pub(crate) fn read_forfeits(from: &mut Reader<'_>) -> Option<Vec<Forfeit>> {
    let forfeit = |from: &mut Reader<'_>| {
        Some(Forfeit { seat: read::<Seat>(from)?.index(), kind: read::<FaultKind>(from)?.name() })
    };
    (0..read::<u8>(from)?).map(|_| forfeit(from)).collect()
}
