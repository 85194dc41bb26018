//! Cards, ranks and bids from text, as people type them.

use std::str::FromStr;

use crate::{Bid, Card, Cards, Rank, Rung};

/// Text that does not name what it should. A variant holds the offending part, cut short.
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
    #[error("{0:?} is not a rank: write 2-9, T, J, Q, K, A or a word like \"king\"")]
    Rank(String),
    /// Not a rung.
    #[error("{0:?} is not a rung of the ladder, such as \"pair\" or \"full house\"")]
    Rung(String),
    /// Not both a rung and a rank.
    #[error("{0:?} is not a bid: write a rung and a rank, like \"full house kings\"")]
    Bid(String),
    /// A bid on the wild rank.
    #[error("twos are wild, so a bid cannot name them: name a rank from three to ace")]
    WildBid,
    /// More text than [`ParseError::LONGEST_TEXT`].
    #[error("the text is longer than {} characters", ParseError::LONGEST_TEXT)]
    TooLong,
}

impl ParseError {
    /// The most characters that any parser reads.
    pub const LONGEST_TEXT: usize = 1000;
}

/// ```
/// # use bscore_core::Card;
/// for text in ["Th", "10h", "TH", "10♥", "T♡"] {
///     assert_eq!(text.parse::<Card>()?.to_string(), "Th");
/// }
/// # Ok::<(), bscore_core::ParseError>(())
/// ```
impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Card, ParseError> {
        match first_card(trimmed(text)?) {
            Some((card, "")) => Ok(card),
            _ => Err(ParseError::Card(excerpt(text))),
        }
    }
}

/// Spaces, commas or nothing may stand between the cards.
///
/// ```
/// # use bscore_core::{Cards, ParseError};
/// assert_eq!("Kh2c".parse::<Cards>()?, "2♣, K♥".parse()?);
/// assert_eq!("Kh1c".parse::<Cards>(), Err(ParseError::Card("1c".to_owned())));
/// # Ok::<(), ParseError>(())
/// ```
impl FromStr for Cards {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Cards, ParseError> {
        let mut cards = Cards::EMPTY;
        for mut word in trimmed(text)?.split(|c| c == ',' || is_blank(c)) {
            while !word.is_empty() {
                let (card, rest) = first_card(word).ok_or_else(|| not_a_card(word))?;
                if cards.contains(card) {
                    return Err(ParseError::Twice(card));
                }
                cards |= card.into();
                word = rest;
            }
        }
        Ok(cards)
    }
}

impl FromStr for Rank {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Rank, ParseError> {
        rank(trimmed(text)?).ok_or_else(|| ParseError::Rank(excerpt(text)))
    }
}

impl FromStr for Rung {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Rung, ParseError> {
        rung(trimmed(text)?).ok_or_else(|| ParseError::Rung(excerpt(text)))
    }
}

/// ```
/// # use bscore_core::Bid;
/// for text in ["triple k", "three kings", "trips K", "three-of-a-kind, kings"] {
///     assert_eq!(text.parse::<Bid>()?.to_string(), "Triple Kings");
/// }
/// # Ok::<(), bscore_core::ParseError>(())
/// ```
impl FromStr for Bid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Bid, ParseError> {
        let (head, last) = split_last_word(trimmed(text)?.trim_matches(is_gap));
        let (head, last) = match split_last_word(head) {
            (head, of) if of.eq_ignore_ascii_case("of") => (head, last),
            _ if last.eq_ignore_ascii_case("high") && rank(head).is_some() => (last, head),
            _ => (head, last),
        };
        match (rung(head), plural_rank(last)) {
            (Some(rung), Some(rank)) => Bid::new(rung, rank).ok_or(ParseError::WildBid),
            (Some(_), None) if rung(text).or(rung(last)).is_none() => {
                Err(ParseError::Rank(excerpt(last)))
            }
            (None, Some(_)) if !head.is_empty() => Err(ParseError::Rung(excerpt(head))),
            _ => Err(ParseError::Bid(excerpt(text))),
        }
    }
}

