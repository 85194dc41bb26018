//! BS Poker with a row for each rank that a bid can name.

use std::array::from_fn;

use bscore_core::poker::{Rules, View};
use bscore_core::{Bid, Rank, Rung, Seat, write_chances};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::{Record, Writer};

const RANKS: usize = Bid::RANKS;
const LIVES: usize = Rules::LAST_LIFE as usize;
/// The rungs that a raise may reach, counting the lowest.
const REACH: usize = 6;
/// The actions are the bids within reach, in the ladder's order, and then this and the pass.
const CALL: usize = REACH * RANKS;
/// How many of the latest bids are shown in order.
const RECENT: usize = 4;

const RANK_FEATURES: usize = 26;
const TABLE_FEATURES: usize = 96;

/// One decision. docs/by-rank.md sets out the features.
#[derive(FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct ByRank {
    ranks: [[f32; RANK_FEATURES]; RANKS],
    table: [f32; TABLE_FEATURES],
    chances: [f32; CALL + 1],
    lowest: i32,
    bid: i32,
    action_mask: [u8; CALL + 2],
    challenge: u8,
    seat: u8,
}

impl Record for ByRank {
    const FIELDS: &[(&str, &str, &[usize])] = &[
        ("ranks", "f4", &[RANKS, RANK_FEATURES]),
        ("table", "f4", &[TABLE_FEATURES]),
        ("chances", "f4", &[CALL + 1]),
        ("lowest", "i4", &[]),
        ("bid", "i4", &[]),
        ("action_mask", "?", &[CALL + 2]),
        ("challenge", "?", &[]),
        ("seat", "u1", &[]),
    ];
}

// The features of a rank, after the chances of its bids within reach.
const HELD: usize = REACH;
const WITH_WILDS: usize = HELD + 1;
const HEIGHT: usize = WITH_WILDS + 1;
const LATEST: usize = HEIGHT + 1;
const OPENING: usize = LATEST + RECENT;
const ABOVE: usize = OPENING + 1;
/// From here on, they say who has named the rank.
const MINE: usize = ABOVE + 2;
const MY_BOLDNESS: usize = MINE + 1;
const RIVALS: usize = MY_BOLDNESS + 1;
const RIVALS_BOLDNESS: usize = RIVALS + 1;
const NAMED_BY_CARDS: usize = RIVALS_BOLDNESS + 1;
const CHOSEN_BY_CARDS: usize = NAMED_BY_CARDS + 1;
const LEFT_BY_CARDS: usize = CHOSEN_BY_CARDS + 1;
const BY_BIDDER: usize = LEFT_BY_CARDS + 1;
const BY_NEXT: usize = BY_BIDDER + 1;
const CHOICE_BOLDNESS: usize = BY_NEXT + 1;
const _: () = assert!(CHOICE_BOLDNESS + 1 == RANK_FEATURES);

/// The seats that matter most to a decision, and the cards that are out.
#[derive(Clone, Copy)]
struct Seating {
    before: Seat,
    next: Seat,
    cards: usize,
}

/// What the table's features need of the bidding.
#[derive(Default)]
struct Summary {
    /// The latest bids, the newest first, and then the opening bid.
    bids: [Option<Bid>; RECENT + 1],
    count: usize,
    i_opened: bool,
}

impl ByRank {
    /// Writes a seat's decision over zeros.
    #[inline(always)]
    pub fn write(&mut self, rules: Rules, view: &View, challenge: bool) {
        let [before, next] = neighbours(view);
        let seating = Seating { before, next, cards: view.bidding.sizes().total() };
        (self.challenge, self.seat) = (challenge.into(), view.seat.index() as u8);
        self.write_actions(view, seating.cards, challenge);
        self.write_hand(view);
        let summary = self.write_bidding(view, &seating);
        self.write_table(rules, view, &seating, &summary);
    }

