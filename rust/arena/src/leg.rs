use std::hint::black_box;
use std::mem::take;
use std::sync::atomic::{AtomicU64, Ordering};

use bscore_core::{Outcome, Seats};

use crate::profile::PlayCounts;
use crate::protocol::{Answer, Header, MAX_TABLES, Prompt, read_reply};
use crate::record::Sample;
use crate::table::Table;
use crate::wire::Wire;
use crate::{
    ArenaGame, Failure, Fault, FaultKind, Hooks, LegResult, Player, PlayerError, PlayerResult,
    Recording, TablePlan, WatchedCall,
};

/// A bot whose process fails this often forfeits the rest of the leg.
const MAX_FAILURES: usize = 3;

/// The faults of each bot that are described and recorded, beyond being counted.
const FAULTS_KEPT: u64 = 5;

/// The bytes of recordings that are held before they are handed to the sink.
const FLUSH_ABOVE: usize = 4 << 20;

/// Takes recordings from the referee while a leg is still in play.
pub type RecordingSink<'a, E> = &'a mut dyn FnMut(Vec<Recording>) -> Result<(), E>;

/// The tables of one line-up that are played together.
#[derive(Clone, Debug)]
pub struct Leg<Rules> {
    rules: Rules,
    tables: Vec<TablePlan>,
    record: u64,
    /// Whether play stops at the first fault, and leaves the result unfinished.
    pub until_fault: bool,
    watched: Option<(usize, u32)>,
}

impl<Rules: Copy> Leg<Rules> {
    /// A leg that records `record` of its games; `None` unless every table seats each player once.
    pub fn new<R>(rules: Rules, tables: Vec<TablePlan>, record: u64) -> Option<Self>
    where
        R: ArenaGame<Rules = Rules>,
    {
        let seats = R::seats(rules);
        let is_sound = |plan: &TablePlan| {
            (plan.seating.len(), plan.seat_seeds.len()) == (seats, seats)
                && (0..seats).all(|player| plan.seating.contains(&player))
                && plan.opener < seats
                && plan.games > 0
        };
        (tables.len() <= MAX_TABLES && tables.iter().all(is_sound)).then_some(Leg {
            rules,
            tables,
            record,
            until_fault: false,
            watched: None,
        })
    }

    /// The same leg, played to watch one game; `None` if it has no such game. That game is
    /// recorded, its calls are listed and its faults described. Play stops when its table is done.
    pub fn watching(self, table: usize, game: u32) -> Option<Self> {
        (game < self.tables.get(table)?.games)
            .then_some(Leg { watched: Some((table, game)), ..self })
    }
}

/// Plays a leg, with one player for each seat, and keeps `games_played` up to date.
///
/// One player works at a time, so a leg keeps one core busy, and the order of
/// every bot's decisions is fixed by the leg alone.
pub fn play<R: ArenaGame, P: Player + ?Sized>(
    leg: Leg<R::Rules>,
    players: &mut [Box<P>],
    games_played: &AtomicU64,
    mut sink: Option<RecordingSink<'_, P::Error>>,
) -> Result<LegResult, P::Error> {
    let until_fault = leg.until_fault;
    let mut state = LegState::<R>::new(leg);
    for (index, player) in players.iter_mut().enumerate() {
        state.start(index, player.as_mut())?;
    }
    (0..state.tables.len()).for_each(|table| state.advance(table, false));
    while state.players.iter().any(|player_state| !player_state.queue.is_empty()) {
        for (index, player) in players.iter_mut().enumerate() {
            state.visit(index, player.as_mut())?;
            if until_fault && !state.result.faults.is_empty() {
                return Ok(state.finish());
            }
        }
        games_played.store(state.result.players[0].places.iter().sum(), Ordering::Relaxed);
        if let Some(sink) = sink.as_mut().filter(|_| state.recorded_bytes > FLUSH_ABOVE) {
            sink(state.take_recordings())?;
        }
        if state.watched.is_some_and(|(table, _)| state.tables[table].is_done) {
            break;
        }
    }
    Ok(state.finish())
}

