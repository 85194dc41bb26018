use std::hint::black_box;
use std::mem::take;
use std::sync::atomic::{AtomicU64, Ordering};

use bscore_core::{Outcome, Seats};

use crate::profile::Counts;
use crate::protocol::{Answer, Header, MAX_TABLES, Prompt, read_reply};
use crate::sample::Sample;
use crate::table::Table;
use crate::wire::Wire;
use crate::{
    Break, Failure, Fault, FaultKind, Hooks, Player, Recording, Referee, Report, TablePlan, Tally,
    WatchedCall,
};

/// A bot whose process fails this often forfeits the rest of the leg.
const STRIKES: usize = 3;

/// The faults of each bot that are described and recorded, beyond being counted.
const FAULTS_KEPT: u64 = 5;

/// The bytes of recordings that are held before they are spilt.
const SPILL_ABOVE: usize = 4 << 20;

/// Takes recordings off the referee's hands while a leg is still in play.
pub type Spill<'a, E> = &'a mut dyn FnMut(Vec<Recording>) -> Result<(), E>;

/// The tables of one line-up that are played together.
#[derive(Clone, Debug)]
pub struct Leg<Rules> {
    rules: Rules,
    tables: Vec<TablePlan>,
    record: u64,
    /// Whether play stops at the first fault, and leaves the report unfinished.
    pub until_fault: bool,
    watched: Option<(usize, u32)>,
}

