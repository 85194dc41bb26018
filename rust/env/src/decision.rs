//! A question to one seat, and the round of questions that makes one step of a game.

use bscore_core::{Answers, CallerOrder, CardGame, Seat, Seats};

use crate::encoding::{Encoding, MoveOf, RevealOf};

/// What a seat says when it is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response<M> {
    /// Its move, on its turn.
    Move(M),
    /// Whether it calls, when it is not its turn.
    Challenge(bool),
}

/// An action that the mask forbids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("action {0} is not in the action mask")]
pub struct Forbidden(pub i64);

/// One question put to one seat, which actions answer one at a time.
#[derive(Clone, Copy)]
pub struct Decision<E: Encoding> {
    encoding: E,
    challenge: bool,
    answer: Option<Response<MoveOf<E>>>,
}

impl<E: Encoding> Decision<E> {
    const CALL: usize = E::ACTIONS - 2;
    const PASS: usize = E::ACTIONS - 1;

    /// The question of how to move, or with `challenge` of whether to call out of turn.
    pub fn new(encoding: E, challenge: bool) -> Self {
        Decision { encoding, challenge, answer: None }
    }

    /// The seat that is asked.
    pub fn seat(&self) -> Seat {
        self.encoding.seat()
    }

    /// Whether the question is to call out of turn, and not to move.
    pub fn is_challenge(&self) -> bool {
        self.challenge
    }

    /// The answer, once the actions taken are complete.
    pub fn answer(&self) -> Option<Response<MoveOf<E>>> {
        self.answer
    }

    /// Overwrites [`Encoding::FEATURES`] features and a flag for each of [`Encoding::ACTIONS`].
    #[inline(always)]
    pub fn observe(&self, features: &mut [f32], mask: &mut [i8]) {
        self.encoding.write_features(self.challenge, features);
        let mask = &mut mask[..E::ACTIONS];
        if self.challenge || self.answer.is_some() {
            mask.fill(0);
            mask[Self::CALL..].fill(self.answer.is_none().into());
        } else {
            self.encoding.write_mask(mask);
        }
    }

    /// Writes the observation by rank over zeros. `game` is the one that the question is from.
    #[inline(always)]
    pub fn observe_by_rank(&self, game: &E::Game, out: &mut E::ByRank) {
        self.encoding.write_by_rank(game, self.challenge, out);
    }

    /// The action's number, if the mask allows it.
    #[inline]
    pub fn check(&self, action: i64) -> Result<usize, Forbidden> {
        usize::try_from(action).ok().filter(|&action| self.allows(action)).ok_or(Forbidden(action))
    }

    /// Takes an action, and returns the answer if that completes one.
    #[inline]
    pub fn take(&mut self, action: i64) -> Result<Option<Response<MoveOf<E>>>, Forbidden> {
        let action = self.check(action)?;
        let answer = match self.challenge {
            true => Some(Response::Challenge(action == Self::CALL)),
            false => self.encoding.apply(action).map(Response::Move),
        };
        self.answer = answer;
        Ok(answer)
    }

    #[inline(always)]
    fn allows(&self, action: usize) -> bool {
        match self.challenge {
            _ if self.answer.is_some() => false,
            true => action == Self::CALL || action == Self::PASS,
            false => self.encoding.allows(action),
        }
    }
}

/// One step of a game: the seat whose turn it is and all who may call are asked one by one.
///
/// The game moves only when the last has answered, so nobody can know another's answer.
/// Every method must be given the game that the poll was opened on, unchanged.
#[derive(Clone)]
pub struct Poll<E: Encoding> {
    decision: Decision<E>,
    unasked: Seats,
    answers: Answers<E::Game>,
}

impl<E: Encoding> Poll<E> {
    /// Asks the first seat; `None` if the game is over.
    #[inline(always)]
    pub fn open(game: &E::Game) -> Option<Poll<E>> {
        let challengers = game.challengers();
        let first = game.turn().or_else(|| challengers.iter().next())?;
        Some(Poll {
            decision: Decision::new(E::of(game, first), challengers.contains(first)),
            unasked: challengers - first.into(),
            answers: Answers::NONE,
        })
    }

    /// The question that is waiting.
    pub fn decision(&self) -> &Decision<E> {
        &self.decision
    }

    /// Takes an action for the seat that is asked. Says whether everyone has now answered.
    #[inline(always)]
    pub fn take(&mut self, game: &E::Game, action: i64) -> Result<bool, Forbidden> {
        Ok(self.decision.take(action)?.is_some_and(|answer| self.note(game, answer)))
    }

    /// Takes that seat's whole answer, as a bot gives it. Says whether everyone has now answered.
    pub fn answer(
        &mut self,
        game: &E::Game,
        answer: Response<MoveOf<E>>,
    ) -> Result<bool, <E::Game as CardGame>::IllegalMove> {
        if let Response::Move(answer) = answer {
            game.check_move(answer)?;
        }
        Ok(self.note(game, answer))
    }

    /// The answers so far, and then the actions of the seat that is asked. A new poll that is given
    /// them is the same as this one.
    pub fn so_far(&self, game: &E::Game) -> (Vec<Response<MoveOf<E>>>, Vec<usize>) {
        let asked = game.challengers() - self.unasked - self.decision.seat().into();
        let calls = asked.iter().map(|seat| self.answers.callers().contains(seat));
        let answers = self.answers.turn_move().map(Response::Move).into_iter();
        let answers = answers.chain(calls.map(Response::Challenge));
        (answers.collect(), self.decision.encoding.actions_taken())
    }

    /// The number of seats that have called.
    pub fn callers(&self) -> usize {
        self.answers.callers().len()
    }

    /// Moves the game on, once everyone has answered. `draw_lot` is as for [`CardGame::resolve`].
    #[inline(always)]
    pub fn close(
        &self,
        game: &mut E::Game,
        draw_lot: impl FnOnce(u32) -> u32,
    ) -> Option<RevealOf<E>> {
        let resolution = game.resolve(&self.answers, CallerOrder::TurnFirst, draw_lot)?;
        game.apply(resolution).expect("the answers were checked")
    }

    #[inline(always)]
    fn note(&mut self, game: &E::Game, answer: Response<MoveOf<E>>) -> bool {
        match answer {
            Response::Move(answer) => self.answers.add_move(self.decision.seat(), answer),
            Response::Challenge(true) => self.answers.add_call(self.decision.seat()),
            Response::Challenge(false) => {}
        }
        let Some(next) = self.unasked.iter().next() else { return true };
        self.unasked = self.unasked - next.into();
        self.decision = Decision::new(E::of(game, next), true);
        false
    }
}
