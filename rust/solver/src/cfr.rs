//! Counterfactual regret minimisation over one matchup, and the table that self-play leaves.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::ops::Range;

use bscore_core::{Bid, Cards, Deck, Random, Seed, exists};

use crate::abstraction::{
    ACTIONS, ActionRow, CALL, CLIMBS, Class, Holding, PER_BID, Position, RUNGS, Spot, TARGETS, add,
    column, in_reach, normalised, raise, sum,
};
use crate::strategy::{StrategyTable, packed_size};
use crate::style::STYLES;
use crate::{Matchup, Role};

/// Where closed actions lead: a slot past every position, whose value is never used.
const NOWHERE: u16 = 1023;
const SLOTS: usize = NOWHERE as usize + 1;

/// How much the learner counts each move that it would not make, so that every line is learnt.
const CURIOSITY: f32 = 0.1;

/// A turn that is reached less often than this is taken to end in a call.
const NEGLIGIBLE: f32 = 1e-5;

/// Departures from plain CFR, which make up for what the abstraction forgets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Regularisation {
    /// Moves that lose less than this share of a deal stay in the mix, which hides the hand.
    pub tolerance: f32,
    /// Charged for a bid that gets raised: it told the opponent more than a table can recall.
    pub leak: f32,
}

/// What has been learnt of one spot.
#[derive(Clone, Copy)]
pub struct Cell {
    /// The spot.
    pub spot: Spot,
    /// How much better each action would have done than the strategy did.
    pub regrets: ActionRow,
    /// The weight of the deals behind `regrets`.
    pub weight: f32,
    /// The sum of the strategies played so far, which is what converges.
    pub played: ActionRow,
}

/// A hand's ways on from a standing bid of one rank on the lowest rung.
#[derive(Clone, Copy)]
struct Transitions {
    class: Class,
    first_line: usize,
    leads_to: [u16; ACTIONS],
}

/// The deal being swept.
struct SweptDeal {
    hands: [Cards; 2],
    learner: Role,
    weight: f32,
}

/// A player facing a bid.
struct Turn {
    mover: Role,
    leads_to: [u16; ACTIONS],
    open: ActionRow,
    value_of_call: f32,
    visits: Range<usize>,
}

/// One of a turn's positions, which the deal can reach.
struct Visit {
    position: usize,
    cell: usize,
    strategy: ActionRow,
}

/// Improves a strategy for one matchup, a deal at a time.
pub struct Trainer<'a> {
    matchup: Matchup,
    regularisation: Regularisation,
    first_regrets: &'a dyn Fn(Role, Spot) -> ActionRow,
    /// A role that tells holdings apart by their outlines alone.
    pub coarse: Option<Role>,
    deck: Deck,
    dice: Random,
    /// For each rung, 1 for the actions that stay in reach.
    in_reach: [ActionRow; RUNGS],
    /// Where each class's lines start, and each line's cell; 0 for one not yet met.
    first_lines: Vec<u32>,
    lines: Vec<u32>,
    cells: Vec<Cell>,
    turns: Vec<Turn>,
    visits: Vec<Visit>,
    reach: [f32; SLOTS],
    /// The opener's chance of winning, from each position.
    values: [f32; SLOTS],
}