/// The card that starts the text, and the rest.
fn first_card(text: &str) -> Option<(Card, &str)> {
    let (symbol, rest) = text.split_at_checked(if text.starts_with("10") { 2 } else { 1 })?;
    let mut rest = rest.chars();
    let card = Card::ALL[4 * rank(symbol)?.index() + suit(rest.next()?)?];
    // A phone follows a suit with a selector that makes it an emoji.
    Some((card, rest.as_str().trim_start_matches(['\u{FE0E}', '\u{FE0F}'])))
}

/// Blames a run of cards only as far as its first suit.
fn not_a_card(word: &str) -> ParseError {
    let first = word.split_inclusive(|c| suit(c).is_some()).next().unwrap_or(word);
    let is_a_run = first_card(&word[first.len()..]).is_some();
    ParseError::Card(excerpt(if is_a_run { first } else { word }))
}

fn suit(symbol: char) -> Option<usize> {
    match symbol.to_ascii_lowercase() {
        'c' | '♣' | '♧' => Some(0),
        'd' | '♦' | '♢' => Some(1),
        'h' | '♥' | '♡' => Some(2),
        's' | '♠' | '♤' => Some(3),
        _ => None,
    }
}

fn rank(word: &str) -> Option<Rank> {
    let is = |name: &str| name.eq_ignore_ascii_case(word);
    let mut ranks = Rank::ALL.into_iter();
    match word.as_bytes() {
        [symbol] => ranks.find(|rank| rank.symbol() as u8 == symbol.to_ascii_uppercase()),
        b"10" => Some(Rank::Ten),
        _ if is("deuce") || is("deuces") => Some(Rank::Two),
        _ => ranks.find(|rank| is(rank.name()) || is(rank.plural())),
    }
}

/// Also takes `9s` and `9's`, which outside a bid would look like a spade.
fn plural_rank(word: &str) -> Option<Rank> {
    rank(word).or_else(|| rank(word.strip_suffix(['s', 'S'])?.trim_end_matches(['\'', '’'])))
}

fn rung(text: &str) -> Option<Rung> {
    let text = match text.split_once(is_gap) {
        Some((article, rest)) if article.eq_ignore_ascii_case("a") => rest,
        _ => text,
    };
    let letters: Vec<u8> = text.split(is_gap).flat_map(str::bytes).collect();
    let is = |name: &str| {
        let name = name.bytes().filter(|&letter| letter != b' ');
        name.map(|letter| letter.to_ascii_lowercase())
            .eq(letters.iter().map(u8::to_ascii_lowercase))
    };
    Rung::all().find(|rung| is(rung.name())).or_else(|| {
        let count = 1 + OF_A_KIND.iter().position(|names| names.iter().copied().any(is))?;
        Rung::all().find(|rung| rung.groups() == (count as u8, 0))
    })
}

/// Other names for the rungs that need one card, two cards and so on of a single rank.
const OF_A_KIND: [&[&str]; 8] = [
    &["1", "one", "single", "high card"],
    &["2", "two", "2 of a kind", "two of a kind", "one pair"],
    &["3", "three", "3 of a kind", "three of a kind", "trip", "trips", "triples", "set"],
    &["4", "four", "4 of a kind", "four of a kind", "quads"],
    &["5", "five", "5 of a kind"],
    &["6", "six", "6 of a kind"],
    &["7", "seven", "7 of a kind"],
    &["8", "eight", "8 of a kind"],
];

fn split_last_word(text: &str) -> (&str, &str) {
    let (head, last) = text.rsplit_once(is_gap).unwrap_or(("", text));
    (head.trim_end_matches(is_gap), last)
}

/// White space, or the byte order mark that starts some files.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}

/// What may stand between the words of a bid.
fn is_gap(c: char) -> bool {
    matches!(c, '-' | '_' | ',') || is_blank(c)
}

fn trimmed(text: &str) -> Result<&str, ParseError> {
    match text.chars().nth(ParseError::LONGEST_TEXT) {
        None => Ok(text.trim_matches(is_blank)),
        Some(_) => Err(ParseError::TooLong),
    }
}

fn excerpt(text: &str) -> String {
    const LONGEST: usize = 30;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