impl<Rules: Copy> Leg<Rules> {
    /// A leg that records `record` of its games; `None` unless every table seats each player once.
    pub fn new<R>(rules: Rules, tables: Vec<TablePlan>, record: u64) -> Option<Self>
    where
        R: Referee<Rules = Rules>,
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
pub fn play<R: Referee, P: Player + ?Sized>(
    leg: Leg<R::Rules>,
    players: &mut [Box<P>],
    games_played: &AtomicU64,
    mut spill: Option<Spill<'_, P::Error>>,
) -> Result<Report, P::Error> {
    let until_fault = leg.until_fault;
    let mut hall = Hall::<R>::new(leg);
    for (index, player) in players.iter_mut().enumerate() {
        hall.start(index, player.as_mut())?;
    }
    (0..hall.tables.len()).for_each(|table| hall.advance(table, false));
    while hall.entries.iter().any(|entry| !entry.queue.is_empty()) {
        for (index, player) in players.iter_mut().enumerate() {
            hall.visit(index, player.as_mut())?;
            if until_fault && !hall.report.faults.is_empty() {
                return Ok(hall.finish());
            }
        }
        games_played.store(hall.report.tallies[0].places.iter().sum(), Ordering::Relaxed);
        if let Some(spill) = spill.as_mut().filter(|_| hall.recorded_bytes > SPILL_ABOVE) {
            spill(hall.take_recordings())?;
        }
        if hall.watched.is_some_and(|(table, _)| hall.tables[table].is_done) {
            break;
        }
    }
    Ok(hall.finish())
}

/// A player's standing in the leg.
#[derive(Default)]
struct Entry {
    hooks: Hooks,
    /// The questions that are waiting for it.
    queue: Vec<Header>,
    strikes: usize,
    /// The fault that put it out of the leg.
    retired: Option<FaultKind>,
}

/// All the tables of a leg, in play.
struct Hall<R: Referee> {
    rules: R::Rules,
    watched: Option<(usize, u32)>,
    /// By table.
    samples: Vec<Sample>,
    recorded_bytes: usize,
    tables: Vec<Table<R>>,
    entries: Vec<Entry>,
    report: Report,
    counts: Counts,
    // Buffers that each visit reuses.
    asked: Vec<Header>,
    grouped: Vec<Header>,
    request: Vec<u8>,
    answers: Vec<Answer<R::Move>>,
}

impl<R: Referee> Hall<R> {
    fn new(Leg { rules, tables, record, watched, .. }: Leg<R::Rules>) -> Hall<R> {
        let report = Report {
            winners: vec![Vec::new(); tables.len()],
            tallies: vec![Tally::default(); R::seats(rules)],
            ..Report::default()
        };
        Hall {
            rules,
            watched,
            samples: Sample::spread(&Vec::from_iter(tables.iter().map(|plan| plan.games)), record),
            recorded_bytes: 0,
            tables: tables.into_iter().map(|plan| Table::new(rules, plan)).collect(),
            entries: (0..R::seats(rules)).map(|_| Entry::default()).collect(),
            report,
            counts: Counts::default(),
            asked: Vec::new(),
            grouped: Vec::new(),
            request: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// Starts a player, as often as it takes or its strikes allow.
    fn start<P: Player + ?Sized>(&mut self, index: usize, player: &mut P) -> Result<(), P::Error> {
        while self.entries[index].retired.is_none() {
            match player.start() {
                Ok(hooks) => {
                    self.entries[index].hooks = hooks;
                    break;
                }
                Err(Break::Aborted(error)) => return Err(error),
                Err(Break::Failed(failure)) => self.strike(index, player, failure, None)?,
            }
        }
        Ok(())
    }

    /// Puts all of a player's pending questions to it, and plays on wherever that completes a step.
    fn visit<P: Player + ?Sized>(&mut self, index: usize, player: &mut P) -> Result<(), P::Error> {
        if self.entries[index].queue.is_empty() {
            return Ok(());
        }
        let (mut asked, mut grouped) = (take(&mut self.asked), take(&mut self.grouped));
        let (mut answers, hooks) = (take(&mut self.answers), self.entries[index].hooks);
        asked.clear();
        std::mem::swap(&mut asked, &mut self.entries[index].queue);
        let sent = hooks.group(&asked, &mut grouped);
        match self.ask(index, player, sent, &mut answers) {
            Ok(()) => {
                // Play goes on in the order asked, so others cannot tell that a bot uses batches.
                hooks.ungroup(&asked, &mut answers);
                self.warm(&asked);
                for (&question, answer) in asked.iter().zip(answers.drain(..)) {
                    self.take_answer(index, question, answer);
                }
            }
            Err(Break::Aborted(error)) => return Err(error),
            Err(Break::Failed(failure)) => {
                let question = failure.question.and_then(|place| sent.get(place).copied());
                // No one question of a batch is to blame.
                let question = question.filter(|question| !hooks.batches(question.prompt));
                asked.iter().for_each(|lost| self.tables[usize::from(lost.table)].open -= 1);
                self.strike(index, player, failure, question)?;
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
    fn warm(&self, questions: &[Header]) {
        for question in questions {
            let table = &self.tables[usize::from(question.table)];
            black_box((table.open, table.journal.record.len(), table.game.live()));
        }
    }

    fn ask<P: Player + ?Sized>(
        &mut self,
        index: usize,
        player: &mut P,
        asked: &[Header],
        answers: &mut Vec<Answer<R::Move>>,
    ) -> Result<(), Break<P::Error>> {
        self.request.clear();
        if let Some((table, _)) = self.watched {
            self.note_watched_calls(index, table, asked);
        }
        self.warm(asked);
        for &question in asked {
            let table = &mut self.tables[usize::from(question.table)];
            table.write_question(table.seats[index], question, &mut self.request);
        }
        let reply = player.exchange(&self.request, asked.len())?;
        read_reply(reply, asked, answers).ok_or_else(|| Break::Failed(Failure::garbled()))?;
        match answers.last() {
            Some(last @ Answer::Fault(kind, text)) if last.ends_reply() => {
                let (message, question) = (text.to_string(), Some(answers.len() - 1));
                Err(Break::Failed(Failure { kind: *kind, message, question }))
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
        self.report.tallies[index].watched_calls.extend(calls.map(|asked| WatchedCall {
            seat: table.seats[index],
            hook: self.entries[index].hooks.name(asked.prompt),
            recorded: table.journal.record.len(),
        }));
    }

    #[inline]
    fn take_answer(&mut self, index: usize, question: Header, answer: Answer<R::Move>) {
        let table = &mut self.tables[usize::from(question.table)];
        let seat = table.seats[index];
        table.open -= 1;
        self.report.tallies[index].decisions += u64::from(question.prompt != Prompt::Observe);
        let fault = match answer {
            // `observe` has already failed in this step.
            _ if table.is_leaving(seat) => None,
            Answer::Pass => None,
            Answer::Call => {
                table.note_call(seat);
                None
            }
            Answer::Move(answer) => {
                table.note_move(answer);
                let objection = table.game.objection(answer);
                objection.map(|why| (FaultKind::Illegal, format!("answered {answer}: {why}")))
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
            "" => self.report.tallies[index].faults[kind as usize] += 1,
            _ => self.count_fault(index, kind, text.to_owned(), Some(number), None),
        }
        self.advance(number, true);
    }

    /// Ends a failed player's process, at the cost of all its games in progress.
    fn strike<P: Player + ?Sized>(
        &mut self,
        index: usize,
        player: &mut P,
        Failure { kind, message, .. }: Failure,
        question: Option<Header>,
    ) -> Result<(), P::Error> {
        let mut scene = question.map(|question| usize::from(question.table));
        for (number, table) in
            self.tables.iter_mut().enumerate().filter(|(_, table)| !table.is_done)
        {
            if table.note_forfeit(table.seats[index], kind) {
                scene = scene.or(Some(number));
            }
        }
        self.count_fault(index, kind, message, scene, question);
        let entry = &mut self.entries[index];
        entry.strikes += 1;
        entry.retired = (entry.strikes == STRIKES).then_some(kind);
        player.stop()
    }

    #[cold]
    fn count_fault(
        &mut self,
        player: usize,
        kind: FaultKind,
        message: String,
        scene: Option<usize>,
        question: Option<Header>,
    ) {
        let counts = &mut self.report.tallies[player].faults;
        counts[kind as usize] += 1;
        // Faults that end the process are few, and each is worth describing.
        let ends_process = !matches!(kind, FaultKind::Error | FaultKind::Illegal);
        let is_early = counts.iter().sum::<u64>() <= FAULTS_KEPT;
        if !(is_early || ends_process || scene.is_some_and(|table| self.is_watched(table))) {
            return;
        }
        let mut fault =
            Fault { player, kind, message, game: None, question: None, legal_moves: None };
        if let Some(number) = scene {
            let table = &mut self.tables[number];
            table.keep = true;
            fault.game = Some((number, table.game_number));
            let (hooks, seat) = (self.entries[player].hooks, table.seats[player]);
            fault.question =
                question.map(|asked| (hooks.name(asked.prompt), table.restate(seat, asked)));
            let was_to_move = question.is_some_and(|question| question.prompt == Prompt::Act);
            fault.legal_moves = was_to_move.then(|| table.game.legal_moves());
        }
        self.report.faults.push(fault);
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
                let entry = &mut self.entries[usize::from(table.players[seat])];
                if entry.hooks.has(prompt) {
                    entry.queue.push(Header { prompt, table: number as u8 });
                    table.open += 1;
                }
            }
        };
        put(table, table.witnesses, Prompt::Observe);
        put(table, table.game.turn().map_or(Seats::NONE, Seats::from), Prompt::Act);
        put(table, table.game.challengers(), Prompt::Challenge);
    }

    #[inline(never)]
    fn close_game(&mut self, number: usize, outcome: Outcome) {
        let (is_watched, report) = (self.is_watched(number), &mut self.report);
        let table = &mut self.tables[number];
        let winner = outcome.winner();
        report.winners[number].push(winner.map(|seat| table.players[seat]));
        report.capped += u64::from(table.game.capped());
        for (tally, &seat) in report.tallies.iter_mut().zip(&table.seats) {
            tally.places[table.place(seat) - 1] += 1;
            tally.forfeits += u64::from(table.journal.forfeits[seat].is_some());
        }
        let game = table.game_number;
        if table.keep || is_watched || self.samples[number].contains(game) {
            let mut record = table.journal.record.clone();
            winner.write(&mut record);
            self.recorded_bytes += record.len() + size_of::<Recording>();
            report.recordings.push(Recording { table: number, game, record });
        }
        if table.next_game(self.rules) {
            for (entry, seat) in self.entries.iter().zip(table.seats) {
                if let Some(kind) = entry.retired {
                    table.note_forfeit(seat, kind);
                }
            }
        }
    }

    fn take_recordings(&mut self) -> Vec<Recording> {
        self.recorded_bytes = 0;
        self.report.recordings.sort_by_key(|recording| (recording.table, recording.game));
        take(&mut self.report.recordings)
    }

    fn finish(mut self) -> Report {
        for (player, tally) in self.report.tallies.iter_mut().enumerate() {
            (tally.profile, tally.losses) =
                (self.counts.profiles[player], self.counts.losses[player]);
        }
        Report { recordings: self.take_recordings(), ..self.report }
    }
}
