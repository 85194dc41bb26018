//! A game taken apart, and the checks that let one be put together again.

use crate::cheat::{Board, Claim, Event, Reveal, Rules, Tracks};
use crate::{Card, Cards, Seat, Seats, SetupError, Sizes};

/// All that a [`Game`](crate::cheat::Game) holds. Its history may lack its beginning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The rules in force.
    pub rules: Rules,
    /// Each seat's cards, top first. A seat that has left has none.
    pub hands: Vec<Vec<Card>>,
    /// The pile, in the order played.
    pub pile: Vec<Card>,
    /// The seat that makes the next play.
    pub next: Seat,
    /// Whether the latest claim can still be called.
    pub open: bool,
    /// The claims and reveals so far.
    pub history: Vec<Event>,
    /// The cards that each seat knows it has put on the pile.
    pub pile_cards: [Cards; Seat::COUNT],
    /// The cards that each seat has followed into other hands.
    pub tracks: [Tracks; Seat::COUNT],
}

impl Snapshot {
    /// The board, the hands and the seats that have not left, if the rules can lead here.
    pub(super) fn check(&self) -> Result<(Board, [Cards; Seat::COUNT], Seats), SetupError> {
        let hands = self.check_cards()?;
        let (rules, sizes) = (self.rules, Sizes::of(&hands));
        let live = sizes.holders() | self.player_out().into_iter().collect();
        let (claim, plays) = check_history(rules, &self.history, live)?;
        let (next, open, pile_size) = (self.next, self.open, self.pile.len() as u8);
        let board = Board { rules, sizes, next, claim, pile_size, plays, open };
        check_pile_size(&board, &self.history)?;
        check_hand_sizes(sizes, &self.history, live)?;
        self.check_turn(&board, live)?;
        self.check_memories(&board)?;
        Ok((board, hands, live))
    }

    /// The seat that won by playing its last cards truthfully.
    pub(super) fn player_out(&self) -> Option<Seat> {
        match self.history.last()? {
            Event::Reveal(reveal) if ends_the_game(reveal) => Some(reveal.claim.seat),
            _ => None,
        }
    }

    fn check_cards(&self) -> Result<[Cards; Seat::COUNT], SetupError> {
        let seats = self.rules.seats();
        if self.hands.len() != seats {
            return Err(SetupError::Hands { hands: self.hands.len(), seats });
        }
        SetupError::check_distinct(self.hands.iter().flatten().chain(&self.pile).copied())?;
        let hand = |seat: usize| self.hands.get(seat).into_iter().flatten().copied().collect();
        Ok(std::array::from_fn(hand))
    }

    fn check_turn(&self, board: &Board, live: Seats) -> Result<(), SetupError> {
        let due = board.claim.and_then(|claim| live.after(claim.seat)).unwrap_or(self.next);
        let problem = if self.next.index() >= self.rules.seats() {
            return Err(SetupError::Absent(self.next));
        } else if live.len() > 1 && (self.next != due || !live.contains(due)) {
            "the next to play must be the first player after the one who played last"
        } else if self.open
            && (live.len() < 2 || self.history.last().and_then(Event::claim).is_none())
        {
            "no play is left to call"
        } else if self.player_out().is_some_and(|winner| board.sizes[winner] > 0) {
            "the player who went out still has cards"
        } else {
            return Ok(());
        };
        Err(SetupError::Impossible(problem))
    }

    fn check_memories(&self, board: &Board) -> Result<(), SetupError> {
        let (mut below, mut played) = (&self.pile[..], [Cards::EMPTY; Seat::COUNT]);
        for (claim, shown) in claims_with_cards(&self.history, board.pile_size) {
            let cards = below.split_off(below.len() - usize::from(claim.count)..);
            let cards = cards.into_iter().flatten().copied().collect();
            if let Some(card) = shown.and_then(|shown| (shown - cards).iter().next()) {
                return Err(SetupError::Misplaced(card));
            }
            played[claim.seat] |= cards;
        }
        let older: Cards = below.iter().copied().collect();
        for seat in Seats::first(Seat::COUNT).iter() {
            let known = if self.rules.no_look { Cards::EMPTY } else { played[seat] | older };
            if let Some(card) = (self.pile_cards[seat] - known).iter().next() {
                return Err(SetupError::Misplaced(card));
            }
            for sets in [self.tracks[seat].picked_up, self.tracks[seat].given] {
                SetupError::check_distinct(sets.into_iter().flat_map(Cards::iter))?;
            }
        }
        Ok(())
    }
}

fn ends_the_game(reveal: &Reveal) -> bool {
    reveal.caller.is_none() && reveal.held()
}

/// The claims that make up a pile of this size, the latest first, each with its cards if they were
/// turned up. That happens to a lie whose teller has left.
pub(super) fn claims_with_cards(
    history: &[Event],
    pile_size: u8,
) -> impl Iterator<Item = (Claim, Option<Cards>)> {
    let (mut unexplained, mut shown) = (pile_size, None);
    let claims = history.iter().rev().filter_map(move |event| match event {
        Event::Reveal(reveal) => shown.replace(reveal.cards).and(None),
        Event::Claim(claim) => Some((*claim, shown.take())),
    });
    claims.take_while(move |(claim, _)| {
        unexplained.checked_sub(claim.count).map(|rest| unexplained = rest).is_some()
    })
}