impl<'a> Trainer<'a> {
    /// A trainer whose spots start with `first_regrets`. A role that never learns plays those.
    pub fn new(
        matchup: Matchup,
        regularisation: Regularisation,
        seed: Seed,
        first_regrets: &'a dyn Fn(Role, Spot) -> ActionRow,
    ) -> Trainer<'a> {
        let stream = |purpose| Random::new(seed, 2 * matchup.index() as u64 + purpose);
        let reachable = |rung, action: usize| {
            action != CALL && in_reach(rung + (action - 1) / TARGETS, matchup.pool())
        };
        Trainer {
            matchup,
            regularisation,
            first_regrets,
            coarse: None,
            deck: Deck::from(stream(0)),
            dice: stream(1),
            in_reach: from_fn(|rung| from_fn(|action| f32::from(reachable(rung, action)))),
            first_lines: vec![0; Class::LIMIT],
            lines: vec![0],
            cells: Vec::new(),
            turns: Vec::new(),
            visits: Vec::new(),
            reach: [0.0; SLOTS],
            values: [0.0; SLOTS],
        }
    }

    /// Deals once, and adds `weight` times the learner's regrets. Returns its chance of the deal.
    pub fn sweep(&mut self, learner: Role, weight: f32) -> f32 {
        let deal = SweptDeal { hands: self.matchup.deal(&mut self.deck), learner, weight };
        self.ascend(&deal);
        self.descend(&deal);
        let value = self.values[Position::START.index()];
        if learner == Role::Opener { value } else { 1.0 - value }
    }

    /// Every spot met so far.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Carries reach up the ladder, and notes each turn that the deal comes to.
    fn ascend(&mut self, deal: &SweptDeal) {
        self.turns.clear();
        self.visits.clear();
        self.reach.fill(0.0);
        self.reach[Position::START.index()] = 1.0;
        let dice = Role::BOTH.map(|_| self.dice.below(1 << 16));
        let transitions = self.transitions(deal, Role::Opener, None, dice[0]);
        self.take_turn(deal, Role::Opener, None, &transitions);

        let mut known_transitions = [[None; Bid::RANKS]; 2];
        for bid in Bid::all().take(RUNGS * Bid::RANKS) {
            for mover in Role::BOTH {
                let (side, positions) = (mover as usize, Position::facing(bid, mover));
                if self.reach[positions.clone()].iter().sum::<f32>() < NEGLIGIBLE {
                    self.values[positions].fill(value_of_call(deal, mover, bid));
                    continue;
                }
                let transitions = known_transitions[side][column(bid)].get_or_insert_with(|| {
                    self.transitions(deal, mover, Bid::from_index(column(bid)), dice[side])
                });
                self.take_turn(deal, mover, Some(bid), transitions);
            }
        }
    }

    fn take_turn(
        &mut self,
        deal: &SweptDeal,
        mover: Role,
        standing: Option<Bid>,
        transitions: &Transitions,
    ) {
        let rung = standing.map_or(0, |bid| bid.rung().index());
        let shift = (rung * Bid::RANKS * PER_BID) as u16;
        let leads_to = transitions.leads_to.map(|position| (position + shift).min(NOWHERE));
        let mut open: ActionRow =
            from_fn(
                |a| if transitions.leads_to[a] == NOWHERE { 0.0 } else { self.in_reach[rung][a] },
            );
        let doubtful = standing.is_some_and(|bid| !exists(bid, deal.hands[mover as usize]));
        open[CALL] = f32::from(doubtful || sum(&open) == 0.0);

        let (first_visit, start) = (self.visits.len(), Position::START.index());
        let mut flow = [0.0; ACTIONS];
        for position in standing.map_or(start..start + 1, |bid| Position::facing(bid, mover)) {
            let reach = self.reach[position];
            if reach == 0.0 {
                continue;
            }
            let cell = self.cell(mover, transitions, Position(position as u16));
            let strategy = self.strategy(&self.cells[cell], &open);
            if mover == deal.learner {
                add(&mut flow, &open, reach * CURIOSITY);
            } else {
                add(&mut self.cells[cell].played, &strategy, reach * deal.weight * deal.weight);
            }
            add(&mut flow, &strategy, reach);
            self.visits.push(Visit { position, cell, strategy });
        }
        if sum(&flow) > flow[CALL] {
            for (next, flow) in leads_to.into_iter().zip(flow) {
                self.reach[usize::from(next) % SLOTS] += flow;
            }
        }
        let value_of_call = standing.map_or(0.0, |bid| value_of_call(deal, mover, bid));
        let visits = first_visit..self.visits.len();
        self.turns.push(Turn { mover, leads_to, open, value_of_call, visits });
    }

    /// Brings values down the ladder, and updates the learner's regrets.
    fn descend(&mut self, deal: &SweptDeal) {
        let sign = if deal.learner == Role::Opener { 1.0 } else { -1.0 };
        for turn in self.turns.iter().rev() {
            let mut outcomes = turn.leads_to.map(|next| self.values[usize::from(next) % SLOTS]);
            outcomes[CALL] = turn.value_of_call;
            for &Visit { position, cell, ref strategy } in &self.visits[turn.visits.clone()] {
                let mut value = sum(&from_fn(|a| strategy[a] * outcomes[a]));
                if turn.mover == deal.learner {
                    let (cell, weight) =
                        (&mut self.cells[cell], deal.weight * self.reach[position]);
                    let gains = from_fn(|a| turn.open[a] * (outcomes[a] - value));
                    add(&mut cell.regrets, &gains, sign * weight);
                    cell.weight += weight;
                } else {
                    value -= sign * self.regularisation.leak * (1.0 - strategy[CALL]);
                }
                self.values[position] = value;
            }
        }
    }

    /// Regret matching: each open action in proportion to its positive regret.
    fn strategy(&self, cell: &Cell, open: &ActionRow) -> ActionRow {
        let tolerated = self.regularisation.tolerance * cell.weight;
        let wanted: ActionRow = from_fn(|a| {
            let regret = cell.regrets[a] + tolerated;
            if regret > 0.0 { regret * open[a] } else { 0.0 }
        });
        normalised(if sum(&wanted) > f32::MIN_POSITIVE { &wanted } else { open })
    }

    /// `die`, below 2^16, settles which rank a target of several stands for in this deal.
    fn transitions(
        &mut self,
        deal: &SweptDeal,
        mover: Role,
        standing: Option<Bid>,
        die: u32,
    ) -> Transitions {
        let holding = Holding::new(deal.hands[mover as usize], standing, self.matchup.columns());
        let mut leads_to = [NOWHERE; ACTIONS];
        for (target, ranks) in holding.targets.into_iter().enumerate() {
            let (level, higher) = (pick(ranks & holding.above, die), pick(ranks, die));
            for climb in 0..CLIMBS {
                leads_to[raise(climb, target)] = (if climb == 0 { level } else { higher })
                    .and_then(|column| Bid::from_index(climb * Bid::RANKS + column))
                    .and_then(|bid| Position::new(standing, bid, mover.other()))
                    .map_or(NOWHERE, |position| position.0);
            }
        }
        let class =
            if self.coarse == Some(mover) { holding.class.outline() } else { holding.class };
        let first_line = &mut self.first_lines[class.0 as usize];
        if *first_line == 0 {
            *first_line = self.lines.len() as u32;
            self.lines.extend([0; Spot::LINES]);
        }
        Transitions { class, first_line: *first_line as usize, leads_to }
    }

    fn cell(&mut self, mover: Role, transitions: &Transitions, position: Position) -> usize {
        let number = &mut self.lines[transitions.first_line + position.line()];
        if *number == 0 {
            let spot = Spot::new(transitions.class, position);
            let regrets = (self.first_regrets)(mover, spot);
            self.cells.push(Cell { spot, regrets, weight: 0.0, played: [0.0; ACTIONS] });
            *number = self.cells.len() as u32;
        }
        *number as usize - 1
    }
}

