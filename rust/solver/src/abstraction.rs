//! The smaller game that is solved in place of the real one.
//!
//! The bidding becomes a [`Position`]: the standing bid, who faces it, and how it was reached.
//! A hand becomes a [`Holding`]: what it holds of the standing rank, and its two best other ranks.
//! A move becomes an action: call, or climb up to four rungs and name one kind of rank.

use std::array::from_fn;

use bscore_core::poker::Move;
use bscore_core::{Bid, BidSet, Cards, Rank, Rung, exists};

use crate::{Matchup, Role};

/// The rungs that tables cover, High to Five of a Kind. Two hands rarely make more.
pub const RUNGS: usize = 8;

/// The ways to reach a bid: by opening, or on the same or a new rank, by a step or a jump.
const APPROACHES: usize = 5;

/// The positions at one bid.
pub const PER_BID: usize = 2 * APPROACHES;

/// A rank's place among those that a bid can name: 0 for Three.
pub const fn column(bid: Bid) -> usize {
    bid.index() % Bid::RANKS
}

/// All that a table remembers of a deal's bids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub u16);

impl Position {
    /// Before any bid.
    pub const START: Position = Position((RUNGS * Bid::RANKS * PER_BID) as u16);

    /// The number of positions.
    pub const COUNT: usize = Position::START.index() + 1;

    /// Where `mover` stands once `bid` has beaten `previous`; `None` above the tables' rungs.
    pub fn new(previous: Option<Bid>, bid: Bid, mover: Role) -> Option<Position> {
        let approach = previous.map_or(0, |previous| {
            let jump = bid.index() > previous.index() + Bid::RANKS;
            1 + 2 * usize::from(column(bid) != column(previous)) + usize::from(jump)
        });
        let index = Position::facing(bid, mover).start + approach;
        (bid.rung().index() < RUNGS).then_some(Position(index as u16))
    }

    /// The position after these bids.
    pub fn of(bids: &BidSet) -> Option<Position> {
        let (previous, last) = bids.iter().fold((None, None), |(_, last), bid| (last, Some(bid)));
        last.map_or(Some(Position::START), |bid| {
            Position::new(previous, bid, Role::after(bids.len()))
        })
    }

    /// The indices of the positions in which `mover` faces `bid`.
    pub const fn facing(bid: Bid, mover: Role) -> std::ops::Range<usize> {
        let first = bid.index() * PER_BID + mover as usize * APPROACHES;
        first..first + APPROACHES
    }

    /// A number below [`Position::COUNT`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The position without its rank, which the holding tells: a number below `RUNGS * PER_BID`.
    pub const fn line(self) -> usize {
        self.index() / (Bid::RANKS * PER_BID) % RUNGS * PER_BID + self.index() % PER_BID
    }
}

/// The kinds of rank that a raise can name: the standing one, the hand's best and
/// second-best other ranks, any other held, the highest not held, and any other not held.
pub const TARGETS: usize = 6;

/// Ranks in four bands: Three to Six, Seven to Ten, Jack and Queen, King and Ace.
const BAND: [u32; Bid::RANKS] = [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3];

/// Hands of up to this many cards are few enough to keep their ranks exact.
const SMALL_HAND: usize = 2;

/// A hand as seen from the standing bid's rank.
#[derive(Clone, Copy, Debug)]
pub struct Holding {
    /// Each target's ranks, a bit for each column. Every rank is in exactly one.
    pub targets: [u16; TARGETS],
    /// The columns that outrank the standing bid on its own rung.
    pub above: u16,
    /// Equal for holdings that are played alike.
    pub class: Class,
}

