use std::hint::black_box;
use std::mem::take;

use bscore_core::{Outcome, Seats};

use crate::profile::PlayCounts;
use crate::protocol::{Answer, Header, MAX_TABLES, Prompt, read_reply};
use crate::record::Sample;
use crate::table::Table;
use crate::wire::Wire;
use crate::{
    ArenaGame, Failure, Fault, FaultKind, Hooks, LegResult, PlayerResult, Recording, TablePlan,
    WatchedCall,
};

/// A bot whose process fails this often forfeits the rest of the leg.
const MAX_FAILURES: usize = 3;

/// The faults of each bot that are described and recorded, beyond being counted.
const FAULTS_KEPT: u64 = 5;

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
    /// recorded, its calls are listed and its faults described. Play stops when it has ended.
    pub fn watching(self, table: usize, game: u32) -> Option<Self> {
        (game < self.tables.get(table)?.games)
            .then_some(Leg { watched: Some((table, game)), ..self })
    }

    /// Deals the first games.
    pub fn begin<R: ArenaGame<Rules = Rules>>(self) -> Box<dyn Referee> {
        Box::new(LegState::<R>::new(self))
    }
}

/// What a leg is waiting for. Players are numbered by their place in the leg's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// For this player to [start](Referee::start) afresh, or to [fail](Referee::fail) at that.
    Start(usize),
    /// For this player to be [asked](Referee::ask).
    Ask(usize),
    /// For nothing: it has ended.
    Done,
}

/// A leg in play, whatever its game.
///
/// It waits for one player at a time, so the order of every bot's decisions is fixed by the leg
/// alone, however long it is kept waiting and whatever else is played meanwhile.
pub trait Referee: Send {
    /// What it is waiting for.
    fn step(&self) -> Step;

    /// The player that was to start has done so.
    fn start(&mut self, hooks: Hooks);

    /// Appends all the pending questions of the player to be asked, and returns their number.
    fn ask(&mut self, request: &mut Vec<u8>) -> usize;

    /// Plays on from that player's reply. Otherwise nothing changes, and the player has to fail.
    fn take_reply(&mut self, reply: &[u8]) -> Result<(), Failure>;

    /// The player that was to start or was asked has failed, and loses its games in progress.
    fn fail(&mut self, failure: Failure);

    /// Its number of tables.
    fn tables(&self) -> usize;

    /// The games that it has finished.
    fn games(&self) -> u64;

    /// The size of the recordings that it holds.
    fn recorded_bytes(&self) -> usize;

    /// Hands over the recordings that it holds.
    fn take_recordings(&mut self) -> Vec<Recording>;

    /// Its result so far.
    fn finish(self: Box<Self>) -> LegResult;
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
    step: Step,
    /// Whether all the players have had their first start.
    has_begun: bool,
    rules: R::Rules,
    until_fault: bool,
    watched: Option<(usize, u32)>,
    /// By table.
    samples: Vec<Sample>,
    recorded_bytes: usize,
    tables: Vec<Table<R>>,
    players: Vec<PlayerState>,
    result: LegResult,
    counts: PlayCounts,
    /// The questions that await a reply.
    asked: Vec<Header>,
    /// The same in the order sent, if batches make that differ.
    grouped: Vec<Header>,
    answers: Vec<Answer<R::Move>>,
}

impl<R: ArenaGame> Referee for LegState<R> {
    fn step(&self) -> Step {
        self.step
    }

    fn start(&mut self, hooks: Hooks) {
        let index = self.awaited();
        self.players[index].hooks = hooks;
        self.go_on_after_start(index);
    }

    fn ask(&mut self, request: &mut Vec<u8>) -> usize {
        let index = self.awaited();
        let player_state = &mut self.players[index];
        std::mem::swap(&mut self.asked, &mut player_state.queue);
        player_state.hooks.group(&self.asked, &mut self.grouped);
        if let Some((table, _)) = self.watched {
            self.note_watched_calls(index, table, request);
        }
        self.prefetch(&self.asked);
        for &question in as_sent(&self.asked, &self.grouped) {
            let table = &mut self.tables[usize::from(question.table)];
            table.write_question(table.seats[index], question, request);
        }
        self.asked.len()
    }

    fn take_reply(&mut self, reply: &[u8]) -> Result<(), Failure> {
        let (index, sent) = (self.awaited(), as_sent(&self.asked, &self.grouped));
        read_reply(reply, sent, &mut self.answers).ok_or_else(Failure::garbled)?;
        if let Some(last @ Answer::Fault(kind, text)) = self.answers.last()
            && last.ends_reply()
        {
            let (message, question) = (text.to_string(), Some(self.answers.len() - 1));
            return Err(Failure { kind: *kind, message, question });
        }
        let (mut asked, mut answers) = (take(&mut self.asked), take(&mut self.answers));
        // Play goes on in the order asked, so others cannot tell that a bot uses batches.
        if !self.grouped.is_empty() {
            self.players[index].hooks.ungroup(&asked, &mut answers);
        }
        self.prefetch(&asked);
        for (question, answer) in asked.drain(..).zip(answers.drain(..)) {
            self.take_answer(index, question, answer);
        }
        (self.asked, self.answers) = (asked, answers);
        self.pass_turn(index);
        Ok(())
    }

