use bscore_core::{CardGame, Deck, Outcome, Random, Seat, Seed};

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
    dealer: Dealer<E>,
    reward: Reward,
    tables: Vec<EnvTable<E>>,
    reveals: Vec<(usize, RevealOf<E>)>,
    steps: u64,
}

#[derive(Clone)]
struct Dealer<E: Encoding> {
    rules: RulesOf<E>,
    seed: Seed,
}

#[derive(Clone)]
struct EnvTable<E: Encoding> {
    poll: Poll<E>,
    game: E::Game,
    game_number: u32,
    lots: Random,
}

impl<E: Encoding> Dealer<E> {
    fn deal(&self, table: usize, game_number: u32) -> EnvTable<E> {
        let stream = (table as u64) << 33 | u64::from(game_number) << 1;
        let mut cards = Random::new(self.seed, stream);
        let opener = Seat::from_index(cards.below(E::Game::seats(self.rules) as u32) as usize);
        let game = E::Game::start(self.rules, opener.unwrap_or_default(), Deck::from(cards));
        let poll = Poll::open(&game).expect("a new game is not over");
        EnvTable { poll, game, game_number, lots: Random::new(self.seed, stream | 1) }
    }
}

impl<E: Encoding> Tables<E> {
    /// Deals the first game at each of `count` tables. A random seat opens each game.
    pub fn new(rules: RulesOf<E>, count: usize, seed: Seed, reward: Reward) -> Tables<E> {
        let dealer = Dealer { rules, seed };
        let tables = (0..count).map(|table| dealer.deal(table, 0)).collect();
        Tables { dealer, reward, tables, reveals: Vec::new(), steps: 0 }
    }

    /// The rules in force.
    pub fn rules(&self) -> RulesOf<E> {
        self.dealer.rules
    }

    /// Abandons every game for its table's next.
    pub fn deal_again(&mut self) {
        self.reveals.clear();
        for (index, table) in self.tables.iter_mut().enumerate() {
            *table = self.dealer.deal(index, table.game_number.wrapping_add(1));
        }
    }

    /// The question that is waiting at each table.
    pub fn decisions(&self) -> impl ExactSizeIterator<Item = &Decision<E>> {
        self.tables.iter().map(|table| table.poll.decision())
    }

    /// A table's game, the number of games before it, and the seat that is asked.
    pub fn table(&self, index: usize) -> Option<(&E::Game, u32, Seat)> {
        let table = self.tables.get(index)?;
        Some((&table.game, table.game_number, table.poll.decision().seat()))
    }

    /// A seed for chance that is no part of the game, which is new after each step.
    pub fn spare_seed(&self, table: usize) -> Seed {
        // No game has a stream with the top bit set.
        let stream = 1 << 63 | table as u64;
        let mut random = Random::resume(self.dealer.seed, stream, 4 * u128::from(self.steps));
        Seed::from((0..4).fold(0, |seed, _| seed << 32 | u128::from(random.below(u32::MAX))))
    }

    /// The cards that the last step turned up, each with its table.
    pub fn reveals(&self) -> &[(usize, RevealOf<E>)] {
        &self.reveals
    }

    /// Takes an action at each table, and overwrites a row of rewards and a flag for each that
    /// says whether its game ended. If any action is forbidden, none is taken.
    pub fn step<T: From<bool>>(
        &mut self,
        actions: &[i64],
        rewards: &mut [f32],
        done: &mut [T],
    ) -> Result<(), ForbiddenAt> {
        let (count, seats) = (self.tables.len(), E::Game::seats(self.dealer.rules));
        assert_eq!([actions.len(), done.len(), rewards.len()], [count, count, count * seats]);
        for (table, (decision, &action)) in self.decisions().zip(actions).enumerate() {
            decision.check(action).map_err(|action| ForbiddenAt { table, action })?;
        }
        self.reveals.clear();
        self.steps += 1;
        rewards.fill(0.0);
        for (table, rewards) in rewards.chunks_exact_mut(seats).enumerate() {
            done[table] = self.step_table(table, actions[table], rewards).into();
        }
        Ok(())
    }

    #[inline]
    fn step_table(&mut self, index: usize, action: i64, rewards: &mut [f32]) -> bool {
        let table = &mut self.tables[index];
        if !table.poll.take(&table.game, action).expect("the action was checked") {
            return false;
        }
        let reveal = table.poll.close(&mut table.game, |callers| table.lots.below(callers));
        match self.reward {
            Reward::Game => reward_game(table.game.outcome(), rewards),
            Reward::Deal => E::reward_deal(&table.game, reveal.as_ref(), rewards),
        }
        self.reveals.extend(reveal.map(|reveal| (index, reveal)));
        let Some(poll) = Poll::open(&table.game) else {
            *table = self.dealer.deal(index, table.game_number.wrapping_add(1));
            return true;
        };
        table.poll = poll;
        false
    }
}

/// Writes each seat's reward if the game has been won.
pub(crate) fn reward_game(outcome: Option<Outcome>, rewards: &mut [f32]) {
    if let Some(Outcome::Won(winner)) = outcome {
        rewards.fill(-1.0 / (rewards.len() - 1) as f32);
        rewards[winner.index()] = 1.0;
    }
}
