//! From a table's rows to moves, with an answer where it has no row.

use bscore_core::poker::{Move, View};
use bscore_core::{Bid, Cards, Random, Rank};

use crate::abstraction::{ACTIONS, ActionMap, Position, Spot};
use crate::beliefs::supposing;
use crate::strategy::StrategyTable;
use crate::{Matchup, Role};

/// All that a table's choice depends on.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    /// The mover's cards.
    pub hand: Cards,
    /// The sizes of both hands.
    pub matchup: Matchup,
    /// The bid to beat.
    pub standing: Option<Bid>,
    /// `None` above the tables' rungs.
    pub position: Option<Position>,
}

impl Situation {
    /// The situation for the mover, if just two players are left.
    pub fn of(view: &View) -> Option<Situation> {
        Some(Situation {
            hand: view.hand,
            matchup: Matchup::of(&view.bidding)?,
            standing: view.bidding.bid(),
            position: Position::of(view.bidding.bids()),
        })
    }

    /// The situation for the opener.
    pub fn opening(hand: Cards, matchup: Matchup) -> Situation {
        Situation { hand, matchup, standing: None, position: Some(Position::START) }
    }

    /// The situation that a bid puts to the other player, who holds `hand` as `role`.
    pub fn after(&self, bid: Bid, role: Role, hand: Cards) -> Situation {
        let position = Position::new(self.standing, bid, role);
        Situation { hand, matchup: self.matchup, standing: Some(bid), position }
    }

    /// Whether the table has a row for this situation.
    pub fn is_in(&self, table: &StrategyTable) -> bool {
        let spot = self.position.map(|at| Spot::new(self.action_map().holding.class, at));
        spot.is_some_and(|spot| table.shares(spot).next().is_some())
    }

    /// The table's move, but up to `percent` times in a hundred a modest raise drawn blindly.
    pub fn explore(&self, table: &StrategyTable, percent: u32, random: &mut Random) -> Move {
        let explores = percent > 0 && random.below(100) < percent;
        let blind = explores.then(|| {
            let mut raises = self.action_map().moves(1 + random.below(ACTIONS as u32 / 2) as usize);
            raises.nth(random.below(raises.clone().count().max(1) as u32) as usize)
        });
        blind.flatten().unwrap_or_else(|| self.answer(table, random))
    }

    /// The actions open to the mover.
    pub fn action_map(&self) -> ActionMap {
        ActionMap::new(self.hand, self.standing, self.matchup)
    }

    /// Draws the table's move.
    pub fn answer(&self, table: &StrategyTable, random: &mut Random) -> Move {
        let options = self.options(table);
        let total: u32 = options.clone().map(|(share, _)| share).sum();
        let mut die = random.below(total.max(1));
        for (share, mut moves) in options {
            match die.checked_sub(share) {
                Some(rest) => die = rest,
                None => {
                    let pick = random.below(moves.clone().count() as u32);
                    return moves.nth(pick as usize).unwrap_or_else(|| self.fallback());
                }
            }
        }
        self.fallback()
    }

    /// Each move that [`Situation::answer`] can draw, with its chance.
    pub fn answers(&self, table: &StrategyTable) -> Vec<(Move, f32)> {
        let options = self.options(table);
        let total: u32 = options.clone().map(|(share, _)| share).sum();
        if total == 0 {
            return vec![(self.fallback(), 1.0)];
        }
        let spread = options.flat_map(|(share, moves)| {
            let each = share as f32 / total as f32 / moves.clone().count() as f32;
            moves.map(move |played| (played, each))
        });
        spread.collect()
    }

    /// The row's actions that are open to this hand: each one's share and moves.
    fn options(
        &self,
        table: &StrategyTable,
    ) -> impl Iterator<Item = (u32, impl Iterator<Item = Move> + Clone)> + Clone {
        let action_map = self.action_map();
        let row = self.position.map(|at| table.shares(Spot::new(action_map.holding.class, at)));
        row.into_iter()
            .flatten()
            .map(move |(action, share)| (u32::from(share), action_map.moves(action)))
            .filter(|(_, moves)| moves.clone().next().is_some())
    }

    /// Raises if that is likelier to be right than a call is, were the bidder to hold its rank.
    fn fallback(&self) -> Move {
        let unknown = self.matchup.pool() - self.hand.len();
        let chances = supposing(self.hand, unknown, Rank::WILD, 0);
        let Some(safest) = chances.safest_above(self.standing) else { return Move::Call };
        let Some(standing) = self.standing else { return Move::Bid(safest) };
        let supposed = supposing(self.hand, unknown, standing.rank(), 1);
        if supposed.of(safest) > 1.0 - supposed.of(standing) {
            Move::Bid(safest)
        } else {
            Move::Call
        }
    }
}
