use bscore_core::{CardGame, Deck, Outcome, Random, Seat, Seats, Seed};

use crate::encoding::{RevealOf, RulesOf};
use crate::{Decision, Encoding, Forbidden, Poll};

/// When the seats are rewarded. Either way, a step's rewards at a table add up to 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// When a game ends, the winner gets 1 and the others share -1. A draw gives 0.
    Game,
    /// When a deal ends, its loser gets -1 and the others who played it share 1.
    Deal,
}

/// An action that the mask of its table forbids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{action} of table {table}")]
pub struct ForbiddenAt {
    /// The first table at fault.
    pub table: usize,
    /// Its action.
    pub action: Forbidden,
}

/// Many tables that each take one action a step, and start a new game when one ends.
///
/// Each game has random streams of its own. So it is dealt the same however the earlier
/// ones went, and however many tables there are.
#[derive(Clone)]
pub struct Tables<E: Encoding> {
    /// The rules in force.
    pub rules: RulesOf<E>,
    /// The seed of every game.
    pub seed: Seed,
    /// When the seats are rewarded.
    pub reward: Reward,
    /// Each has a game in progress, between steps.
    pub tables: Vec<EnvTable<E>>,
    /// The cards that the last step turned up, each with its table.
    pub reveals: Vec<(usize, RevealOf<E>)>,
    /// The steps so far.
    pub steps: u64,
}

/// One table's game in progress.
#[derive(Clone)]
#[repr(C)] // In this order, what a step touches lies together.
pub struct EnvTable<E: Encoding> {
    /// The questions of its present step.
    pub poll: Poll<E>,
    /// The game.
    pub game: E::Game,
    /// The number of games before it.
    pub game_number: u32,
    /// Picks among several callers.
    pub lots: Random,
}

impl<E: Encoding> EnvTable<E> {
    fn deal(rules: RulesOf<E>, seed: Seed, table: usize, game_number: u32) -> EnvTable<E> {
        let stream = (table as u64) << 33 | u64::from(game_number) << 1;
        let mut cards = Random::new(seed, stream);
        let opener = Seat::from_index(cards.below(E::Game::seats(rules) as u32) as usize);
        let game = E::Game::start(rules, opener.unwrap_or_default(), Deck::from(cards));
        let poll = Poll::open(&game).expect("a new game is not over");
        EnvTable { poll, game, game_number, lots: Random::new(seed, stream | 1) }
    }

    /// Moves the game on once everyone has answered, and writes the rewards of that over zeros.
    /// Returns any cards that were turned up.
    #[inline(always)]
    pub fn close_poll(&mut self, reward: Reward, rewards: &mut [f32]) -> Option<RevealOf<E>> {
        let reveal = self.poll.close(&mut self.game, |callers| self.lots.below(callers));
        match reward {
            Reward::Game => reward_game(&self.game, rewards),
            Reward::Deal => E::reward_deal(&self.game, reveal.as_ref(), rewards),
        }
        reveal
    }

    /// Opens the next poll, once the last is closed. Says whether the game goes on.
    #[inline(always)]
    pub fn open_poll(&mut self) -> bool {
        Poll::open(&self.game).map(|poll| self.poll = poll).is_some()
    }
}

impl<E: Encoding> Tables<E> {
    /// Deals the first game at each of `count` tables. A random seat opens each game.
    pub fn new(rules: RulesOf<E>, count: usize, seed: Seed, reward: Reward) -> Tables<E> {
        let tables = (0..count).map(|table| EnvTable::deal(rules, seed, table, 0)).collect();
        Tables { rules, seed, reward, tables, reveals: Vec::new(), steps: 0 }
    }

    /// Abandons every game for its table's next.
    pub fn deal_again(&mut self) {
        self.reveals.clear();
        (0..self.tables.len()).for_each(|table| self.deal_next(table));
    }

    /// Starts a table's next game.
    #[inline(never)]
    pub fn deal_next(&mut self, table: usize) {
        let game_number = self.tables[table].game_number.wrapping_add(1);
        self.tables[table] = EnvTable::deal(self.rules, self.seed, table, game_number);
    }

    /// The question that is waiting at each table.
    pub fn decisions(&self) -> impl ExactSizeIterator<Item = &Decision<E>> {
        self.tables.iter().map(|table| table.poll.decision())
    }

    /// A seed for chance that is no part of the game, which is new after each step.
    pub fn spare_seed(&self, table: usize) -> Seed {
        // No game has a stream with the top bit set.
        let stream = 1 << 63 | table as u64;
        let mut random = Random::resume(self.seed, stream, 4 * u128::from(self.steps));
        Seed::from((0..4).fold(0, |seed, _| seed << 32 | u128::from(random.below(u32::MAX))))
    }

    /// Checks the action of each table that is `asked`.
    #[inline]
    pub fn check(&self, actions: &[i64], asked: impl Fn(usize) -> bool) -> Result<(), ForbiddenAt> {
        for (table, (decision, &action)) in self.decisions().zip(actions).enumerate() {
            if asked(table) {
                decision.check(action).map_err(|action| ForbiddenAt { table, action })?;
            }
        }
        Ok(())
    }

    /// Takes an action at each table, and overwrites a row of rewards and a flag for each that
    /// says whether its game ended. If any action is forbidden, none is taken.
    pub fn step(
        &mut self,
        actions: &[i64],
        rewards: &mut [f32],
        done: &mut [u8],
    ) -> Result<(), ForbiddenAt> {
        let (count, seats) = (self.tables.len(), E::Game::seats(self.rules));
        assert_eq!([actions.len(), done.len(), rewards.len()], [count, count, count * seats]);
        self.check(actions, |_| true)?;
        self.reveals.clear();
        self.steps += 1;
        rewards.fill(0.0);
        let rows = actions.iter().zip(rewards.chunks_exact_mut(seats)).zip(&mut *done);
        for ((index, table), ((&action, rewards), is_closed)) in
            self.tables.iter_mut().enumerate().zip(rows)
        {
            *is_closed =
                table.poll.take(&table.game, action).expect("the action was checked").into();
            if *is_closed == 1
                && let Some(reveal) = table.close_poll(self.reward, rewards)
            {
                self.reveals.push((index, reveal));
            }
        }
        // In a loop of its own, since a processor stalls on copying what it has just written.
        for (index, flag) in done.iter_mut().enumerate() {
            *flag = (*flag == 1 && !self.tables[index].open_poll()).into();
            if *flag == 1 {
                self.deal_next(index);
            }
        }
        Ok(())
    }
}

/// A seat's reward for the game; `None` while it is still playing.
#[inline]
pub fn game_reward<G: CardGame>(game: &G, seat: Seat) -> Option<f64> {
    match game.outcome().map(Outcome::winner) {
        None if game.live().contains(seat) => None,
        Some(None) => Some(0.0),
        Some(Some(winner)) if winner == seat => Some(1.0),
        _ => Some(-1.0 / (G::seats(game.rules()) - 1) as f64),
    }
}

/// Writes each seat's reward if the game is over.
#[inline]
pub(crate) fn reward_game<G: CardGame>(game: &G, rewards: &mut [f32]) {
    if game.outcome().is_some() {
        for (seat, reward) in Seats::first(rewards.len()).iter().zip(rewards) {
            *reward = game_reward(game, seat).unwrap_or_default() as f32;
        }
    }
}
