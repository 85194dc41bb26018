//! Cards, ranks and bids from text.

use std::str::FromStr;

use crate::{Bid, Card, Cards, Rank, Rung};

/// Text that does not name what it should.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// Not a card.
    #[error("{0:?} is not a card: write a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s)")]
    Card(String),
    /// A card that a set names twice.
    #[error("{0} is given twice")]
    Twice(Card),
    /// Not a rank.
    #[error("{0:?} is not a rank")]
    Rank(String),
    /// Not a rung.
    #[error("{0:?} is not a rung of the ladder")]
    Rung(String),
    /// A bid on the wild rank.
    #[error("twos are wild, so a bid cannot name them")]
    WildBid,
}

impl FromStr for Rank {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Rank, ParseError> {
        let spelt = |rank: &Rank| {
            [rank.symbol().encode_utf8(&mut [0; 4]), rank.name(), rank.plural()]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(text))
        };
        Rank::ALL.into_iter().find(spelt).ok_or_else(|| ParseError::Rank(text.to_owned()))
    }
}

impl FromStr for Rung {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Rung, ParseError> {
        Rung::all()
            .find(|rung| rung.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| ParseError::Rung(text.to_owned()))
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Card, ParseError> {
        Card::ALL
            .into_iter()
            .find(|card| card.to_string().eq_ignore_ascii_case(text))
            .ok_or_else(|| ParseError::Card(text.to_owned()))
    }
}

impl FromStr for Cards {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Cards, ParseError> {
        text.split_whitespace().try_fold(Cards::EMPTY, |cards, word| match word.parse()? {
            card if cards.contains(card) => Err(ParseError::Twice(card)),
            card => Ok(cards | card.into()),
        })
    }
}

impl FromStr for Bid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Bid, ParseError> {
        let (rung, rank) = text.trim().rsplit_once(' ').unwrap_or((text, ""));
        Bid::new(rung.parse()?, rank.parse()?).ok_or(ParseError::WildBid)
    }
}
