use bscore_core::{Deck, Outcome, Seat, Seats};

use crate::{Decision, Encoding, Forbidden, Response};

/// A game's moves.
pub type Move<G> = <<G as Game>::Encoding as Encoding>::Move;

/// A referee of the core, as a [`Poll`] steps it.
pub trait Game: Clone + Send + Sync + 'static {
    /// What a host chooses.
    type Rules: Copy + Send + Sync;
    /// Its views and moves as numbers.
    type Encoding: Encoding;
    /// Cards turned up.
    type Reveal: Copy + Send + Sync;
    /// Why a move is refused.
    type IllegalMove;

    /// Deals a new game. `opener` is one of the table's seats.
    fn deal(rules: Self::Rules, opener: Seat, deck: Deck) -> Self;

    /// The number of seats under these rules.
    fn seats(rules: Self::Rules) -> usize;

    /// The rules in force.
    fn rules(&self) -> Self::Rules;

    /// The seat that must move.
    fn turn(&self) -> Option<Seat>;

    /// The other seats that may call.
    fn challengers(&self) -> Seats;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// A question to a seat about the game as it stands.
    fn decision(&self, seat: Seat, challenge: bool) -> Decision<Self::Encoding>;

    /// Checks a move by the seat whose turn it is.
    fn check(&self, answer: Move<Self>) -> Result<(), Self::IllegalMove>;

    /// Whether the move is a call.
    fn is_call(answer: Move<Self>) -> bool;

    /// Makes the call if there is one, and otherwise the move. Both must be legal.
    fn settle(&mut self, caller: Option<Seat>, answer: Option<Move<Self>>) -> Option<Self::Reveal>;

    /// Writes each seat's reward if the poll just settled, which turned up `reveal`, ended a deal.
    fn reward_deal(&self, reveal: Option<&Self::Reveal>, rewards: &mut [f32]);
}

/// One step of a game: the seat whose turn it is and all who may call are asked one by one.
///
/// The game moves only when the last has answered, so nobody can know another's answer.
/// Every method must be given the game that the poll was opened on, unchanged.
#[derive(Clone)]
pub struct Poll<G: Game> {
    decision: Decision<G::Encoding>,
    unasked: Seats,
    callers: Seats,
    answer: Option<Move<G>>,
}

impl<G: Game> Poll<G> {
    /// Asks the first seat; `None` if the game is over.
    #[inline]
    pub fn open(game: &G) -> Option<Poll<G>> {
        let challengers = game.challengers();
        let first = game.turn().or_else(|| challengers.iter().next())?;
        Some(Poll {
            decision: game.decision(first, challengers.contains(first)),
            unasked: challengers - first.into(),
            callers: Seats::NONE,
            answer: None,
        })
    }

    /// The question that is waiting.
    pub fn decision(&self) -> &Decision<G::Encoding> {
        &self.decision
    }

    /// Takes an action for the seat that is asked. Says whether everyone has now answered.
    #[inline]
    pub fn take(&mut self, game: &G, action: i64) -> Result<bool, Forbidden> {
        Ok(self.decision.take(action)?.is_some_and(|answer| self.note(game, answer)))
    }

    /// Takes that seat's whole answer, as a bot gives it. Says whether everyone has now answered.
    pub fn answer(&mut self, game: &G, answer: Response<Move<G>>) -> Result<bool, G::IllegalMove> {
        if let Response::Move(answer) = answer {
            game.check(answer)?;
        }
        Ok(self.note(game, answer))
    }

    /// The number of seats that have called.
    pub fn callers(&self) -> usize {
        self.callers.len()
    }

    /// Moves the game on, once everyone has answered. Any call beats a move, and `lot`, a number
    /// below [`Poll::callers`], picks the caller in the order that they were asked.
    #[inline]
    pub fn close(&self, game: &mut G, lot: usize) -> Option<G::Reveal> {
        let out_of_turn = self.callers & game.challengers();
        let caller = (self.callers - out_of_turn).iter().chain(out_of_turn.iter()).nth(lot);
        game.settle(caller, self.answer)
    }

    #[inline]
    fn note(&mut self, game: &G, answer: Response<Move<G>>) -> bool {
        let calls = match answer {
            Response::Move(answer) => G::is_call(*self.answer.insert(answer)),
            Response::Challenge(calls) => calls,
        };
        if calls {
            self.callers = self.callers | self.decision.seat().into();
        }
        let Some(next) = self.unasked.iter().next() else { return true };
        self.unasked = self.unasked - next.into();
        self.decision = game.decision(next, true);
        false
    }
}
