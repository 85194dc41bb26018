//! Any text either parses to a value that survives printing, or gets a short, plain refusal.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use bscore_core::{Bid, Card, Cards, ParseError, Rank, Rung};

fn check<T: FromStr<Err = ParseError> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => {
            assert_eq!(value.to_string().parse().as_ref(), Ok(&value));
            assert_eq!(text.to_ascii_uppercase().parse(), Ok(value));
        }
        Err(error) => {
            let message = error.to_string();
            assert!(message.chars().count() <= 400, "{message}");
            assert!(!message.contains(char::is_control), "{message:?}");
            assert!(!message.starts_with("\"\"") || !text.contains(char::is_alphanumeric));
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Bid>(text);
    check::<Card>(text);
    check::<Cards>(text);
    check::<Rank>(text);
    check::<Rung>(text);
    if let Ok(card) = text.parse::<Card>() {
        assert_eq!(text.parse(), Ok(Cards::from(card)));
    }
});
