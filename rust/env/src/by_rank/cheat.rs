//! Cheat with a row for each rank, in the order in which the seat will need them.

use std::array::from_fn;

use bscore_core::cheat::View;
use bscore_core::{Card, Cards, Rank, Seat};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::tracker::Holding;
use super::{Record, Tracker, Writer};
use crate::encoding::RANKS;

const SUITS: f32 = Card::SUITS.len() as f32;
/// Under no-look, how many cards from the top of my stack are shown, where they are known.
const PEEK: usize = 8;

/// The features of a rank that count its cards in some place.
const COUNTS: usize = 13;
const RANK_FEATURES: usize = COUNTS + 2;
const TABLE_FEATURES: usize = 73;

/// One decision. docs/by-rank.md sets out the features.
#[derive(FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct ByRank {
    ranks: [[f32; RANK_FEATURES]; RANKS],
    table: [f32; TABLE_FEATURES],
    order: [u8; RANKS],
    held: [u8; RANKS],
    size: i16,
    verdict: i16,
    challenge: u8,
    seat: u8,
}

impl Record for ByRank {
    const FIELDS: &[(&str, &str, &[usize])] = &[
        ("ranks", "f4", &[RANKS, RANK_FEATURES]),
        ("table", "f4", &[TABLE_FEATURES]),
        ("order", "u1", &[RANKS]),
        ("held", "u1", &[RANKS]),
        ("size", "i2", &[]),
        ("verdict", "i2", &[]),
        ("challenge", "?", &[]),
        ("seat", "u1", &[]),
    ];
}

/// The seats that matter most, and how many plays from now two of them have their turns.
struct Seating {
    claimant: Seat,
    next: Seat,
    /// The rival with the fewest cards.
    leader: Seat,
    players: usize,
    wait: usize,
    leaders_wait: usize,
}

impl Seating {
    fn of(view @ View { seat: me, board, .. }: &View) -> Seating {
        let (live, [claimant, next]) = (board.sizes.holders(), neighbours(view));
        let after =
            |seat: Seat| std::iter::successors(live.after(seat), move |&seat| live.after(seat));
        let wait = |seat| 1 + after(claimant).take(live.len()).take_while(|&s| s != seat).count();
        let rivals = after(*me).take(live.len()).filter(|seat| seat != me);
        let leader = rivals.min_by_key(|&seat| board.sizes[seat]).unwrap_or(*me);
        Seating {
            claimant,
            next,
            leader,
            players: live.len().max(2),
            wait: wait(*me),
            leaders_wait: wait(leader),
        }
    }
}

/// Where one seat can place the cards.
struct Whereabouts {
    hand: Cards,
    picked: Cards,
    my_pile: Cards,
    pile: Holding,
    /// What the claimant held of the rank before a claim that may be called.
    backing: Holding,
    claimant: Holding,
    next: Cards,
    leader: Cards,
    /// The hands of all rivals but the claimant.
    others: Holding,
}

impl Whereabouts {
    fn of(
        view: &View,
        tracker: &Tracker,
        seating: &Seating,
        picked: Cards,
        challenge: bool,
    ) -> Self {
        let (mine, given) = (view.hand | view.my_pile_cards, view.given());
        let not_mine = |holding: Holding| Holding { seen: holding.seen - mine, ..holding };
        let hand_of = |seat: Seat| {
            let hand = tracker.hands[seat];
            not_mine(Holding { seen: hand.seen | (given[seat] - hand.spent), ..hand })
        };
        let (pile, backing) = match tracker.last.filter(|_| challenge) {
            Some((claim, held)) => {
                let given = (given[claim.seat] & Cards::of_rank(claim.rank)) - held.spent;
                (tracker.pile, Holding { seen: held.seen | given, ..held })
            }
            None => (tracker.whole_pile(), Holding::default()),
        };
        let rivals = view.board.sizes.holders() - view.seat.into() - seating.claimant.into();
        let others = rivals.iter().map(hand_of).fold(Holding::default(), |all, hand| Holding {
            seen: all.seen | hand.seen,
            said: all.said | hand.said,
            ..all
        });
        Whereabouts {
            hand: view.hand - picked,
            picked,
            my_pile: view.my_pile_cards,
            pile: not_mine(pile),
            backing: not_mine(backing),
            claimant: hand_of(seating.claimant),
            next: hand_of(seating.next).seen,
            leader: hand_of(seating.leader).seen,
            others,
        }
    }

    fn unplaced(&self) -> Cards {
        let Whereabouts { hand, picked, my_pile, pile, backing, claimant, others, .. } = *self;
        Cards::DECK
            - (hand | picked | my_pile | pile.seen | backing.seen | claimant.seen | others.seen)
    }

    /// The sets of cards that each rank's row counts.
    fn sets(&self) -> [Cards; COUNTS] {
        let Whereabouts { hand, picked, my_pile, pile, backing, claimant, next, leader, others } =
            *self;
        let [a, b, c] = [pile, claimant, others];
        [
            hand,
            picked,
            my_pile,
            self.unplaced(),
            backing.seen,
            a.seen,
            a.said,
            b.seen,
            b.said,
            c.seen,
            c.said,
            next,
            leader,
        ]
    }
}

