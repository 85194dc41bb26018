use bscore_core::Seat;

/// A seat's view of one game as features, and its moves as actions.
pub trait Encoding: Copy + Send + Sync + 'static {
    /// What `act` answers.
    type Move: Copy + Send + Sync;

    /// The length of an observation.
    const FEATURES: usize;
    /// The number of actions. The last two are to call and to pass.
    const ACTIONS: usize;
    /// Whether every action is a whole move.
    const WHOLE_MOVES: bool;

    /// Whose view it is.
    fn seat(&self) -> Seat;

    /// Overwrites `out` with the features, each from 0 to 1.
    fn write_features(&self, challenge: bool, out: &mut [f32]);

    /// Whether the seat may take this action on its turn.
    fn allows(&self, action: usize) -> bool;

    /// Flags each action that it [allows](Encoding::allows), over zeros.
    #[inline]
    fn write_mask(&self, mask: &mut [i8]) {
        mask.iter_mut().enumerate().for_each(|(action, flag)| *flag = self.allows(action).into());
    }

    /// Takes an action that is allowed, and returns the move if that completes one.
    fn apply(&mut self, action: usize) -> Option<Self::Move>;
}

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
#[derive(Clone, Copy, Debug)]
pub struct Decision<E: Encoding> {
    encoding: E,
    challenge: bool,
    answer: Option<Response<E::Move>>,
}

impl<E: Encoding> Decision<E> {
    const CALL: usize = E::ACTIONS - 2;
    const PASS: usize = E::ACTIONS - 1;

    pub(crate) fn of(encoding: E, challenge: bool) -> Self {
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
    pub fn answer(&self) -> Option<Response<E::Move>> {
        self.answer
    }

    /// Overwrites [`Encoding::FEATURES`] features and a flag for each of [`Encoding::ACTIONS`].
    #[inline]
    pub fn observe(&self, features: &mut [f32], mask: &mut [i8]) {
        self.encoding.write_features(self.challenge, features);
        let mask = &mut mask[..E::ACTIONS];
        mask.fill(0);
        match self.challenge {
            _ if self.answer.is_some() => {}
            true => mask[Self::CALL..].fill(1),
            false => self.encoding.write_mask(mask),
        }
    }

    /// The action's number, if the mask allows it.
    #[inline]
    pub fn check(&self, action: i64) -> Result<usize, Forbidden> {
        usize::try_from(action).ok().filter(|&action| self.allows(action)).ok_or(Forbidden(action))
    }

    /// Takes an action, and returns the answer if that completes one.
    #[inline]
    pub fn take(&mut self, action: i64) -> Result<Option<Response<E::Move>>, Forbidden> {
        let action = self.check(action)?;
        self.answer = match self.challenge {
            true => Some(Response::Challenge(action == Self::CALL)),
            false => self.encoding.apply(action).map(Response::Move),
        };
        Ok(self.answer)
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