impl Holding {
    /// How `hand` looks to a player who faces `standing`, on a ladder with these columns.
    pub fn new(hand: Cards, standing: Option<Bid>, columns: u16) -> Holding {
        let named = standing.map_or(0, |bid| 1 << column(bid));
        let above = standing.map_or(columns, |bid| columns & (!1 << column(bid)));

        // The columns held at least once, twice and three times.
        let mut at_least = [0u16; 3];
        for card in (hand - Cards::of_rank(Rank::WILD)).iter() {
            let bit = 1 << (card.rank().index() - 1);
            let [once, twice, thrice] = at_least;
            at_least = [once | bit, twice | once & bit, thrice | twice & bit];
        }
        let count = |bit: u16| at_least.iter().filter(|&&ranks| ranks & bit != 0).count() as u32;
        let longest = |among: u16| {
            highest(at_least.iter().map(|ranks| ranks & among).rfind(|&r| r != 0).unwrap_or(0))
        };
        let (held, lacking) = (at_least[0] & !named, columns & !at_least[0] & !named);
        let best = longest(held);
        let second = longest(held & !best);
        let top = highest(lacking);

        let grade = |bit: u16, exact: bool| {
            bit.checked_ilog2()
                .map_or(0, |column| if exact { column } else { BAND[column as usize] })
        };
        let small = hand.len() <= SMALL_HAND;
        let opening = standing.is_none();
        let outline = [
            (u32::from(opening), 1),
            (hand.wilds().min(3) as u32, 2),
            (count(named), 2),
            (count(best), 2),
            (count(second).min(2), 2),
            (u32::from(best & above != 0), 1),
        ];
        let detail = [
            (u32::from(second & above != 0), 1),
            (grade(named | if opening { second } else { 0 }, small), 4),
            (grade(best, small || opening), 4),
        ];
        let pack = |bits, (value, width): (u32, u32)| bits << width | value;
        Holding {
            targets: [named, best, second, held & !best & !second, top, lacking & !top],
            above,
            class: Class(outline.into_iter().chain(detail).fold(0, pack)),
        }
    }
}

fn highest(columns: u16) -> u16 {
    columns.checked_ilog2().map_or(0, |column| 1 << column)
}

/// A set of holdings that are played alike: an outline of counts, then details of rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Class(pub u32);

impl Class {
    /// Every class is below this.
    pub const LIMIT: usize = 1 << 19;

    /// The detail bits. No hand sets them all, so that stands for "any".
    const DETAIL: u32 = (1 << 9) - 1;

    /// The class of all holdings that differ from this one only in the details of rank.
    pub const fn outline(self) -> Class {
        Class(self.0 | Class::DETAIL)
    }
}

/// A class of holding in a position: what a table has a row for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(pub u32);

impl Spot {
    /// The spots of one class.
    pub const LINES: usize = RUNGS * PER_BID;

    /// The spot of this class in this position.
    pub const fn new(class: Class, position: Position) -> Spot {
        Spot::on_line(class, position.line())
    }

    /// The spot of this class on a [`Position::line`].
    pub const fn on_line(class: Class, line: usize) -> Spot {
        Spot(class.0 * Spot::LINES as u32 + line as u32)
    }

    /// Whose turn it is. The opening shares the first line, which is the opener's too.
    pub const fn mover(self) -> Role {
        Role::BOTH[self.0 as usize % PER_BID / (PER_BID / 2)]
    }

    /// The same line, for the class's outline.
    pub const fn outline(self) -> Spot {
        let (class, line) = (self.0 / Spot::LINES as u32, self.0 as usize % Spot::LINES);
        Spot::on_line(Class(class).outline(), line)
    }
}

/// The number of climbs: staying on the standing rung, or going up by one to four.
pub const CLIMBS: usize = 5;

/// Room for a call and every raise, rounded up to suit vector instructions.
pub const ACTIONS: usize = 32;

/// The action that calls. Raises follow it, by climb and then by target.
pub const CALL: usize = 0;

/// A number for each action.
pub type ActionRow = [f32; ACTIONS];

