use bscore_core::{Random, Seat, Seats, Seed};
use serde::Serialize;

use crate::FaultKind;
use crate::wire::{Reader, Wire, read};

/// What a table writes down as it plays, and its lots for choosing among callers.
pub struct Recorder {
    /// The game in progress, in its game's own record format.
    pub(crate) record: Vec<u8>,
    /// The fault by which each seat forfeited the game in progress.
    pub(crate) forfeits: [Option<FaultKind>; Seat::COUNT],
    lots: Box<Lots>,
}

/// The seed and stream of a game's lots, and their generator once it is needed.
struct Lots {
    seed: Seed,
    stream: u64,
    random: Option<Random>,
}

impl Recorder {
    pub(crate) fn new(seed: Seed) -> Recorder {
        let (record, forfeits) = Default::default();
        Recorder { record, forfeits, lots: Box::new(Lots { seed, stream: 0, random: None }) }
    }

    pub(crate) fn begin_game(&mut self, lots_stream: u64) {
        self.record.clear();
        self.forfeits = Default::default();
        (self.lots.stream, self.lots.random) = (lots_stream, None);
    }

    /// Picks the one of `callers` whose call counts.
    #[inline]
    pub(crate) fn pick_caller(&mut self, callers: Seats) -> Option<Seat> {
        if callers.iter().nth(1).is_none() {
            return callers.iter().next();
        }
        let Lots { seed, stream, random } = &mut *self.lots;
        let random = random.get_or_insert_with(|| Random::new(*seed, *stream));
        callers.iter().nth(random.below(callers.len() as u32) as usize)
    }

    /// Records `tag`, the number of leavers, and each one's seat and kind of fault.
    pub(crate) fn record_forfeits(&mut self, tag: u8, leavers: Seats) {
        self.record.extend([tag, leavers.len() as u8]);
        for seat in leavers.iter() {
            seat.write(&mut self.record);
            self.forfeits[seat].write(&mut self.record);
        }
    }
}

/// A forfeit in a transcript.
#[derive(Serialize)]
pub(crate) struct Forfeit {
    seat: usize,
    kind: &'static str,
}

/// Reads what [`Recorder::record_forfeits`] wrote after its tag.
pub(crate) fn read_forfeits(from: &mut Reader<'_>) -> Option<Vec<Forfeit>> {
    (0..read::<u8>(from)?)
        .map(|_| {
            Some(Forfeit {
                seat: read::<Seat>(from)?.index(),
                kind: read::<FaultKind>(from)?.name(),
            })
        })
        .collect()
}
