//! The decoder of bots' replies, and of recorded games, on arbitrary bytes.

#![no_main]

use bscore_arena::ArenaGame;
use bscore_arena::protocol::{Answer, Header, Prompt, read_reply};
use bscore_arena::wire::Wire;
use bscore_core::{cheat, poker};

libfuzzer_sys::fuzz_target!(|input: (Vec<u8>, &[u8])| {
    let (prompts, reply) = input;
    let prompt =
        |byte: u8| [Prompt::Act, Prompt::Challenge, Prompt::Observe][usize::from(byte % 3)];
    let questions: Vec<_> =
        prompts.into_iter().map(|byte| Header { prompt: prompt(byte), table: 0 }).collect();
    check::<poker::Game>(poker::Rules::new(2, true).unwrap(), &questions, reply);
    check::<cheat::Game>(cheat::Rules::new(3).unwrap(), &questions, reply);
});

fn check<R: ArenaGame>(rules: R::Rules, questions: &[Header], bytes: &[u8]) {
    R::transcript(rules, bytes);
    let mut answers: Vec<Answer<R::Move>> = Vec::new();
    if read_reply(bytes, questions, &mut answers).is_none() {
        return;
    }
    assert!(answers.len() == questions.len() || answers.last().is_some_and(Answer::ends_reply));
    // Only the text of a fault is ever mended, so any other reply has one spelling.
    if !answers.iter().any(|answer| matches!(answer, Answer::Fault(..) | Answer::BatchFault(..))) {
        let mut written = Vec::new();
        answers.iter().for_each(|answer| answer.write(&mut written));
        assert_eq!(written, bytes);
    }
}