/// 1 if the opener wins when `caller` calls the bid, else 0.
fn value_of_call(deal: &SweptDeal, caller: Role, bid: Bid) -> f32 {
    f32::from(exists(bid, deal.hands[0] | deal.hands[1]) == (caller == Role::Responder))
}

/// One of a set of columns, chosen by a die below 2^16.
fn pick(mut columns: u16, die: u32) -> Option<usize> {
    for _ in 0..(columns.count_ones() * die) >> 16 {
        columns &= columns - 1;
    }
    (columns != 0).then(|| columns.trailing_zeros() as usize)
}

/// The shipped regularisation: more resists a perfect opponent better, but a learning one worse.
const REGULARISATION: Regularisation = Regularisation { tolerance: 0.025, leak: 0.025 };

/// Leaves a fifth of a 3 MB file for the counters to the styles.
const TABLE_BYTES: usize = 76_000;

/// A spot that was played less than this, in deals of full weight, has learnt only noise.
const LEAST_PLAYED: f32 = 0.3;

/// The deals of each matchup and the seed that give the shipped strategy.
pub const SHIPPED: (u32, u128) = (120_000, 1);

/// The shipped tables for a matchup: the solution, then a counter to each style.
pub fn shipped_tables(matchup: Matchup, deals: u32, seed: Seed) -> Vec<StrategyTable> {
    let balanced = solve(matchup, deals, REGULARISATION, seed);
    let counters = STYLES.map(|style| style.counter(&balanced, matchup, deals / 16, seed));
    [balanced].into_iter().chain(counters).collect()
}

/// The average strategy of so many deals of self-play, in which later deals count for more.
pub fn solve(
    matchup: Matchup,
    deals: u32,
    regularisation: Regularisation,
    seed: Seed,
) -> StrategyTable {
    let mut trainer = Trainer::new(matchup, regularisation, seed, &|_, _| [0.0; ACTIONS]);
    for deal in 0..deals {
        trainer.sweep(Role::after(deal as usize), (deal + 1) as f32 / deals as f32);
    }
    compress(trainer.cells())
}

/// A row for each outline, and as many as fit of the spots that differ most from theirs.
fn compress(cells: &[Cell]) -> StrategyTable {
    let mut rows = BTreeMap::<Spot, ActionRow>::new();
    for cell in cells {
        add(rows.entry(cell.spot.outline()).or_default(), &cell.played, 1.0);
    }
    rows.retain(|_, played| sum(played) > LEAST_PLAYED);

    let mut exceptions: Vec<(f32, &Cell)> = cells
        .iter()
        .filter(|cell| sum(&cell.played) > LEAST_PLAYED)
        .map(|cell| {
            let mut gaps = normalised(&cell.played);
            add(&mut gaps, &normalised(&rows[&cell.spot.outline()]), -1.0);
            (sum(&cell.played) * sum(&gaps.map(|gap| gap * gap)), cell)
        })
        .collect();
    exceptions.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut bytes: usize = rows.values().map(packed_size).sum();
    for (_, cell) in exceptions {
        bytes += packed_size(&cell.played);
        if bytes > TABLE_BYTES {
            break;
        }
        rows.insert(cell.spot, cell.played);
    }
    StrategyTable::pack(rows)
}