impl ByRank {
    /// Writes a seat's decision over zeros, after it has `picked` these cards for its play.
    #[inline(always)]
    pub fn write(&mut self, view: &View, tracker: &Tracker, picked: Cards, challenge: bool) {
        let (me, board, seating) = (view.seat, &view.board, Seating::of(view));
        let cards = Whereabouts::of(view, tracker, &seating, picked, challenge);
        let (order, sets) = (order_of_need(view), cards.sets());
        let halves = |rank: Rank| sets.map(|cards| f32::from(cards.count(rank) as u8) / 2.0);

        let mut left = f32::from(board.sizes[me]);
        for (row, rank) in order.into_iter().enumerate() {
            (self.order[row], self.held[row]) = (rank.index() as u8, view.hand.count(rank) as u8);
            left -= f32::from(self.held[row]);
            let mut out = Writer(&mut self.ranks[row]);
            out.numbers(halves(rank));
            out.numbers([f32::from(self.held[row] > 0), 1.0 / (1.0 + left.max(0.0))]);
            out.finish();
        }

        self.size = board.sizes[me].into();
        (self.challenge, self.seat) = (challenge.into(), me.index() as u8);

        let Seating { claimant, next, leader, players, wait, leaders_wait } = seating;
        let (claimed, pile) = (last_rank(view), f32::from(board.pile_size));
        let sizes = [me, claimant, next, leader].map(|seat| f32::from(board.sizes[seat]));
        let mut out = Writer(&mut self.table);
        out.flags([challenge, board.rules.sequential, board.rules.no_look]);
        out.numbers([players as f32 / 4.0, wait as f32 / 3.0, leaders_wait as f32 / 3.0]);
        let plays_left = board.rules.max_plays().saturating_sub(board.plays.into()) as f32;
        out.numbers([pile.ln_1p() / 2.0, pile / 16.0, 20.0 / (20.0 + plays_left)]);
        out.numbers(sizes.map(|size| size / 12.0));
        out.numbers(sizes.map(|size| 2.0 / (1.0 + size)));
        out.numbers([
            (board.sizes.total() as f32 - sizes[0]) / (players - 1) as f32 / 12.0,
            self.held.iter().filter(|&&held| held > 0).count() as f32 / 6.0,
            cards.leader.count(claimed.cycled(leaders_wait)) as f32 / 2.0,
            cards.leader.len() as f32 / sizes[3].max(1.0),
        ]);
        out.numbers(halves(claimed));

        let (verdict, doubts) =
            doubts(view, tracker, &cards).filter(|_| challenge).unwrap_or_default();
        self.verdict = verdict;
        out.numbers(doubts);

        let stack = tracker.stacks.as_ref().map(|stacks| &stacks.hands[me]);
        let top: [Option<Rank>; PEEK] = from_fn(|depth| *stack?.get(depth)?);
        order[..3].iter().for_each(|&rank| out.flags(top.map(|known| known == Some(rank))));
        out.flags([top[0].is_some(), top[1].is_some()]);
        out.finish();
    }
}

/// The last to play, or the seat before mine when I open; and the seat after mine.
#[inline(always)]
pub(super) fn neighbours(View { seat: me, board, .. }: &View) -> [Seat; 2] {
    let live = board.sizes.holders();
    let claimant = board.claim.map_or_else(|| live.before(*me), |claim| claim.seat);
    [claimant, live.after(*me).unwrap_or(*me)]
}

/// Kings come before the opening Aces.
fn last_rank(view: &View) -> Rank {
    view.board.claim.map_or(Rank::King, |claim| claim.rank)
}

/// The ranks of my coming turns, or under the sequential rule the nearest first.
fn order_of_need(view: &View) -> [Rank; RANKS] {
    const NEAREST_FIRST: [usize; RANKS] = [1, 12, 0, 2, 11, 3, 10, 4, 9, 5, 8, 6, 7];
    if let Some(ranks) = view.board.upcoming_ranks(view.seat) {
        return ranks;
    }
    let longest = || Rank::ALL.into_iter().max_by_key(|&rank| view.hand.count(rank));
    let opening = || longest().unwrap_or(Rank::Ace).cycled(RANKS - 1);
    let last = view.board.claim.map_or_else(opening, |claim| claim.rank);
    NEAREST_FIRST.map(|steps| last.cycled(steps))
}

/// 1 or -1 if the last claim is surely true or false, else 0; and the reasons to doubt it.
fn doubts(view: &View, tracker: &Tracker, cards: &Whereabouts) -> Option<(i16, [f32; 13])> {
    let claim = view.board.claim?;
    let (count, of_rank) = (f32::from(claim.count), |set: Cards| set.count(claim.rank) as f32);
    let Whereabouts { pile, backing, others, .. } = cards;
    let spare = SUITS - count - of_rank(view.hand | view.my_pile_cards);
    let known = tracker.stacks.as_ref().and_then(|stacks| stacks.verdict(claim));
    let verdict = if spare < 0.0 { -1 } else { known.map_or(0, |held| if held { 1 } else { -1 }) };

    let had = f32::from(view.board.sizes[claim.seat]) + count;
    let unseen = (had - (cards.claimant.seen | backing.seen).len() as f32).max(0.0);
    let unplaced = cards.unplaced();
    let expected =
        of_rank(backing.seen) + of_rank(unplaced) * unseen / unplaced.len().max(1) as f32;
    let rumoured = [others, pile].map(|place| of_rank(place.seen).max(of_rank(place.said)));
    let margins = [
        spare - of_rank(others.seen | pile.seen),
        spare - rumoured[0] - rumoured[1],
        of_rank(backing.seen) - count,
        of_rank(backing.said) - count,
    ];
    let mut doubts = [0.0; 13];
    let mut out = Writer(&mut doubts);
    out.numbers([spare / 2.0, (expected - count) / 2.0, unseen / had, verdict.into()]);
    out.flags([of_rank(backing.spent) == SUITS]);
    out.numbers(margins.map(|margin| margin.clamp(-1.0, 1.0)));
    out.hot::<4>(usize::from(claim.count) - 1);
    out.finish();
    Some((verdict, doubts))
}
