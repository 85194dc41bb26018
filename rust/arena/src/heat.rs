//! Many legs at once, through one process for each bot.

use std::collections::VecDeque;
use std::mem::take;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::protocol::{PLAY, longest_reply, read_part, write_part};
use crate::wire::read;
use crate::{ChannelError, Failure, Hooks, Referee, Step};

/// With more tables in play, decisions cost more in cache misses than they save in messages.
const MOST_TABLES: usize = 512;

/// Messages that hold so many questions or take so long, on average, gain little from more legs.
const WIDE_ENOUGH: u64 = 64;
const LONG_ENOUGH: Duration = Duration::from_micros(150);

/// The bytes of recordings that a leg holds before they are to be taken.
const SPILL_ABOVE: usize = 4 << 20;

/// The way to a bot's code.
pub trait Link {
    /// What can stop a heat through no fault of a bot.
    type Error;

    /// Begins to send a message.
    fn post(&mut self, message: &[u8]) -> Result<(), Self::Error>;

    /// The answer to it, which has at most `longest` bytes. `None` if it has not come in a tick.
    fn step(&mut self, longest: usize) -> Result<Option<&[u8]>, ChannelError>;
}

/// What has been asked of a worker, in all or for one leg.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// The questions that it has answered.
    pub answered: u64,
    /// The time that it was waited for.
    pub seconds: f64,
}

/// A bot's process as the referee knows it. It can serve one heat after another.
pub struct Worker<L> {
    /// The way to it.
    pub link: L,
    /// The questions of the message that it has yet to answer.
    pub pending: u64,
    /// Over all its legs.
    pub total: Usage,
    /// By slot. A message's time is shared out among its legs as the worker says that it went.
    pub by_slot: Vec<Usage>,
}

/// Both a heat and the process's owner hold one.
pub type SharedWorker<L> = Arc<Mutex<Worker<L>>>;

impl<L> Worker<L> {
    /// One that has been asked nothing.
    pub fn shared(link: L) -> SharedWorker<L> {
        let worker = Worker { link, pending: 0, total: Usage::default(), by_slot: Vec::new() };
        Arc::new(Mutex::new(worker))
    }
}

/// Locks a mutex, even one that a panic has passed through.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Why [`Heat::run`] has returned. Legs are numbered as [`Heat::add`] gave them.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum Event {
    /// It would be faster with more legs, or it has none.
    Room,
    /// A tick has passed. Perhaps it is waiting for the worker of this leg and player.
    Tick { awaited: Option<(usize, usize)> },
    /// The worker of this leg and player has failed, or has hung up if there is no `failure`.
    /// Each leg in its message must be [failed](Heat::fail) or [removed](Heat::remove).
    Failed { leg: usize, player: usize, failure: Option<Failure> },
    /// The leg's recordings are to be taken.
    Spill { leg: usize },
    /// The leg is to be removed.
    Ended { leg: usize },
}

struct HeatLeg {
    referee: Box<dyn Referee>,
    /// By player, its place in `workers` and its slot in that worker.
    places: [Option<(u16, u8)>; bscore_core::Seat::COUNT],
    /// Its share of the referee's own time.
    seconds: f64,
}

struct HeatWorker<L> {
    worker: SharedWorker<L>,
    name: Vec<u8>,
    /// The players that it serves.
    players: usize,
    /// The legs that are waiting for it.
    waiting: Vec<usize>,
}

/// One leg's part of a message.
struct Request {
    leg: usize,
    player: usize,
    slot: u8,
    questions: usize,
    nanoseconds: u32,
}

/// The messages since the first worker's turn.
#[derive(Default)]
struct Round {
    messages: u32,
    questions: u64,
    time: Duration,
}

impl Round {
    fn is_light(&self) -> bool {
        self.time <= self.messages * LONG_ENOUGH
            && self.questions <= u64::from(self.messages) * WIDE_ENOUGH
    }
}

/// Legs in play on one thread. One worker works at a time, so a heat keeps one core busy.
pub struct Heat<L> {
    legs: Vec<Option<HeatLeg>>,
    tables: usize,
    workers: Vec<Option<HeatWorker<L>>>,
    /// The places in `workers` by name. A line-up is in that order too, so in one round of the
    /// workers each leg hears from all its players.
    order: Vec<usize>,
    turn: usize,
    round: Round,
    /// The worker that has not yet answered `requests`, and how long it has had.
    awaited: Option<usize>,
    waited: Duration,
    requests: Vec<Request>,
    message: Vec<u8>,
    events: VecDeque<Event>,
    tick: Duration,
    /// None from a tick until the next run, so that the time that a tick takes is not counted.
    last_tick: Option<Instant>,
}