/// Returns the latest claim and the number of plays.
pub(super) fn check_history(
    rules: Rules,
    history: &[Event],
    live: Seats,
) -> Result<(Option<Claim>, u16), SetupError> {
    let (mut latest, mut plays) = (None, 0);
    for (place, event) in history.iter().enumerate() {
        let before = history[..place].last();
        let problem = match event {
            _ if matches!(before, Some(Event::Reveal(reveal)) if reveal.winner.is_some()) => {
                Some("comes after the game was won")
            }
            Event::Claim(_) if plays == rules.max_plays() => Some("is past the cap on plays"),
            Event::Claim(claim) => {
                plays += 1;
                claim_problem(rules, latest.replace(*claim), *claim, live)
            }
            Event::Reveal(reveal) => reveal_problem(rules, before, reveal, live),
        };
        problem.map_or(Ok(()), |problem| Err(SetupError::Event { place, problem }))?;
    }
    Ok((latest, plays as u16))
}

fn claim_problem(
    rules: Rules,
    last: Option<Claim>,
    claim: Claim,
    live: Seats,
) -> Option<&'static str> {
    // Seats that have left since may have been passed over.
    let in_turn = |last: Claim| (live | claim.seat.into()).after(last.seat) == Some(claim.seat);
    if claim.seat.index() >= rules.seats() {
        Some("names a seat that the table lacks")
    } else if !Rules::PLAY_SIZES.contains(&claim.count.into()) {
        Some("is not of 1 to 4 cards")
    } else if !last.is_none_or(in_turn) {
        Some("is out of turn")
    } else if !last.is_none_or(|last| rules.follows(last.rank, claim.rank)) {
        Some("claims a rank that cannot follow the one before")
    } else {
        None
    }
}

fn reveal_problem(
    rules: Rules,
    before: Option<&Event>,
    reveal: &Reveal,
    live: Seats,
) -> Option<&'static str> {
    let Reveal { claim, cards, caller, taker, winner } = *reveal;
    let liar_left = !reveal.held() && taker.is_none() && !live.contains(claim.seat);
    if before != Some(&Event::Claim(claim)) || cards.len() != claim.count.into() {
        Some("does not turn up the play before it")
    } else if [caller, winner].into_iter().flatten().any(|seat| seat.index() >= rules.seats()) {
        Some("names a seat that the table lacks")
    } else if caller == Some(claim.seat) {
        Some("has a player call its own play")
    } else if taker != reveal.loser() && !liar_left {
        Some("gives the pile to the wrong player")
    } else if ends_the_game(reveal) && winner != Some(claim.seat) {
        Some("has the wrong winner")
    } else {
        None
    }
}

/// The pile holds what was claimed since it was last taken, or more if the history starts later.
pub(super) fn check_pile_size(board: &Board, history: &[Event]) -> Result<(), SetupError> {
    let taken = history.iter().rposition(|event| event.taker().is_some());
    let claims = history[taken.unwrap_or(0)..].iter().filter_map(Event::claim);
    let claimed = claims.map(|claim| usize::from(claim.count)).sum();
    match usize::from(board.pile_size) {
        size if size == claimed || (size > claimed && taken.is_none()) => Ok(()),
        size => Err(SetupError::Pile { size, claimed }),
    }
}

/// Undoes the history, in which nobody can have had fewer cards than the pile that it just took.
fn check_hand_sizes(sizes: Sizes, history: &[Event], live: Seats) -> Result<(), SetupError> {
    let mut sizes = sizes.0.map(usize::from);
    for round in rounds(history).iter().rev() {
        if let Some(taker) = round.taker.filter(|&taker| live.contains(taker)) {
            let short = SetupError::Impossible("a player has fewer cards than its history leaves");
            sizes[taker] = sizes[taker].checked_sub(round.pile_size()).ok_or(short)?;
        }
        sizes.iter_mut().zip(round.played).for_each(|(size, played)| *size += played);
    }
    Ok(())
}

/// The plays that made one pile.
#[derive(Clone, Copy, Default)]
pub(super) struct Round {
    /// The number of cards that each seat played.
    pub played: [usize; Seat::COUNT],
    /// How many of those were never turned up.
    pub hidden: [usize; Seat::COUNT],
    /// The cards that were turned up.
    pub shown: Cards,
    /// Those of them that stayed on the table, because the liar had left.
    pub stranded: Cards,
    /// Who took the pile; `None` for the one on the table.
    pub taker: Option<Seat>,
}

impl Round {
    pub fn pile_size(&self) -> usize {
        self.played.iter().sum()
    }
}

/// A history pile by pile. The last is the one on the table, which may be empty.
pub(super) fn rounds(history: &[Event]) -> Vec<Round> {
    let (mut rounds, mut round) = (Vec::new(), Round::default());
    for event in history {
        match event {
            Event::Claim(claim) => {
                round.played[claim.seat] += usize::from(claim.count);
                round.hidden[claim.seat] += usize::from(claim.count);
            }
            Event::Reveal(reveal) => {
                round.hidden[reveal.claim.seat] -= usize::from(reveal.claim.count);
                (round.shown, round.taker) = (round.shown | reveal.cards, reveal.taker);
                match reveal.taker {
                    Some(_) => rounds.push(std::mem::take(&mut round)),
                    None => round.stranded |= reveal.cards,
                }
            }
        }
    }
    rounds.push(round);
    rounds
}
