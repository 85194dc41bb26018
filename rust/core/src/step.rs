//! How any game is stepped, in the arena and in the environments alike.
//!
//! In each step the seat whose turn it is and all challengers are asked, and none learns what
//! another said. Their [`Answers`] come to one [`Resolution`], which moves the game on.
//!
//! ```
//! use bscore_core::poker::{Game, Move, Rules};
//! use bscore_core::{Answers, CallerOrder, CardGame, Deck, Resolution, Seat, Seed};
//!
//! let [first, second, third] = [0, 1, 2].map(|index| Seat::from_index(index).unwrap());
//! let mut game = Game::start(Rules::new(3, true)?, first, Deck::new(Seed::from(1)));
//! game.apply(Resolution::Move(Move::Bid("Triple Aces".parse()?)))?;
//!
//! let mut answers = Answers::NONE;
//! answers.add_move(second, Move::Bid("Quad Aces".parse()?));
//! answers.add_call(third);
//! let resolution = game.resolve(&answers, CallerOrder::BySeat, |_| 0);
//! assert_eq!(resolution, Some(Resolution::Call(third)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::error::Error;
use std::fmt::Display;

use crate::{Deck, Outcome, Seat, Seats, Sizes};

/// A game in which players make claims in turn, and the others may call them.
pub trait CardGame: Clone + Send + Sync + 'static {
    /// What a host chooses.
    type Rules: Copy + PartialEq + Send + Sync;
    /// What a player does on their turn.
    type Move: Copy + Display + Send + Sync;
    /// Cards turned up.
    type Reveal: Copy + Send + Sync;
    /// Why a move is refused.
    type IllegalMove: Error;

    /// Whether the cards are dealt again when a seat forfeits.
    const FORFEIT_REDEALS: bool;

    /// The number of seats under these rules.
    fn seats(rules: Self::Rules) -> usize;

    /// Deals a new game. Panics unless `opener` is one of the table's seats.
    fn start(rules: Self::Rules, opener: Seat, deck: Deck) -> Self;

    /// The rules in force.
    fn rules(&self) -> Self::Rules;

    /// The seat that must move in this step.
    fn turn(&self) -> Option<Seat>;

    /// The other seats that may call in this step.
    fn challengers(&self) -> Seats;

    /// The seats still in the game.
    fn live(&self) -> Seats;

    /// The cards at each seat. Among seats that lasted to the end, fewer is a better place.
    fn sizes(&self) -> Sizes;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether a cap on its length ended the game.
    fn capped(&self) -> bool {
        false
    }

    /// Whether the move is a call.
    fn is_call(_answer: Self::Move) -> bool {
        false
    }

    /// Checks a move by the seat whose turn it is.
    fn check_move(&self, answer: Self::Move) -> Result<(), Self::IllegalMove>;

    /// Puts seats out of the game, all at once.
    fn forfeit(&mut self, leavers: Seats) -> Result<(), Self::IllegalMove>;

    /// Plays out a step, and returns any cards that it turned up. Only then may a seat go out.
    fn apply(
        &mut self,
        resolution: Resolution<Self::Move>,
    ) -> Result<Option<Self::Reveal>, Self::IllegalMove>;

    /// Puts seats out in the middle of a step, and drops the answers that no longer count.
    fn forfeit_in_step(
        &mut self,
        leavers: Seats,
        answers: &mut Answers<Self>,
    ) -> Result<(), Self::IllegalMove> {
        let mover_stays = self.turn().is_some_and(|seat| !leavers.contains(seat));
        self.forfeit(leavers)?;
        answers.turn_move = answers.turn_move.filter(|_| mover_stays);
        answers.callers = answers.callers - leavers;
        if Self::FORFEIT_REDEALS || self.outcome().is_some() {
            *answers = Answers::NONE;
        }
        Ok(())
    }

    /// What a step's answers come to; `None` if a forfeit has left nothing to do.
    ///
    /// Any call beats a move. Among several callers, and only then, `draw_lot` is given their
    /// number and picks a place in their `order`.
    #[inline(always)]
    fn resolve(
        &self,
        answers: &Answers<Self>,
        order: CallerOrder,
        draw_lot: impl FnOnce(u32) -> u32,
    ) -> Option<Resolution<Self::Move>> {
        let callers = answers.callers;
        if callers.is_empty() {
            return match answers.turn_move {
                Some(answer) => Some(Resolution::Move(answer)),
                None if self.turn().is_some() || self.outcome().is_some() => None,
                None => Some(Resolution::Accept),
            };
        }
        if callers.iter().nth(1).is_none() {
            return callers.iter().next().map(Resolution::Call);
        }
        let first = match order {
            CallerOrder::BySeat => callers,
            CallerOrder::TurnFirst => callers - self.challengers(),
        };
        Some(Resolution::Call(draw_caller(first, callers - first, draw_lot)))
    }
}

/// Out of line, since few steps need it and the others are faster without it.
#[inline(never)]
fn draw_caller(first: Seats, rest: Seats, draw_lot: impl FnOnce(u32) -> u32) -> Seat {
    let lot = draw_lot((first | rest).len() as u32) as usize;
    first.iter().chain(rest.iter()).nth(lot).expect("a lot is below the number of callers")
}

/// What the seats have said in one step.
#[derive(Clone)]
pub struct Answers<G: CardGame> {
    turn_move: Option<G::Move>,
    callers: Seats,
}

impl<G: CardGame> Answers<G> {
    /// Nobody has moved or called.
    pub const NONE: Self = Answers { turn_move: None, callers: Seats::NONE };

    /// Notes the move of the seat whose turn it is.
    #[inline]
    pub fn add_move(&mut self, seat: Seat, answer: G::Move) {
        self.turn_move = Some(answer);
        if G::is_call(answer) {
            self.add_call(seat);
        }
    }

    /// Notes a challenger's call.
    #[inline]
    pub fn add_call(&mut self, seat: Seat) {
        self.callers = self.callers | seat.into();
    }

    /// The move of the seat whose turn it is, once it has answered.
    pub fn turn_move(&self) -> Option<G::Move> {
        self.turn_move
    }

    /// The seats that have called, in turn or out of it.
    pub fn callers(&self) -> Seats {
        self.callers
    }
}

/// The one thing that happens in a step, in a game whose moves are `M`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution<M> {
    /// The seat whose turn it is makes this move.
    Move(M),
    /// This seat calls.
    Call(Seat),
    /// Nobody had to move, and nobody called: the claim stands.
    Accept,
}

/// How callers are numbered for a lot. Either is fair, but a seed's games depend on which is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallerOrder {
    /// From the lowest seat up, as in the arena.
    BySeat,
    /// The seat whose turn it is and then the rest, as the environments ask them.
    TurnFirst,
}
