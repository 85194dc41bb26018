use bscore_core::{Answers, CallerOrder, Deck, Outcome, Random, Seat, Seats, Seed};

use crate::profile::PlayCounts;
use crate::protocol::{Header, NewGame, Prompt};
use crate::record::write_forfeits;
use crate::wire::Wire;
use crate::{ArenaGame, FaultKind, TableCounts};

/// A fixed seating and its run of games.
#[derive(Clone, Debug)]
pub struct TablePlan {
    /// The player at each seat, by its place in the leg's list.
    pub seating: Vec<usize>,
    /// The number of games.
    pub games: u32,
    /// The seat that opens the first game. The next seat opens the next.
    pub opener: usize,
    /// The seed of the deals and of the lots among callers.
    pub deal_seed: Seed,
    /// The seed of each seat's `view.rng`.
    pub seat_seeds: Vec<u64>,
    /// Whether each game seeds `view.rng` anew, so that no game's luck depends on the last's.
    pub reseed: bool,
}

/// A table in play: its game, and the step that the game is waiting on.
///
/// A leg's tables overflow the processor's first cache, so what every step touches comes first.
#[repr(C, align(64))]
pub(crate) struct Table<R: ArenaGame> {
    /// The seat of each player.
    pub seats: [Seat; Seat::COUNT],
    /// The player at each seat.
    pub players: [u8; Seat::COUNT],
    pub answers: Answers<R>,
    /// The seats that forfeit in this step.
    leavers: Seats,
    /// The step's questions that are still open.
    pub open: u8,
    /// Whether it has played all its games.
    pub is_done: bool,
    /// The seats that saw cards turned up in the last step.
    pub observers: Seats,
    /// The seats that have been sent this game's [`NewGame`].
    seated: Seats,
    cursors: [R::Cursor; Seat::COUNT],
    /// The game in progress, in its game's own record format.
    pub record: Vec<u8>,
    /// The fault by which each seat forfeited the game in progress.
    pub forfeits: [Option<FaultKind>; Seat::COUNT],
    pub game: R,
    /// The cards that were last turned up.
    reveal: Option<R::Reveal>,
    pub game_number: u32,
    /// Whether a fault has earned this game a place among the recordings.
    pub keep: bool,
    /// For each seat that is out of this game, how many seats were in it just before.
    places: [u8; Seat::COUNT],
    plan: TablePlan,
    /// The generator of this game's lots among callers, once it is needed.
    lots: Box<Option<Random>>,
}

impl<R: ArenaGame> Table<R> {
    pub fn new(rules: R::Rules, plan: TablePlan) -> Table<R> {
        let (mut seats, mut players) = ([Seat::default(); Seat::COUNT], [0; Seat::COUNT]);
        for (seat, &player) in Seats::first(plan.seating.len()).iter().zip(&plan.seating) {
            (seats[player], players[seat]) = (seat, player as u8);
        }
        let mut record = Vec::new();
        Table {
            game: Table::deal(rules, &plan, 0, &mut record),
            game_number: 0,
            record,
            forfeits: Default::default(),
            lots: Box::default(),
            reveal: None,
            open: 0,
            is_done: false,
            observers: Seats::NONE,
            answers: Answers::NONE,
            leavers: Seats::NONE,
            keep: false,
            seated: Seats::NONE,
            cursors: Default::default(),
            places: [0; Seat::COUNT],
            seats,
            players,
            plan,
        }
    }

    fn deal(rules: R::Rules, plan: &TablePlan, number: u32, record: &mut Vec<u8>) -> R {
        let opener = (plan.opener + number as usize) % plan.seating.len();
        let opener = Seat::from_index(opener).unwrap_or_default();
        let deck = Deck::from(Random::new(plan.deal_seed, deal_stream(number)));
        let game = R::start(rules, opener, deck);
        record.clear();
        opener.write(record);
        game.record_deal(record);
        game
    }

    /// Moves on from a finished game. Says whether there was another to play.
    pub fn next_game(&mut self, rules: R::Rules) -> bool {
        self.game_number += 1;
        self.is_done = self.game_number == self.plan.games;
        if self.is_done {
            return false;
        }
        self.game = Table::deal(rules, &self.plan, self.game_number, &mut self.record);
        (self.keep, self.seated) = (false, Seats::NONE);
        (self.forfeits, *self.lots) = (Default::default(), None);
        true
    }

