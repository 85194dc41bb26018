//! Play at tables of three or more, where no strategy is solved.
//!
//! Every deal costs one player a card, so the aim is just not to be that player. A bid is read
//! as so many cards of its rank in the bidder's hand; showdowns teach how many, seat by seat,
//! and how often bids get called.

use std::array::from_fn;

use bscore_core::poker::{Bidding, Move, Showdown, View};
use bscore_core::{Bid, Cards, Chances, Rank, Seat, exists};

use crate::abstraction::column;

/// Bids are graded by their chance to an onlooker: these part the grades, boldest first.
const GRADES: [f64; 6] = [0.01, 0.05, 0.15, 0.3, 0.5, 0.75];

/// How often a false bid of each grade is called, until showdowns say otherwise.
const USUALLY_CALLED: [f64; GRADES.len() + 1] = [0.95, 0.85, 0.7, 0.5, 0.3, 0.15, 0.05];

/// A bid less likely than this is never made, and is called out of turn.
const HOPELESS: f64 = 0.05;

/// The risk of losing later in a deal after a bid that passes, divided among the other players.
const COMEBACK: f64 = 0.5;

/// The share of the deck that counts towards any one rank.
const HELPFUL: f64 = 8.0 / 52.0;

/// A running mean that starts from a guess worth a few observations.
#[derive(Clone, Copy, Debug)]
struct Mean {
    total: f64,
    count: f64,
}

impl Mean {
    const fn guess(value: f64) -> Mean {
        Mean { total: 4.0 * value, count: 4.0 }
    }

    fn add(&mut self, value: f64) {
        self.total += value;
        self.count += 1.0;
    }

    fn get(self) -> f64 {
        self.total / self.count
    }
}

/// What one table's showdowns have taught.
#[derive(Clone, Debug)]
pub struct Beliefs {
    /// By seat, by whether the rank had been named before, and by grade: the cards behind a bid.
    backing: [[[Mean; GRADES.len() + 1]; 2]; Seat::COUNT],
    /// By the seat that is next, and by grade: how often a false bid is called.
    called: [[Mean; GRADES.len() + 1]; Seat::COUNT],
}

impl Default for Beliefs {
    fn default() -> Beliefs {
        Beliefs {
            backing: [[0.8, 0.4].map(|cards| [Mean::guess(cards); GRADES.len() + 1]); Seat::COUNT],
            called: [USUALLY_CALLED.map(Mean::guess); Seat::COUNT],
        }
    }
}

impl Beliefs {
    /// The move that is least likely to cost a card.
    pub fn act(&self, view: &View) -> Move {
        let (bidding, onlooker) = (&view.bidding, onlooker(&view.bidding));
        let supposed = self.supposed_cards(view, &onlooker);
        let plain = supposing(view.hand, view.unknown(), Rank::WILD, 0);
        let called =
            self.called[bidding.live().after(view.seat).unwrap_or(view.seat)].map(Mean::get);
        let comeback = COMEBACK / (bidding.live().len() - 1) as f64;

        let estimate = |bid: Bid| match supposed[column(bid)] {
            0.0 => Estimate { fewer: plain, more: plain, lean: 0.0 },
            cards => Estimate::new(view, bid.rank(), cards),
        };

        let risk_of_call = bidding.bid().map_or(f64::INFINITY, |bid| estimate(bid).of(bid));
        let mut best = (risk_of_call, None);
        for lowest in Bid::above(bidding.bid()).take(Bid::RANKS) {
            let estimate = estimate(lowest);
            for bid in (lowest.index()..).step_by(Bid::RANKS).map_while(Bid::from_index) {
                let truth = estimate.of(bid);
                if truth >= HOPELESS {
                    let called = called[grade(&onlooker, bid)];
                    let risk = (1.0 - truth) * called + (1.0 - called) * comeback;
                    if risk < best.0 || (risk == best.0 && Some(bid) > best.1) {
                        best = (risk, Some(bid));
                    }
                } else if bid.rung().groups().1 == 0 {
                    // Every higher bid on this rank needs at least these cards.
                    break;
                }
            }
        }
        best.1.map_or(Move::Call, Move::Bid)
    }

