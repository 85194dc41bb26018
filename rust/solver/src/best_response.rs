//! The exact best response to a table, in the real game.
//!
//! The opponent here knows the table, tells every hand apart, remembers every bid and may make
//! any of the 204. It shares none of the trainer's search, so it is a check on it.

use std::collections::BTreeMap;
use std::rc::Rc;

use bscore_core::poker::Move;
use bscore_core::{Bid, Cards, Rank, exists};

use crate::abstraction::Position;
use crate::policy::Situation;
use crate::strategy::StrategyTable;
use crate::{Matchup, Role};

/// The share of deals that a perfect opponent wins against the table, in each role.
///
/// A line that could gain less than `slack` of a hand's deals is not searched; 0 is exact.
pub fn best_response(table: &StrategyTable, matchup: Matchup, slack: f64) -> [f64; 2] {
    Role::BOTH.map(|role| {
        let victims = hands(matchup, role.other());
        let mut search = Search {
            table,
            victim: role.other(),
            matchup,
            victims: victims.clone(),
            pools: Vec::new(),
            slack: 0.0,
            replies: vec![None; Position::COUNT + Bid::COUNT],
        };
        let (mut won, mut deals) = (0.0, 0.0);
        for hand in hands(matchup, role) {
            let own = other_suits(hand);
            search.pools = victims.iter().map(|&victim| victim | own).collect();
            let chance = |victim| ways(hand, Cards::EMPTY) * ways(victim, hand);
            let range: Range = victims
                .iter()
                .map(|&v| chance(v))
                .enumerate()
                .filter(|hand| hand.1 > 0.0)
                .collect();
            deals += weight(&range);
            search.slack = slack * weight(&range);
            won += match role {
                Role::Opener => search.own_turn(None, &range, 0.0),
                Role::Responder => search.their_turn(None, None, &range, 0.0),
            };
        }
        won / deals
    })
}

/// The share of deals beyond half that a perfect opponent wins, over both roles: 0 at equilibrium.
pub fn exploitability([as_opener, as_responder]: [f64; 2]) -> f64 {
    (as_opener + as_responder - 1.0) / 2.0
}

/// Hands that the table may hold, each weighted by its chance of having bid this way.
type Range = Vec<(usize, f64)>;

/// What one hand does in one position.
struct Reply {
    call: f64,
    raises: Vec<(Bid, f32)>,
}

struct Search<'a> {
    table: &'a StrategyTable,
    victim: Role,
    matchup: Matchup,
    victims: Vec<Cards>,
    pools: Vec<Cards>,
    slack: f64,
    replies: Vec<Option<Rc<[Reply]>>>,
}

impl Search<'_> {
    /// The weight of the range that the best move beats, or at most `enough` if it is no more.
    fn own_turn(&mut self, standing: Option<Bid>, range: &Range, enough: f64) -> f64 {
        let pools = &self.pools;
        let caught = |bid| range.iter().filter(move |&&(hand, _)| !exists(bid, pools[hand]));
        let by_calling = standing.map_or(0.0, |bid| caught(bid).map(|(_, weight)| weight).sum());
        let mut best = by_calling.max(enough);
        if weight(range) <= best + self.slack {
            return best;
        }
        let matchup = self.matchup;
        for bid in Bid::above(standing).filter(|bid| matchup.has(bid.rank())) {
            best = best.max(self.their_turn(standing, Some(bid), range, best));
        }
        best
    }

    /// The same for the table's turn. It stops once the losses show that `enough` is out of reach.
    fn their_turn(
        &mut self,
        previous: Option<Bid>,
        standing: Option<Bid>,
        range: &Range,
        enough: f64,
    ) -> f64 {
        let replies = self.replies(previous, standing);
        let lost = range
            .iter()
            .filter(|&&(hand, _)| standing.is_some_and(|bid| !exists(bid, self.pools[hand])));
        let mut upper_bound =
            weight(range) - lost.map(|&(hand, weight)| weight * replies[hand].call).sum::<f64>();
        if upper_bound <= enough + self.slack {
            return enough;
        }
        let mut raisers = BTreeMap::<Bid, Range>::new();
        for &(hand, weight) in range {
            for &(bid, chance) in &replies[hand].raises {
                raisers.entry(bid).or_default().push((hand, weight * f64::from(chance)));
            }
        }
        for (bid, range) in raisers.into_iter().rev() {
            upper_bound -= weight(&range);
            upper_bound += self.own_turn(Some(bid), &range, (enough - upper_bound).max(0.0));
            if upper_bound <= enough + self.slack {
                return enough;
            }
        }
        upper_bound
    }

    fn replies(&mut self, previous: Option<Bid>, standing: Option<Bid>) -> Rc<[Reply]> {
        let position =
            standing.map_or(Some(Position::START), |bid| Position::new(previous, bid, self.victim));
        let reply = |&hand| {
            let mut reply = Reply { call: 0.0, raises: Vec::new() };
            let situation = Situation { hand, matchup: self.matchup, standing, position };
            for (played, chance) in situation.answers(self.table) {
                match played {
                    Move::Call => reply.call += f64::from(chance),
                    Move::Bid(bid) => reply.raises.push((bid, chance)),
                }
            }
            reply
        };
        let all = || self.victims.iter().map(reply).collect();
        let off_table = || Position::COUNT + standing.map_or(0, Bid::index);
        Rc::clone(
            self.replies[position.map_or_else(off_table, Position::index)].get_or_insert_with(all),
        )
    }
}

/// Every hand that a role can hold, up to suits. Each uses the lowest suits of its ranks.
fn hands(matchup: Matchup, role: Role) -> Vec<Cards> {
    let size = matchup.size(role);
    let mut hands = vec![Cards::EMPTY];
    for rank in Rank::ALL.into_iter().filter(|&rank| matchup.has(rank)) {
        let grown = |hand: Cards| {
            let counts = 0..=(size - hand.len()).min(4);
            counts.map(move |count| hand | Cards::of_rank(rank).iter().take(count).collect())
        };
        hands = hands.into_iter().flat_map(grown).collect();
    }
    hands.retain(|hand| hand.len() == size);
    hands
}

/// The same ranks in the highest suits, so as to share no card with a hand that fits beside it.
fn other_suits(hand: Cards) -> Cards {
    Rank::ALL
        .iter()
        .flat_map(|&rank| Cards::of_rank(rank).iter().skip(4 - hand.count(rank)))
        .collect()
}

/// The number of hands with these ranks, once as many cards as `gone` has have left the deck.
fn ways(hand: Cards, gone: Cards) -> f64 {
    let of_rank = |rank| {
        let left = 4 - gone.count(rank);
        (0..hand.count(rank))
            .map(move |taken| left.saturating_sub(taken) as f64 / (taken + 1) as f64)
    };
    Rank::ALL.into_iter().flat_map(of_rank).product()
}

fn weight(range: &Range) -> f64 {
    range.iter().map(|(_, weight)| weight).sum()
}