impl<L: Link> Heat<L> {
    /// A heat with no legs.
    pub fn new(tick: Duration) -> Heat<L> {
        Heat {
            legs: Vec::new(),
            tables: 0,
            workers: Vec::new(),
            order: Vec::new(),
            turn: 0,
            round: Default::default(),
            awaited: None,
            waited: Duration::ZERO,
            requests: Vec::new(),
            message: Vec::new(),
            events: VecDeque::new(),
            // A stream's timeout can fall a little short of the tick.
            tick: tick - tick / 8,
            last_tick: None,
        }
    }

    /// Adds a leg, and returns its number. Its players are then to be started.
    pub fn add(&mut self, referee: Box<dyn Referee>) -> usize {
        self.tables += referee.tables();
        insert(&mut self.legs, HeatLeg { referee, places: Default::default(), seconds: 0.0 })
    }

    /// The referee of a leg.
    pub fn referee(&mut self, leg: usize) -> &mut dyn Referee {
        self.leg(leg).referee.as_mut()
    }

    /// The finished games of all its legs.
    pub fn games(&self) -> u64 {
        self.legs.iter().flatten().map(|leg| leg.referee.games()).sum()
    }

    /// The player that a leg is waiting to [start](Step::Start) is ready in a worker's `slot`.
    pub fn start(
        &mut self,
        leg: usize,
        worker: &SharedWorker<L>,
        name: &[u8],
        slot: u8,
        hooks: Hooks,
    ) {
        let Step::Start(player) = self.referee(leg).step() else { return };
        let is_it = |known: &Option<HeatWorker<L>>| {
            known.as_ref().is_some_and(|known| Arc::ptr_eq(&known.worker, worker))
        };
        let place = self.workers.iter().position(is_it).unwrap_or_else(|| self.join(worker, name));
        self.worker(place).players += 1;
        let by_slot = &mut lock(worker).by_slot;
        by_slot.resize(by_slot.len().max(usize::from(slot) + 1), Usage::default());
        by_slot[usize::from(slot)] = Usage::default();
        self.leg(leg).places[player] = Some((place as u16, slot));
        self.referee(leg).start(hooks);
        self.route(leg);
    }

    /// The player that a leg was waiting for has failed, and the leg goes on without its worker.
    pub fn fail(&mut self, leg: usize, failure: Failure) {
        if let Step::Start(player) | Step::Ask(player) = self.referee(leg).step() {
            let place = self.leg(leg).places[player].take();
            place.into_iter().for_each(|(place, _)| self.leave(place.into(), leg));
            self.referee(leg).fail(failure);
            self.route(leg);
        }
    }

    /// Takes a leg out, ended or not. Also returns its share of the referee's own seconds.
    pub fn remove(&mut self, leg: usize) -> (Box<dyn Referee>, f64) {
        let HeatLeg { referee, places, seconds } = self.legs[leg].take().expect("it is in play");
        self.tables -= referee.tables();
        places.into_iter().flatten().for_each(|(place, _)| self.leave(place.into(), leg));
        self.events.retain(|event| {
            !matches!(event, Event::Spill { leg: its } | Event::Ended { leg: its } if *its == leg)
        });
        (referee, seconds)
    }

    /// Plays until something needs the caller. Legs may be changed after any event but a tick.
    pub fn run(&mut self, wants_legs: bool) -> Result<Event, L::Error> {
        let mut clock = Instant::now();
        let tick_at = *self.last_tick.get_or_insert(clock) + self.tick;
        loop {
            let place = match self.awaited {
                Some(place) => place,
                None => {
                    if let Some(event) = self.events.pop_front() {
                        return Ok(event);
                    }
                    if clock >= tick_at {
                        self.last_tick = None;
                        return Ok(Event::Tick { awaited: None });
                    }
                    let Some(place) = self.next_worker() else {
                        let has_room =
                            take(&mut self.round).is_light() && self.tables < MOST_TABLES;
                        if self.order.is_empty() || wants_legs && has_room {
                            return Ok(Event::Room);
                        }
                        continue;
                    };
                    self.send(place, &mut clock)?;
                    place
                }
            };
            if let Err(failed) = self.receive(place, &mut clock) {
                self.awaited = None;
                return Ok(failed);
            }
            if self.awaited.is_some() && clock >= tick_at {
                self.last_tick = None;
                let Request { leg, player, .. } = self.requests[0];
                return Ok(Event::Tick { awaited: Some((leg, player)) });
            }
        }
    }

    /// The next worker of this round that has legs waiting.
    fn next_worker(&mut self) -> Option<usize> {
        while let Some(&place) = self.order.get(self.turn) {
            self.turn += 1;
            if !self.worker(place).waiting.is_empty() {
                return Some(place);
            }
        }
        self.turn = 0;
        None
    }