    fn fail(&mut self, Failure { kind, message, question }: Failure) {
        let (index, asked) = (self.awaited(), take(&mut self.asked));
        let (hooks, grouped) = (self.players[index].hooks, take(&mut self.grouped));
        let question = question.and_then(|place| as_sent(&asked, &grouped).get(place).copied());
        // No one question of a batch is to blame.
        let question = question.filter(|question| !hooks.batches(question.prompt));
        asked.iter().for_each(|lost| self.tables[usize::from(lost.table)].open -= 1);
        let mut at_table = question.map(|question| usize::from(question.table));
        for (number, table) in
            self.tables.iter_mut().enumerate().filter(|(_, table)| !table.is_done)
        {
            if table.note_forfeit(table.seats[index], kind) {
                at_table = at_table.or(Some(number));
            }
        }
        self.count_fault(index, kind, message, at_table, question);
        self.players[index].failures += 1;
        self.step = Step::Start(index);
        if self.players[index].failures == MAX_FAILURES {
            self.players[index].retired = Some(kind);
            self.go_on_after_start(index);
        }
    }

    fn tables(&self) -> usize {
        self.tables.len()
    }

    fn games(&self) -> u64 {
        self.result.players[0].places.iter().sum()
    }

    fn recorded_bytes(&self) -> usize {
        self.recorded_bytes
    }

    fn take_recordings(&mut self) -> Vec<Recording> {
        self.recorded_bytes = 0;
        self.result.recordings.sort_by_key(|recording| (recording.table, recording.game));
        take(&mut self.result.recordings)
    }

    fn finish(mut self: Box<Self>) -> LegResult {
        for (player, counted) in self.result.players.iter_mut().enumerate() {
            counted.profile = self.counts.profiles[player];
            counted.losses = self.counts.losses_of::<R>(player);
        }
        LegResult { recordings: self.take_recordings(), ..self.result }
    }
}

fn as_sent<'a>(asked: &'a [Header], grouped: &'a [Header]) -> &'a [Header] {
    if grouped.is_empty() { asked } else { grouped }
}

impl<R: ArenaGame> LegState<R> {
    fn new(Leg { rules, tables, record, until_fault, watched }: Leg<R::Rules>) -> LegState<R> {
        let result = LegResult {
            winners: vec![Vec::new(); tables.len()],
            players: vec![PlayerResult::default(); R::seats(rules)],
            ..LegResult::default()
        };
        LegState {
            step: Step::Start(0),
            has_begun: false,
            rules,
            until_fault,
            watched,
            samples: Sample::spread(&Vec::from_iter(tables.iter().map(|plan| plan.games)), record),
            recorded_bytes: 0,
            tables: tables.into_iter().map(|plan| Table::new(rules, plan)).collect(),
            players: (0..R::seats(rules)).map(|_| PlayerState::default()).collect(),
            result,
            counts: PlayCounts::default(),
            asked: Vec::new(),
            grouped: Vec::new(),
            answers: Vec::new(),
        }
    }

    fn awaited(&self) -> usize {
        match self.step {
            Step::Start(index) | Step::Ask(index) => index,
            Step::Done => unreachable!("a leg that has ended is told of no player"),
        }
    }

    fn go_on_after_start(&mut self, index: usize) {
        if !self.has_begun && index + 1 < self.players.len() {
            self.step = Step::Start(index + 1);
            return;
        }
        let had_begun = std::mem::replace(&mut self.has_begun, true);
        (0..self.tables.len()).for_each(|table| self.advance(table, had_begun));
        self.pass_turn(index);
    }

    /// Turns to the first player after this one that has questions waiting.
    fn pass_turn(&mut self, index: usize) {
        let has_questions = |&next: &usize| !self.players[next].queue.is_empty();
        let has_seen_enough = || {
            self.watched
                .is_some_and(|(table, game)| self.result.winners[table].len() > game as usize)
        };
        let next_round = || (0..=index).find(has_questions).filter(|_| !has_seen_enough());
        let next = (index + 1..self.players.len()).find(has_questions).or_else(next_round);
        let must_stop = self.until_fault && !self.result.faults.is_empty();
        self.step = next.filter(|_| !must_stop).map_or(Step::Done, Step::Ask);
    }

    /// Fetches these tables into the cache in a tight loop, where their misses overlap.
    fn prefetch(&self, questions: &[Header]) {
        for question in questions {
            let table = &self.tables[usize::from(question.table)];
            black_box((table.open, table.record.len(), table.game.live()));
        }
    }

    fn is_watched(&self, table: usize) -> bool {
        self.watched == Some((table, self.tables[table].game_number))
    }

    /// Tells a player whether the watched game is in progress, and lists its questions in that.
    #[cold]
    fn note_watched_calls(&mut self, index: usize, number: usize, request: &mut Vec<u8>) {
        let (table, is_watched) = (&self.tables[number], self.is_watched(number));
        Header { prompt: Prompt::Watch, table: number as u8 }.write(request);
        is_watched.write(request);
        let sent = as_sent(&self.asked, &self.grouped);
        let calls = sent.iter().filter(|asked| is_watched && usize::from(asked.table) == number);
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
}