    #[inline(always)]
    fn write_actions(&mut self, view: &View, cards: usize, challenge: bool) {
        let mut chances = [0.0; Bid::COUNT];
        write_chances(view.hand, view.unknown(), &mut chances).expect("they are of one deck");
        let standing = view.bidding.bid();
        // Among many cards the lowest rungs are all but sure, so the reach starts above them.
        let floor = standing.map_or(0, |bid| bid.rung().index()).max(cards.saturating_sub(8) / 4);
        let floor = floor.min(Rung::COUNT - REACH);
        (self.lowest, self.bid) =
            ((floor * RANKS) as i32, standing.map_or(-1, |bid| bid.index() as i32));

        let (chance, beaten) =
            (standing.map_or(1.0, |bid| chances[bid.index()]), self.bid - self.lowest);
        for (action, out) in self.chances[..CALL].iter_mut().enumerate() {
            *out = chances[floor * RANKS..][..CALL][action] * f32::from(action as i32 > beaten);
        }
        self.chances[CALL] = chance;
        let roots: [f32; CALL] = from_fn(|action| 2.0 * self.chances[action].sqrt());
        for (rank, row) in self.ranks.iter_mut().enumerate() {
            row[..REACH]
                .copy_from_slice(&from_fn::<_, REACH, _>(|rung| roots[rung * RANKS + rank]));
        }

        let (raises, rest) = self.action_mask.split_at_mut(CALL);
        if !challenge && chance > 0.0 {
            for (flags, rung) in raises.chunks_exact_mut(RANKS).zip(Rung::all().skip(floor)) {
                let (named, other) = rung.groups();
                flags.fill((usize::from(named + other) <= cards).into());
            }
            raises[..(beaten + 1).max(0) as usize].fill(0);
        }
        let can_pass = challenge && chance > 0.0;
        rest[0] = (chance < 1.0 || !(can_pass || raises.contains(&1))).into();
        rest[1] = can_pass.into();
    }

    #[inline(always)]
    fn write_hand(&mut self, view: &View) {
        let halves = |rank: Rank| f32::from(view.hand.count(rank) as u8) / 2.0;
        for (column, (row, &rank)) in self.ranks.iter_mut().zip(&Rank::ALL[1..]).enumerate() {
            row[HELD] = halves(rank);
            row[WITH_WILDS] = halves(rank) + halves(Rank::WILD);
            row[HEIGHT] = 2.0 * column as f32 / (RANKS - 1) as f32 - 1.0;
        }
    }

    #[inline(always)]
    fn write_bidding(&mut self, view: &View, seating: &Seating) -> Summary {
        let (sizes, ranks, mut summary) =
            (view.bidding.sizes(), &mut self.ranks, Summary::default());
        let mut named = [0u16; Seat::COUNT];
        let mut history = view.bidding.history_backwards().peekable();
        while let Some((seat, bid)) = history.next() {
            let (rank, boldness) = (column(bid), boldness(bid, seating.cards));
            let left = history.peek().map(|&(_, earlier)| column(earlier));
            if summary.count < RECENT {
                summary.bids[summary.count] = Some(bid);
                ranks[rank][LATEST + summary.count] = 1.0;
            }
            if left.is_none() {
                (summary.bids[RECENT], summary.i_opened) = (Some(bid), seat == view.seat);
                ranks[rank][OPENING] = 1.0;
            }
            summary.count += 1;
            if seat == view.seat {
                if ranks[rank][MINE] == 0.0 {
                    (ranks[rank][MINE], ranks[rank][MY_BOLDNESS]) = (1.0, boldness);
                }
                continue;
            }
            let cards = f32::from(sizes[seat]) / 4.0;
            if ranks[rank][RIVALS] == 0.0 {
                ranks[rank][RIVALS_BOLDNESS] = boldness;
            }
            if named[seat.index()] >> rank & 1 == 0 {
                named[seat.index()] |= 1 << rank;
                ranks[rank][RIVALS] += 0.5;
                ranks[rank][NAMED_BY_CARDS] += cards;
                ranks[rank][BY_BIDDER] += f32::from(seat == seating.before);
                ranks[rank][BY_NEXT] += f32::from(seat == seating.next);
            }
            if left != Some(rank) {
                if ranks[rank][CHOSEN_BY_CARDS] == 0.0 {
                    ranks[rank][CHOICE_BOLDNESS] = boldness;
                }
                ranks[rank][CHOSEN_BY_CARDS] += cards;
                left.into_iter().for_each(|left| ranks[left][LEFT_BY_CARDS] += cards);
            }
        }
        for age in 0..2 {
            let above = summary.bids[age].map_or(RANKS, |bid| column(bid) + 1);
            ranks[above..].iter_mut().for_each(|row| row[ABOVE + age] = 1.0);
        }
        summary
    }

