//! Plain ways to play, and a counter to each.
//!
//! An equilibrium wins little from a bot that merely plays the odds. So the strategy also holds
//! a counter to each of four broad styles, which a player uses only while it pays.

use std::ops::Range;

use bscore_core::poker::Move;
use bscore_core::{Bid, Deck, Random, Rank, Seed};

use crate::beliefs::supposing;
use crate::policy::Situation;
use crate::respond::ResponseProblem;
use crate::{Matchup, Model, Role, StrategyTable};

/// A family of players, each drawn from these ranges of percentages.
#[derive(Clone, Debug)]
pub struct Style {
    /// It makes the highest raise that is this likely, or else the safest.
    nerve: Range<u32>,
    /// How often it supposes that the bidder holds a card of the rank.
    trust: Range<u32>,
    calls: CallRule,
}

#[derive(Clone, Debug)]
enum CallRule {
    /// When the standing bid is less likely than this.
    UnlikelyBids(Range<u32>),
    /// When its raise would be less likely than this.
    RatherThanRisk(Range<u32>),
    /// When a call is likelier to be right than its raise, by this much.
    OnBalance(Range<u32>),
}

/// The timid, the odds player, the trusting and the bold.
pub const STYLES: [Style; 4] = [
    Style { nerve: 80..101, trust: 0..1, calls: CallRule::RatherThanRisk(40..101) },
    Style { nerve: 80..101, trust: 0..1, calls: CallRule::UnlikelyBids(10..45) },
    Style { nerve: 80..101, trust: 50..101, calls: CallRule::OnBalance(0..20) },
    Style { nerve: 20..70, trust: 0..30, calls: CallRule::UnlikelyBids(10..40) },
];

impl Style {
    /// The rows that beat this style better than `balanced` does, from about so many deals.
    pub fn counter(
        &self,
        balanced: &StrategyTable,
        matchup: Matchup,
        deals: u32,
        seed: Seed,
    ) -> StrategyTable {
        let mut model = Model::default();
        let mut deck = Deck::from(Random::new(seed, u64::MAX - 1));
        let mut random = Random::new(seed, u64::MAX - 2);
        for deal in 0..4 * deals {
            let (hands, role) = (matchup.deal(&mut deck), Role::after(deal as usize));
            let (mut situation, mut mover) = (Situation::opening(hands[0], matchup), Role::Opener);
            loop {
                let played = if mover == role {
                    let played = self.answer(&situation, &mut random);
                    model.note(role, &situation, played);
                    played
                } else {
                    situation.explore(balanced, 50, &mut random)
                };
                let Move::Bid(bid) = played else { break };
                mover = mover.other();
                situation = situation.after(bid, mover, hands[mover as usize]);
            }
        }
        let improve = |table, learner| {
            ResponseProblem { model: &model, assumed: balanced, matchup, learner, seed }
                .improve(table, deals / 2)
        };
        Role::BOTH.into_iter().fold(balanced.clone(), improve).changes_from(balanced)
    }

    fn answer(&self, situation: &Situation, random: &mut Random) -> Move {
        let mut draw = |range: &Range<u32>| {
            f64::from(range.start + random.below(range.end - range.start)) / 100.0
        };
        let (hand, unknown) = (situation.hand, situation.matchup.pool() - situation.hand.len());
        let chances = supposing(hand, unknown, Rank::WILD, 0);
        let nerve = draw(&self.nerve);
        let bold = Bid::above(situation.standing).rfind(|&bid| chances.of(bid) >= nerve);
        let Some(raise) = bold.or_else(|| chances.safest_above(situation.standing)) else {
            return Move::Call;
        };
        let Some(standing) = situation.standing else { return Move::Bid(raise) };
        let trust = draw(&self.trust);
        let belief = trust * supposing(hand, unknown, standing.rank(), 1).of(standing)
            + (1.0 - trust) * chances.of(standing);
        let calls = match &self.calls {
            CallRule::UnlikelyBids(least) => belief < draw(least),
            CallRule::RatherThanRisk(least) => chances.of(raise) < draw(least),
            CallRule::OnBalance(margin) => chances.of(raise) + draw(margin) < 1.0 - belief,
        };
        if calls { Move::Call } else { Move::Bid(raise) }
    }
}