    /// Writes a question, after whatever the seat must be told first.
    #[inline]
    pub fn write_question(&mut self, seat: Seat, header: Header, out: &mut Vec<u8>) {
        if !self.seated.contains(seat) {
            self.seated = self.seated | seat.into();
            self.cursors[seat] = R::Cursor::default();
            self.write_new_game(seat, header.table, out);
        }
        let mut cursor = self.cursors[seat];
        self.write_entry(seat, header, &mut cursor, out);
        self.cursors[seat] = cursor;
    }

    /// A request that puts this one question to a bot that has been told nothing yet.
    pub fn standalone_request(&self, seat: Seat, header: Header) -> Vec<u8> {
        let mut request = Vec::new();
        self.write_new_game(seat, header.table, &mut request);
        self.write_entry(seat, header, &mut R::Cursor::default(), &mut request);
        request
    }

    fn write_new_game(&self, seat: Seat, table: u8, out: &mut Vec<u8>) {
        let step = if self.plan.reseed { self.game_number.into() } else { 0 };
        let seed = self.plan.seat_seeds[seat.index()].wrapping_add(step);
        Header { prompt: Prompt::NewGame, table }.write(out);
        NewGame { seat, game_number: self.game_number, seed }.write(out);
    }

    #[inline(always)]
    fn write_entry(&self, seat: Seat, header: Header, cursor: &mut R::Cursor, out: &mut Vec<u8>) {
        header.write(out);
        match header.prompt {
            Prompt::Observe => self.reveal.as_ref().expect("observers saw one").write(out),
            _ => self.game.write_view(seat, cursor, out),
        }
    }

    /// Whether the seat forfeits in this step.
    #[inline]
    pub fn is_leaving(&self, seat: Seat) -> bool {
        self.leavers.contains(seat)
    }

    #[inline]
    pub fn has_leavers(&self) -> bool {
        !self.leavers.is_empty()
    }

    /// Has the seat leave when this step is settled. Says whether it had a game to lose.
    pub fn note_forfeit(&mut self, seat: Seat, kind: FaultKind) -> bool {
        let playing = self.game.outcome().is_none() && self.game.live().contains(seat);
        if playing && !self.is_leaving(seat) {
            self.leavers = self.leavers | seat.into();
            self.forfeits[seat] = Some(kind);
        }
        playing
    }

    /// Plays out the step. Returns the outcome once the game is over and everyone has seen its end.
    #[inline(always)]
    pub fn settle(&mut self, counts: &mut PlayCounts) -> Option<Outcome> {
        self.observers = Seats::NONE;
        if let Some(outcome) = self.game.outcome() {
            return Some(outcome);
        }
        let before = self.game.live();
        let stayers = if self.has_leavers() { before - self.remove_leavers() } else { before };
        let answers = std::mem::replace(&mut self.answers, Answers::NONE);
        let draw_lot = |callers| {
            let lots = || Random::new(self.plan.deal_seed, deal_stream(self.game_number) + 1);
            self.lots.get_or_insert_with(lots).below(callers)
        };
        let resolution = self.game.resolve(&answers, CallerOrder::BySeat, draw_lot)?;
        let counts = TableCounts { counts, players: &self.players };
        // Apart from a forfeit, only cards that are turned up can put a seat out.
        let reveal = self.game.apply_recorded(resolution, &mut self.record, counts)?;
        (self.reveal, self.observers) = (Some(reveal), stayers);
        self.note_places(before);
        None
    }

    /// Gives their place to the seats that were live `before` this step, and are not now.
    #[inline]
    fn note_places(&mut self, before: Seats) {
        for seat in (before - self.game.live()).iter() {
            self.places[seat] = before.len() as u8;
        }
    }

    /// Puts the leavers out, records that, and returns them.
    #[cold]
    fn remove_leavers(&mut self) -> Seats {
        let (before, leavers) = (self.game.live(), std::mem::take(&mut self.leavers));
        self.record.push(self.game.forfeit_tag());
        write_forfeits(leavers, &self.forfeits, &mut self.record);
        self.game.forfeit_in_step(leavers, &mut self.answers).expect("leavers are live");
        if R::FORFEIT_REDEALS {
            self.game.record_deal(&mut self.record);
        }
        self.note_places(before);
        leavers
    }

    /// A seat's place in the finished game, from 1. Seats that tie share the lower place.
    pub fn place(&self, seat: Seat) -> usize {
        let (live, sizes) = (self.game.live(), self.game.sizes());
        match live.contains(seat) {
            true => live.iter().filter(|&rival| sizes[rival] <= sizes[seat]).count(),
            false => self.places[seat].into(),
        }
    }
}

/// Each game has streams of its own, so it is dealt the same however the last one went.
/// The stream after its deal's is for its lots.
fn deal_stream(game_number: u32) -> u64 {
    2 * u64::from(game_number)
}
