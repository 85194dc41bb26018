//! The abstraction of a hand: what it holds of the standing rank, and its two best other ranks.

use bscore_core::{Bid, Cards, Rank};

use crate::Role;
use crate::position::{PER_BID, Position, RUNGS, column};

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