/// A player's state in the leg.
#[derive(Default)]
struct PlayerState {
    hooks: Hooks,
    /// The questions that are waiting for it.
    queue: Vec<Header>,
    failures: usize,
    /// The fault that put it out of the leg.
    retired: Option<FaultKind>,
}

/// All the tables of a leg, in play.
struct LegState<R: ArenaGame> {
    rules: R::Rules,
    watched: Option<(usize, u32)>,
    /// By table.
    samples: Vec<Sample>,
    recorded_bytes: usize,
    tables: Vec<Table<R>>,
    players: Vec<PlayerState>,
    result: LegResult,
    counts: PlayCounts,
    // Buffers that each visit reuses.
    asked: Vec<Header>,
    grouped: Vec<Header>,
    request: Vec<u8>,
    answers: Vec<Answer<R::Move>>,
}

impl<R: ArenaGame> LegState<R> {
    fn new(Leg { rules, tables, record, watched, .. }: Leg<R::Rules>) -> LegState<R> {
        let result = LegResult {
            winners: vec![Vec::new(); tables.len()],
            players: vec![PlayerResult::default(); R::seats(rules)],
            ..LegResult::default()
        };
        LegState {
            rules,
            watched,
            samples: Sample::spread(&Vec::from_iter(tables.iter().map(|plan| plan.games)), record),
            recorded_bytes: 0,
            tables: tables.into_iter().map(|plan| Table::new(rules, plan)).collect(),
            players: (0..R::seats(rules)).map(|_| PlayerState::default()).collect(),
            result,
            counts: PlayCounts::default(),
            asked: Vec::new(),
            grouped: Vec::new(),
            request: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// Starts a player, as often as it takes or [`MAX_FAILURES`] allows.
    fn start<P: Player + ?Sized>(&mut self, index: usize, player: &mut P) -> Result<(), P::Error> {
        while self.players[index].retired.is_none() {
            match player.start() {
                Ok(hooks) => {
                    self.players[index].hooks = hooks;
                    break;
                }
                Err(PlayerError::Aborted(error)) => return Err(error),
                Err(PlayerError::Failed(failure)) => self.fail(index, player, failure, None)?,
            }
        }
        Ok(())
    }

    /// Puts all of a player's pending questions to it, and plays on wherever that completes a step.
    fn visit<P: Player + ?Sized>(&mut self, index: usize, player: &mut P) -> Result<(), P::Error> {
        if self.players[index].queue.is_empty() {
            return Ok(());
        }
        let (mut asked, mut grouped) = (take(&mut self.asked), take(&mut self.grouped));
        let (mut answers, hooks) = (take(&mut self.answers), self.players[index].hooks);
        asked.clear();
        std::mem::swap(&mut asked, &mut self.players[index].queue);
        let sent = hooks.group(&asked, &mut grouped);
        match self.ask(index, player, sent, &mut answers) {
            Ok(()) => {
                // Play goes on in the order asked, so others cannot tell that a bot uses batches.
                hooks.ungroup(&asked, &mut answers);
                self.prefetch(&asked);
                for (&question, answer) in asked.iter().zip(answers.drain(..)) {
                    self.take_answer(index, question, answer);
                }
            }
            Err(PlayerError::Aborted(error)) => return Err(error),
            Err(PlayerError::Failed(failure)) => {
                let question = failure.question.and_then(|place| sent.get(place).copied());
                // No one question of a batch is to blame.
                let question = question.filter(|question| !hooks.batches(question.prompt));
                asked.iter().for_each(|lost| self.tables[usize::from(lost.table)].open -= 1);
                self.fail(index, player, failure, question)?;
                self.start(index, player)?;
                for table in 0..self.tables.len() {
                    self.advance(table, true);
                }
            }
        }
        (self.asked, self.grouped, self.answers) = (asked, grouped, answers);
        Ok(())
    }

    /// Fetches these tables into the cache in a tight loop, where their misses overlap.
    fn prefetch(&self, questions: &[Header]) {
        for question in questions {
            let table = &self.tables[usize::from(question.table)];
            black_box((table.open, table.record.len(), table.game.live()));
        }
    }

    fn ask<P: Player + ?Sized>(
        &mut self,
        index: usize,
        player: &mut P,
        asked: &[Header],
        answers: &mut Vec<Answer<R::Move>>,
    ) -> Result<(), PlayerError<P::Error>> {
        self.request.clear();
        if let Some((table, _)) = self.watched {
            self.note_watched_calls(index, table, asked);
        }
        self.prefetch(asked);
        for &question in asked {
            let table = &mut self.tables[usize::from(question.table)];
            table.write_question(table.seats[index], question, &mut self.request);
        }
        let reply = player.exchange(&self.request, asked.len())?;
        read_reply(reply, asked, answers).ok_or_else(|| PlayerError::Failed(Failure::garbled()))?;
        match answers.last() {
            Some(last @ Answer::Fault(kind, text)) if last.ends_reply() => {
                let (message, question) = (text.to_string(), Some(answers.len() - 1));
                Err(PlayerError::Failed(Failure { kind: *kind, message, question }))
            }
            _ => Ok(()),
        }
    }

    fn is_watched(&self, table: usize) -> bool {
        self.watched == Some((table, self.tables[table].game_number))
    }

    /// Tells a player whether the watched game is in progress, and lists its questions in that.
    #[cold]
    fn note_watched_calls(&mut self, index: usize, number: usize, asked: &[Header]) {
        let (table, is_watched) = (&self.tables[number], self.is_watched(number));
        Header { prompt: Prompt::Watch, table: number as u8 }.write(&mut self.request);
        is_watched.write(&mut self.request);
        let calls = asked.iter().filter(|asked| is_watched && usize::from(asked.table) == number);
        self.result.players[index].watched_calls.extend(calls.map(|asked| WatchedCall {
            seat: table.seats[index],
            hook: self.players[index].hooks.name(asked.prompt),
            recorded: table.record.len(),
        }));
    }

    #[inline]
    fn take_answer(&mut self, index: usize, question: Header, answer: Answer<R::Move>) {
        let table = &mut self.tables[usize::from(question.table)];
        let seat = table.seats[index];
        table.open -= 1;
        self.result.players[index].decisions += u64::from(question.prompt != Prompt::Observe);
        let fault = match answer {
            // `observe` has already failed in this step.
            _ if table.is_leaving(seat) => None,
            Answer::Pass => None,
            Answer::Call => {
                table.answers.add_call(seat);
                None
            }
            Answer::Move(answer) => {
                table.answers.add_move(seat, answer);
                let illegal = table.game.check_move(answer).err();
                illegal.map(|why| (FaultKind::Illegal, format!("answered {answer}: {why}")))
            }
            Answer::Fault(kind, text) => Some((kind, text.into())),
            Answer::BatchFault(kind, text) => {
                return self.take_batch_fault(index, question, kind, &text);
            }
        };
        if let Some((kind, message)) = fault {
            table.note_forfeit(seat, kind);
            self.count_fault(index, kind, message, Some(question.table.into()), Some(question));
        }
        self.advance(question.table.into(), true);
    }

    /// A batch that has failed costs each of its games, but is described once.
    #[cold]
    fn take_batch_fault(&mut self, index: usize, question: Header, kind: FaultKind, text: &str) {
        let number = usize::from(question.table);
        let table = &mut self.tables[number];
        table.note_forfeit(table.seats[index], kind);
        match text {
            "" => self.result.players[index].faults[kind as usize] += 1,
            _ => self.count_fault(index, kind, text.to_owned(), Some(number), None),
        }
        self.advance(number, true);
    }

    /// Ends a failed player's process, at the cost of all its games in progress.
    fn fail<P: Player + ?Sized>(
        &mut self,
        index: usize,
        player: &mut P,
        Failure { kind, message, .. }: Failure,
        question: Option<Header>,
    ) -> Result<(), P::Error> {
        let mut at_table = question.map(|question| usize::from(question.table));
        for (number, table) in
            self.tables.iter_mut().enumerate().filter(|(_, table)| !table.is_done)
        {
            if table.note_forfeit(table.seats[index], kind) {
                at_table = at_table.or(Some(number));
            }
        }
        self.count_fault(index, kind, message, at_table, question);
        let player_state = &mut self.players[index];
        player_state.failures += 1;
        player_state.retired = (player_state.failures == MAX_FAILURES).then_some(kind);
        player.stop()
    }

    #[cold]
    fn count_fault(
        &mut self,
        player: usize,
        kind: FaultKind,
        message: String,
        at_table: Option<usize>,
        question: Option<Header>,
    ) {
        let counts = &mut self.result.players[player].faults;
        counts[kind as usize] += 1;
        // Faults that end the process are few, and each is worth describing.
        let ends_process = !matches!(kind, FaultKind::Error | FaultKind::Illegal);
        let is_early = counts.iter().sum::<u64>() <= FAULTS_KEPT;
        if !(is_early || ends_process || at_table.is_some_and(|table| self.is_watched(table))) {
            return;
        }
        let mut fault =
            Fault { player, kind, message, game: None, question: None, legal_moves: None };
        if let Some(number) = at_table {
            let table = &mut self.tables[number];
            table.keep = true;
            fault.game = Some((number, table.game_number));
            let (hooks, seat) = (self.players[player].hooks, table.seats[player]);
            fault.question = question
                .map(|asked| (hooks.name(asked.prompt), table.standalone_request(seat, asked)));
            let was_to_move = question.is_some_and(|question| question.prompt == Prompt::Act);
            fault.legal_moves = was_to_move.then(|| table.game.legal_moves());
        }
        self.result.faults.push(fault);
    }

    /// Plays a table on until it needs an answer or has no game left.
    /// `asked` says that the questions of its present step have been put.
    #[inline]
    fn advance(&mut self, number: usize, mut asked: bool) {
        loop {
            let table = &mut self.tables[number];
            if table.open > 0 || table.is_done {
                return;
            }
            if asked && let Some(outcome) = table.settle(&mut self.counts) {
                self.close_game(number, outcome);
            }
            self.put_questions(number);
            asked = true;
        }
    }

    #[inline]
    fn put_questions(&mut self, number: usize) {
        let table = &mut self.tables[number];
        // A seat that is already leaving is not asked, and nor is anyone else: they play on after it.
        if table.is_done || table.has_leavers() {
            return;
        }
        let mut put = |table: &mut Table<R>, seats: Seats, prompt| {
            for seat in seats.iter() {
                let player_state = &mut self.players[usize::from(table.players[seat])];
                if player_state.hooks.has(prompt) {
                    player_state.queue.push(Header { prompt, table: number as u8 });
                    table.open += 1;
                }
            }
        };
        put(table, table.observers, Prompt::Observe);
        put(table, table.game.turn().map_or(Seats::NONE, Seats::from), Prompt::Act);
        put(table, table.game.challengers(), Prompt::Challenge);
    }

    #[inline(never)]
    fn close_game(&mut self, number: usize, outcome: Outcome) {
        let (is_watched, result) = (self.is_watched(number), &mut self.result);
        let table = &mut self.tables[number];
        let winner = outcome.winner();
        result.winners[number].push(winner.map(|seat| table.players[seat]));
        result.capped += u64::from(table.game.capped());
        for (counted, &seat) in result.players.iter_mut().zip(&table.seats) {
            counted.places[table.place(seat) - 1] += 1;
            counted.forfeits += u64::from(table.forfeits[seat].is_some());
        }
        let game = table.game_number;
        if table.keep || is_watched || self.samples[number].contains(game) {
            let mut record = table.record.clone();
            winner.write(&mut record);
            self.recorded_bytes += record.len() + size_of::<Recording>();
            result.recordings.push(Recording { table: number, game, record });
        }
        if table.next_game(self.rules) {
            for (player_state, seat) in self.players.iter().zip(table.seats) {
                if let Some(kind) = player_state.retired {
                    table.note_forfeit(seat, kind);
                }
            }
        }
    }

    fn take_recordings(&mut self) -> Vec<Recording> {
        self.recorded_bytes = 0;
        self.result.recordings.sort_by_key(|recording| (recording.table, recording.game));
        take(&mut self.result.recordings)
    }

    fn finish(mut self) -> LegResult {
        for (player, counted) in self.result.players.iter_mut().enumerate() {
            counted.profile = self.counts.profiles[player];
            counted.losses = self.counts.losses_of::<R>(player);
        }
        LegResult { recordings: self.take_recordings(), ..self.result }
    }
}