    /// `clock` is moved on to the present, here and in `receive`.
    fn send(&mut self, place: usize, clock: &mut Instant) -> Result<(), L::Error> {
        let Heat { legs, workers, requests, message, .. } = self;
        let HeatWorker { worker, waiting, .. } = workers[place].as_mut().expect("it has joined");
        message.clear();
        message.push(PLAY);
        requests.clear();
        for leg in waiting.drain(..) {
            let HeatLeg { referee, places, .. } = legs[leg].as_mut().expect("it is in play");
            let Step::Ask(player) = referee.step() else { unreachable!("it is waiting") };
            let (_, slot) = places[player].expect("it has started");
            message.push(slot);
            let questions = write_part(message, |request| referee.ask(request));
            requests.push(Request { leg, player, slot, questions, nanoseconds: 0 });
        }
        // The time since the last answer was the referee's. Over many messages, this is fair.
        let own = lap(clock).as_secs_f64();
        legs[requests[requests.len() / 2].leg].iter_mut().for_each(|leg| leg.seconds += own);
        let mut worker = lock(worker);
        worker.pending = requests.iter().map(|request| request.questions as u64).sum();
        (self.awaited, self.waited) = (Some(place), Duration::ZERO);
        self.round.messages += 1;
        self.round.questions += worker.pending;
        worker.link.post(message)
    }

    fn receive(&mut self, place: usize, clock: &mut Instant) -> Result<(), Event> {
        let shared = self.worker(place).worker.clone();
        let Worker { link, pending, total, by_slot } = &mut *lock(&shared);
        let Request { leg, player, .. } = self.requests[0];
        let failed = |failure| Event::Failed { leg, player, failure };
        let garbled = || failed(Some(Failure::garbled()));
        let longest = self.requests.len() * longest_reply(*pending as usize);
        let step = link.step(longest);
        let waited = lap(clock);
        total.seconds += waited.as_secs_f64();
        (self.round.time, self.waited) = (self.round.time + waited, self.waited + waited);
        let mut replies = match step {
            Ok(Some(replies)) => replies,
            Ok(None) => return Ok(()),
            Err(ChannelError::Closed) => return Err(failed(None)),
            Err(ChannelError::Garbled) => return Err(garbled()),
        };
        let mut claimed = 0.0;
        for number in 0..self.requests.len() {
            let reply = read_part(&mut replies).ok_or_else(garbled)?;
            let nanoseconds = read::<u32>(&mut replies).ok_or_else(garbled)?.max(1);
            if number + 1 == self.requests.len() && !replies.is_empty() {
                return Err(garbled());
            }
            let leg = self.requests[number].leg;
            self.referee(leg).take_reply(reply).map_err(|failure| failed(Some(failure)))?;
            self.route(leg);
            self.requests[number].nanoseconds = nanoseconds;
            claimed += f64::from(nanoseconds);
        }
        let rate = self.waited.as_secs_f64() / claimed;
        for request in &self.requests {
            let usage = &mut by_slot[usize::from(request.slot)];
            usage.answered += request.questions as u64;
            usage.seconds += rate * f64::from(request.nanoseconds);
        }
        total.answered += take(pending);
        self.awaited = None;
        Ok(())
    }

    /// Has a leg wait for whatever is next.
    #[inline]
    fn route(&mut self, leg: usize) {
        let HeatLeg { referee, places, .. } = self.legs[leg].as_ref().expect("it is in play");
        match referee.step() {
            Step::Ask(player) => {
                let (place, _) = places[player].expect("it has started");
                if referee.recorded_bytes() > SPILL_ABOVE {
                    self.events.push_back(Event::Spill { leg });
                }
                self.worker(place.into()).waiting.push(leg);
            }
            Step::Done => self.events.push_back(Event::Ended { leg }),
            Step::Start(_) => {}
        }
    }

    fn join(&mut self, worker: &SharedWorker<L>, name: &[u8]) -> usize {
        let (worker, name) = (worker.clone(), name.to_owned());
        let is_before =
            |&other: &usize| self.workers[other].as_ref().is_some_and(|other| other.name <= name);
        let rank = self.order.partition_point(is_before);
        let place =
            insert(&mut self.workers, HeatWorker { worker, name, players: 0, waiting: Vec::new() });
        self.order.insert(rank, place);
        place
    }

    fn leave(&mut self, place: usize, leg: usize) {
        let worker = self.worker(place);
        worker.waiting.retain(|&waiting| waiting != leg);
        worker.players -= 1;
        if worker.players == 0 {
            self.workers[place] = None;
            self.order.retain(|&other| other != place);
        }
    }

    #[inline]
    fn leg(&mut self, leg: usize) -> &mut HeatLeg {
        self.legs[leg].as_mut().expect("it is in play")
    }

    #[inline]
    fn worker(&mut self, place: usize) -> &mut HeatWorker<L> {
        self.workers[place].as_mut().expect("it has joined")
    }
}

/// Puts a value in the first free place, and returns that.
fn insert<T>(places: &mut Vec<Option<T>>, value: T) -> usize {
    let place = places.iter().position(Option::is_none).unwrap_or(places.len());
    places.resize_with(places.len().max(place + 1), || None);
    places[place] = Some(value);
    place
}

/// The time since `clock`, which is moved on to now.
fn lap(clock: &mut Instant) -> Duration {
    let before = std::mem::replace(clock, Instant::now());
    *clock - before
}