/// Adds up a row in a fixed order that vectorises, so that every machine gets the same bits.
pub fn sum(row: &ActionRow) -> f32 {
    let lanes: [f32; 8] = from_fn(|i| (row[i] + row[i + 8]) + (row[i + 16] + row[i + 24]));
    let lanes: [f32; 4] = from_fn(|i| lanes[i] + lanes[i + 4]);
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

/// Adds a multiple of `row` to `total`.
pub fn add(total: &mut ActionRow, row: &ActionRow, times: f32) {
    *total = from_fn(|a| total[a] + times * row[a]);
}

/// The row, scaled to add up to one unless it is all zero.
pub fn normalised(row: &ActionRow) -> ActionRow {
    let scale = sum(row).max(f32::MIN_POSITIVE).recip();
    row.map(|weight| weight * scale)
}

/// The action with this climb and target.
pub const fn raise(climb: usize, target: usize) -> usize {
    1 + climb * TARGETS + target
}

/// Whether tables may bid this rung with so many cards in play.
pub fn in_reach(rung: usize, pool: usize) -> bool {
    let needs = |rung: Rung| usize::from(rung.groups().0 + rung.groups().1);
    rung < RUNGS && Rung::all().nth(rung).is_some_and(|rung| needs(rung) <= pool)
}

/// The moves that actions stand for, on one turn.
#[derive(Clone, Copy, Debug)]
pub struct ActionMap {
    /// The player's hand, as seen from the standing bid.
    pub holding: Holding,
    rung: usize,
    pool: usize,
    may_call: bool,
}

impl ActionMap {
    /// The actions for `hand` against `standing`, in a deal of this matchup.
    pub fn new(hand: Cards, standing: Option<Bid>, matchup: Matchup) -> ActionMap {
        ActionMap {
            holding: Holding::new(hand, standing, matchup.columns()),
            rung: standing.map_or(0, |bid| bid.rung().index()),
            pool: matchup.pool(),
            may_call: standing.is_some_and(|bid| !exists(bid, hand)),
        }
    }

    /// The moves of an action, to be played equally often. None if it is not open to this hand.
    pub fn moves(&self, action: usize) -> impl Iterator<Item = Move> + Clone + use<> {
        let (rung, mut columns) = self.raises(action);
        let bids = std::iter::from_fn(move || {
            let lowest = (columns != 0).then(|| columns.trailing_zeros() as usize)?;
            columns &= columns - 1;
            Bid::from_index(rung * Bid::RANKS + lowest).map(Move::Bid)
        });
        (action == CALL && self.may_call).then_some(Move::Call).into_iter().chain(bids)
    }

    /// The action that stands for a move, or the nearest for a bid that climbs too far.
    pub fn action(&self, played: Move) -> Option<usize> {
        let Move::Bid(bid) = played else { return Some(CALL) };
        let named = 1 << column(bid);
        let target = self.holding.targets.iter().position(|ranks| ranks & named != 0)?;
        let climb = bid.rung().index().checked_sub(self.rung)?.min(CLIMBS - 1);
        (0..=climb).rev().map(|climb| raise(climb, target)).find(|&raise| self.raises(raise).1 != 0)
    }

    fn raises(&self, action: usize) -> (usize, u16) {
        let Some(raise) = action.checked_sub(1) else { return (0, 0) };
        let (climb, ranks) = (raise / TARGETS, self.holding.targets[raise % TARGETS]);
        match climb {
            _ if climb >= CLIMBS || !in_reach(self.rung + climb, self.pool) => (0, 0),
            0 => (self.rung, ranks & self.holding.above),
            _ => (self.rung + climb, ranks),
        }
    }
}

#[cfg(test)]
mod tests {
    use bscore_core::{Deck, Seed};

    use super::*;

    #[test]
    fn each_bid_within_four_rungs_has_exactly_one_action() {
        let mut deck = Deck::new(Seed::from(1));
        for size in 1..=6 {
            for standing in Bid::all().take(48).map(Some).chain([None]) {
                let action_map = ActionMap::new(
                    deck.shuffled().take(size).collect(),
                    standing,
                    Matchup::new(6, 6).unwrap(),
                );
                let mut offered = Vec::new();
                for action in 1..ACTIONS {
                    for played in action_map.moves(action) {
                        assert_eq!(action_map.action(played), Some(action));
                        offered.push(played);
                    }
                }
                let near = |bid: &Bid| bid.rung().index() < action_map.rung + CLIMBS;
                let wanted: Vec<_> = Bid::above(standing).filter(near).map(Move::Bid).collect();
                assert_eq!(offered.len(), wanted.len());
                assert!(wanted.iter().all(|played| offered.contains(played)));
            }
        }
    }
}
