//! What all games' records share: which games are recorded, and how forfeits are written.

use bscore_core::{Seat, Seats};
use serde::Serialize;

use crate::FaultKind;
use crate::wire::{Reader, Wire, read};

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