    #[inline(always)]
    fn write_table(&mut self, rules: Rules, view: &View, seating: &Seating, summary: &Summary) {
        let (me, sizes, live) = (view.seat, view.bidding.sizes(), view.bidding.live());
        let (Seating { before, next, cards }, players) = (*seating, live.len() as f32);
        let (bids, chance, standing) = (summary.bids, self.chances[CALL], summary.bids[0]);
        let nearest = [me, before, next].map(|seat| usize::from(sizes[seat]));
        let wait = std::iter::successors(Some(view.bidding.turn()), |&seat| live.after(seat));
        let wait = wait.take(live.len()).take_while(|&seat| seat != me).count();
        let rivals = (live - me.into()).iter().map(|seat| sizes[seat]);
        let [fewest, most] = [rivals.clone().min(), rivals.max()].map(Option::unwrap_or_default);
        let most_held = self.ranks.iter().map(|row| row[HELD]).fold(0.0, f32::max);

        let mut out = Writer(&mut self.table);
        out.flags([self.challenge == 1, rules.out_of_turn() && players > 2.0, players == 2.0]);
        out.numbers([players / 4.0, cards as f32 / 16.0, 2.0 / view.unknown().max(1) as f32]);
        let after_next = sizes[live.after(next).unwrap_or(next)];
        out.numbers([after_next, fewest, most].map(|size| f32::from(size) / 3.0));
        out.numbers(nearest.map(|size| size as f32 / 3.0));
        nearest.into_iter().for_each(|size| out.hot::<LIVES>(size.wrapping_sub(1)));
        out.numbers([wait as f32 / 2.0, f32::from(before == next)]);
        out.numbers([view.hand.wilds() as f32 / 2.0, most_held]);
        out.numbers([2.0 * chance, 2.0 * chance.sqrt(), f32::from(chance == 1.0)]);
        out.hot::<{ Rung::COUNT - REACH + 1 }>(self.lowest as usize / RANKS);
        out.numbers([summary.count.min(16) as f32 / 4.0, f32::from(summary.i_opened)]);
        out.flags::<RECENT>(from_fn(|age| bids[age].is_some()));
        out.numbers(bids.map(|bid| bid.map_or(0.0, |bid| boldness(bid, cards))));
        let height = |bid: Bid| (bid.index() as i32 - self.lowest).max(-48) as f32 / 24.0;
        out.numbers(bids.map(|bid| bid.map_or(0.0, height)));
        out.hot::<RANKS>(standing.map_or(RANKS, column));
        // The standing bid's rank, but for its chances and what the bid itself says.
        let of_standing =
            |feature: usize| standing.map_or(0.0, |bid| self.ranks[column(bid)][feature]);
        out.numbers(
            [HELD, WITH_WILDS, HEIGHT, LATEST + 1, LATEST + 2, LATEST + 3].map(of_standing),
        );
        out.numbers(
            [OPENING, ABOVE + 1, MINE, MY_BOLDNESS, RIVALS, NAMED_BY_CARDS].map(of_standing),
        );
        out.numbers([CHOSEN_BY_CARDS, LEFT_BY_CARDS, BY_NEXT, CHOICE_BOLDNESS].map(of_standing));
        let reached = bids[1].zip(standing).map(|(earlier, bid)| bid.index() - earlier.index());
        let (step, jump) = reached.map_or((false, false), |gap| (gap < RANKS, gap > RANKS));
        out.flags([step, jump, standing.is_some_and(|bid| bid.rung().groups().1 > 0)]);
        out.finish();
    }
}

/// The bidder, or the seat before mine when I open; and the seat after mine.
#[inline(always)]
pub(super) fn neighbours(View { seat: me, bidding, .. }: &View) -> [Seat; 2] {
    let live = bidding.live();
    [bidding.bidder().unwrap_or_else(|| live.before(*me)), live.after(*me).unwrap_or(*me)]
}

#[inline(always)]
fn column(bid: Bid) -> usize {
    bid.index() % RANKS
}

/// Half of the cards that a bid claims, beyond those of its rank to be expected among so many.
#[inline(always)]
fn boldness(bid: Bid, cards: usize) -> f32 {
    let (named, other) = bid.rung().groups();
    (f32::from(named) + f32::from(other) / 6.0 - cards as f32 / 6.5) / 2.0
}
