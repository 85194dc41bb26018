use crate::protocol::{Answer, Header, Prompt};

/// How a bot answers each kind of question. It is never asked what it has no hook for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hooks {
    challenge: bool,
    observe: bool,
    act_batch: bool,
    challenge_batch: bool,
}

impl Hooks {
    /// The hooks of a bot that `has` some of their names. Without `act_batch` it has `act`.
    pub fn named<E>(mut has: impl FnMut(&str) -> Result<bool, E>) -> Result<Hooks, E> {
        Ok(Hooks {
            challenge: has("challenge")?,
            observe: has("observe")?,
            act_batch: has("act_batch")?,
            challenge_batch: has("challenge_batch")?,
        })
    }

    /// The name of the hook that answers the question.
    pub fn name(self, prompt: Prompt) -> &'static str {
        match prompt {
            Prompt::Act if self.act_batch => "act_batch",
            Prompt::Act => "act",
            Prompt::Challenge if self.challenge_batch => "challenge_batch",
            Prompt::Challenge => "challenge",
            Prompt::Observe => "observe",
            Prompt::NewGame | Prompt::Watch => "",
        }
    }

    /// Whether one call answers all of a request's questions of this kind.
    #[inline]
    pub fn batches(self, prompt: Prompt) -> bool {
        self.group_of(prompt) != 0
    }

    /// Whether it has any batch hook.
    pub fn any_batch(self) -> bool {
        self.act_batch || self.challenge_batch
    }

    #[inline]
    pub(crate) fn has(self, prompt: Prompt) -> bool {
        match prompt {
            Prompt::Challenge => self.challenge || self.challenge_batch,
            Prompt::Observe => self.observe,
            _ => true,
        }
    }

    /// The questions as they are sent: those for single hooks, and then each batch.
    /// So a bot still observes the end of one deal before it decides in the next.
    pub(crate) fn group<'a>(self, asked: &'a [Header], spare: &'a mut Vec<Header>) -> &'a [Header] {
        if self.is_grouped(asked) {
            return asked;
        }
        spare.clear();
        for group in 0..GROUPS {
            spare.extend(asked.iter().filter(|question| self.group_of(question.prompt) == group));
        }
        spare
    }

    /// Puts the answers to [grouped](Hooks::group) questions back in the order `asked`.
    pub(crate) fn ungroup<M>(self, asked: &[Header], answers: &mut Vec<Answer<M>>) {
        if self.is_grouped(asked) {
            return;
        }
        let groups = asked.iter().map(|question| self.group_of(question.prompt));
        let mut next: [usize; GROUPS] =
            std::array::from_fn(|group| groups.clone().filter(|&other| other < group).count());
        let answer_in = |group: usize| {
            next[group] += 1;
            std::mem::replace(&mut answers[next[group] - 1], Answer::Pass)
        };
        *answers = groups.map(answer_in).collect();
    }

    fn is_grouped(self, asked: &[Header]) -> bool {
        !self.any_batch() || asked.is_sorted_by_key(|question| self.group_of(question.prompt))
    }

    #[inline]
    fn group_of(self, prompt: Prompt) -> usize {
        match prompt {
            Prompt::Act if self.act_batch => 1,
            Prompt::Challenge if self.challenge_batch => 2,
            _ => 0,
        }
    }
}

/// The single hooks together, `act_batch` and `challenge_batch`.
const GROUPS: usize = 3;