    /// Whether to call out of turn.
    pub fn challenge(&self, view: &View) -> bool {
        view.bidding.bid().is_some_and(|bid| {
            let cards = self.supposed_cards(view, &onlooker(&view.bidding))[column(bid)];
            Estimate::new(view, bid.rank(), cards).of(bid) < HOPELESS
        })
    }

    /// Learns from the cards behind each bid of a deal.
    pub fn observe(&mut self, showdown: &Showdown) {
        let (bidding, onlooker) = (&showdown.bidding, onlooker(&showdown.bidding));
        let pool: Cards = showdown.hands.into_iter().collect();
        let mut named = [false; Bid::RANKS];
        for (seat, bid) in bidding.history() {
            let (hand, grade) = (showdown.hands[seat], grade(&onlooker, bid));
            let helpful = (hand.count(bid.rank()) + hand.wilds()) as f64;
            let follows = std::mem::replace(&mut named[column(bid)], true);
            let beyond_luck = (helpful - HELPFUL * hand.len() as f64) / (1.0 - HELPFUL);
            self.backing[seat][usize::from(follows)][grade].add(beyond_luck / scale(hand.len()));
            if !exists(bid, pool) {
                let next = bidding.live().after(seat).unwrap_or(seat);
                self.called[next][grade].add(f64::from(bid == showdown.bid));
            }
        }
    }

    /// For each rank, how many cards the others' bids stand for.
    fn supposed_cards(&self, view: &View, onlooker: &Chances) -> [f64; Bid::RANKS] {
        let mut named = [false; Bid::RANKS];
        let mut by_seat = [[0.0f64; Bid::RANKS]; Seat::COUNT];
        for (seat, bid) in view.bidding.history() {
            let follows = std::mem::replace(&mut named[column(bid)], true);
            if seat != view.seat {
                let size = view.bidding.sizes()[seat];
                let backing = self.backing[seat][usize::from(follows)][grade(onlooker, bid)];
                let cards = &mut by_seat[seat][column(bid)];
                *cards = cards.max(backing.get() * scale(size.into())).min(size.into());
            }
        }
        from_fn(|column| by_seat.iter().map(|cards| cards[column]).sum())
    }
}

/// The chances of the bids on one rank, given a fractional number of its cards in other hands.
#[derive(Clone, Copy)]
struct Estimate {
    fewer: Chances,
    more: Chances,
    lean: f64,
}

impl Estimate {
    fn new(view: &View, rank: Rank, cards: f64) -> Estimate {
        let given = |count| supposing(view.hand, view.unknown(), rank, count);
        let whole = cards as usize;
        Estimate { fewer: given(whole), more: given(whole + 1), lean: cards - whole as f64 }
    }

    fn of(&self, bid: Bid) -> f64 {
        self.fewer.of(bid) * (1.0 - self.lean) + self.more.of(bid) * self.lean
    }
}

/// The chances if `count` of the unknown cards are of `rank`, or wilds once those run out.
pub fn supposing(hand: Cards, unknown: usize, rank: Rank, count: usize) -> Chances {
    let spare = |rank| (Cards::of_rank(rank) - hand).iter();
    let supposed: Cards = spare(rank).chain(spare(Rank::WILD)).take(count.min(unknown)).collect();
    Chances::new(hand | supposed, unknown - supposed.len())
        .expect("eight hands of six leave cards in the deck")
}

fn onlooker(bidding: &Bidding) -> Chances {
    supposing(Cards::EMPTY, bidding.sizes().total(), Rank::WILD, 0)
}

fn grade(onlooker: &Chances, bid: Bid) -> usize {
    let chance = onlooker.of(bid);
    GRADES.iter().filter(|&&least| chance >= least).count()
}

/// A bigger hand has more of the rank that it picks.
fn scale(size: usize) -> f64 {
    0.85 + 0.12 * size as f64
}
