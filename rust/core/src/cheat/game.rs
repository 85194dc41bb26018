use std::collections::VecDeque;

use crate::cheat::{
    Board, Claim, Event, IllegalMove, Play, Reveal, Rules, Selection, Snapshot, Tracks, View,
};
use crate::{Card, CardGame, Cards, Deck, Outcome, Resolution, Seat, Seats, SetupError, Sizes};

/// The referee of one game. A move that fails leaves the game as it was.
///
/// Each [`play`](Game::play) is settled by a [`call`](Game::call) or by
/// [`accept`](Game::accept), except one that empties a hand, which is turned up at once.
#[derive(Clone, Debug)]
#[repr(C)] // In this order, what every step touches comes first.
pub struct Game {
    board: Board,
    live: Seats,
    outcome: Option<Outcome>,
    /// The cards of the latest play.
    played: Cards,
    history: Vec<Event>,
    /// In the order played.
    pile: Vec<Card>,
    hands: [Cards; Seat::COUNT],
    /// The cards that each seat knows it has put on the pile.
    pile_cards: [Cards; Seat::COUNT],
    tracks: [Tracks; Seat::COUNT],
    /// Under no-look, each hand from the top down.
    stacks: [VecDeque<Card>; Seat::COUNT],
}

impl Game {
    /// Deals the whole deck, from the opener on.
    pub fn new(rules: Rules, opener: Seat, mut deck: Deck) -> Result<Game, SetupError> {
        let mut hands = vec![Vec::with_capacity(Card::COUNT / 2); rules.seats()];
        for (seat, card) in (opener.index()..).zip(deck.shuffled()) {
            hands[seat % rules.seats()].push(card);
        }
        Game::with_hands(rules, opener, &hands)
    }

    /// Starts from these hands, each listed top first. A seat with no cards is out.
    pub fn with_hands(rules: Rules, opener: Seat, dealt: &[Vec<Card>]) -> Result<Game, SetupError> {
        let as_set = |hand: &Vec<Card>| SetupError::check_distinct(hand.iter().copied());
        let sets = dealt.iter().map(as_set).collect::<Result<Vec<_>, _>>()?;
        let hands = SetupError::check_hands(&sets, rules.seats(), opener)?;
        let sizes = Sizes::of(&hands);
        let board =
            Board { rules, sizes, next: opener, claim: None, pile_size: 0, plays: 0, open: false };
        Ok(Game {
            board,
            live: sizes.holders(),
            played: Cards::EMPTY,
            outcome: None,
            history: Vec::new(),
            pile: Vec::with_capacity(Card::COUNT),
            hands,
            pile_cards: Default::default(),
            tracks: Default::default(),
            stacks: stacks(rules, dealt),
        })
    }

    /// Goes on from a snapshot, unless the rules cannot lead to it.
    pub fn resume(snapshot: Snapshot) -> Result<Game, SetupError> {
        let (board, hands, live) = snapshot.check()?;
        let outcome = snapshot.player_out().map(Outcome::Won).or(Outcome::by_survival(live));
        let Snapshot { rules, hands: dealt, pile, history, pile_cards, tracks, .. } = snapshot;
        let count = board.claim.map_or(0, |claim| claim.count.into());
        let (played, stacks) =
            (pile.iter().rev().take(count).copied().collect(), stacks(rules, &dealt));
        let mut game =
            Game { board, live, outcome, played, history, pile, hands, pile_cards, tracks, stacks };
        if !board.open {
            game.settle();
        }
        if let Some(Event::Reveal(Reveal { winner: Some(winner), .. })) = game.history.last()
            && game.outcome != Some(Outcome::Won(*winner))
        {
            return Err(SetupError::Impossible("the history has a winner that the rules do not"));
        }
        Ok(game)
    }

    /// All that [`Game::resume`] needs.
    pub fn snapshot(&self) -> Snapshot {
        let Board { rules, next, open, .. } = self.board;
        let seats = Seats::first(rules.seats()).iter();
        Snapshot {
            rules,
            hands: seats.map(|seat| self.ordered_hand(seat).collect()).collect(),
            pile: self.pile.clone(),
            next,
            open,
            history: self.history.clone(),
            pile_cards: self.pile_cards,
            tracks: self.tracks,
        }
    }

    /// What everyone can see of the table.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Every claim and reveal so far.
    pub fn history(&self) -> &[Event] {
        &self.history
    }

    /// Each seat's cards.
    pub const fn hands(&self) -> &[Cards; Seat::COUNT] {
        &self.hands
    }

    /// A seat's cards: top first under no-look, and otherwise ascending.
    pub fn ordered_hand(&self, seat: Seat) -> impl Iterator<Item = Card> {
        let sorted = if self.board.rules.no_look { Cards::EMPTY } else { self.hands[seat] };
        self.stacks[seat].iter().copied().chain(sorted.iter())
    }

    /// The pile, in the order played.
    pub fn pile(&self) -> &[Card] {
        &self.pile
    }

    /// The seats that have not left the game.
    pub const fn live(&self) -> Seats {
        self.live
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the cap on plays ended the game.
    pub fn capped(&self) -> bool {
        self.outcome.is_some() && self.live.len() > 1 && self.live == self.board.sizes.holders()
    }

    /// The seat that must play; `None` while a play awaits callers, and once the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        (!self.board.open && self.outcome.is_none()).then_some(self.board.next)
    }

    /// The seats that may call now.
    #[inline]
    pub fn challengers(&self) -> Seats {
        self.open_claim().map_or(Seats::NONE, |claim| self.live - claim.seat.into())
    }

    /// What a seat may see.
    #[inline]
    pub fn view(&self, seat: Seat) -> View {
        let hand = if self.board.rules.no_look { Cards::EMPTY } else { self.hands[seat] };
        let (my_pile_cards, tracks) = (self.pile_cards[seat], self.tracks[seat]);
        View { seat, hand, my_pile_cards, board: self.board, tracks }
    }

    /// The claim that this play would make, if it is legal.
    #[inline]
    pub fn check(&self, play: Play) -> Result<Claim, IllegalMove> {
        self.check_in_progress()?;
        let seat = self.turn().ok_or(IllegalMove::Unsettled)?;
        let (count, size) = (play.selection.count(), self.board.sizes[seat]);
        match (play.selection, self.board.rules.no_look) {
            (Selection::Cards(_), true) => Err(IllegalMove::CardsUnderNoLook),
            (Selection::Top(_), false) => Err(IllegalMove::CountWithoutNoLook),
            _ if count < *Rules::PLAY_SIZES.start() => Err(IllegalMove::NoCards),
            _ if count > *Rules::PLAY_SIZES.end() => Err(IllegalMove::TooManyCards(count)),
            (Selection::Cards(cards), _) if !cards.is_subset(self.hands[seat]) => {
                Err(IllegalMove::NotHeld(cards - self.hands[seat]))
            }
            _ if count > size.into() => Err(IllegalMove::StackTooShort { count, size }),
            _ => match play.rank.or(self.board.forced_rank()) {
                Some(rank) if self.board.allows(rank) => {
                    Ok(Claim { seat, rank, count: count as u8 })
                }
                Some(rank) => Err(IllegalMove::WrongRank(rank)),
                None => Err(IllegalMove::NoRank),
            },
        }
    }

    /// Plays for the seat whose turn it is. A play that empties the hand is turned up at once.
    pub fn play(&mut self, play: Play) -> Result<Option<Reveal>, IllegalMove> {
        let claim = self.check(play)?;
        let seat = claim.seat;
        let cards = match play.selection {
            Selection::Cards(cards) => {
                self.pile_cards[seat] |= cards;
                self.pile.extend(cards.iter());
                cards
            }
            Selection::Top(count) => {
                self.pile.extend(self.stacks[seat].range(..count));
                self.stacks[seat].drain(..count).collect()
            }
        };
        self.hands[seat] -= cards;
        self.board.sizes[seat] -= claim.count;
        self.board.pile_size += claim.count;
        self.board.plays += 1;
        self.board.claim = Some(claim);
        self.board.next = self.live.after(seat).unwrap_or(seat);
        self.history.push(Event::Claim(claim));
        (self.board.open, self.played) = (true, cards);
        Ok(self.hands[seat].is_empty().then(|| self.turn_up(claim, None)))
    }

    /// Calls the last play.
    pub fn call(&mut self, caller: Seat) -> Result<Reveal, IllegalMove> {
        self.check_in_progress()?;
        match self.open_claim().ok_or(IllegalMove::NothingToCall)? {
            _ if !self.live.contains(caller) => Err(IllegalMove::Absent(caller)),
            claim if claim.seat == caller => Err(IllegalMove::OwnPlay(caller)),
            claim => Ok(self.turn_up(claim, Some(caller))),
        }
    }

    /// Lets the last play stand uncalled.
    pub fn accept(&mut self) -> Result<(), IllegalMove> {
        self.check_in_progress()?;
        self.open_claim().ok_or(IllegalMove::NothingToCall)?;
        self.settle();
        Ok(())
    }

    /// Puts seats out of the game, all at once. Their hands leave play; the pile and the claim stand.
    pub fn forfeit(&mut self, leavers: Seats) -> Result<(), IllegalMove> {
        self.check_in_progress()?;
        if let Some(absent) = (leavers - self.live).iter().next() {
            return Err(IllegalMove::Absent(absent));
        }
        for seat in leavers.iter() {
            self.hands[seat] = Cards::EMPTY;
            self.stacks[seat].clear();
            self.board.sizes[seat] = 0;
        }
        self.live = self.live - leavers;
        if leavers.contains(self.board.next) {
            self.board.next = self.live.after(self.board.next).unwrap_or(self.board.next);
        }
        self.outcome = Outcome::by_survival(self.live);
        self.board.open &= self.outcome.is_none();
        Ok(())
    }

    #[inline]
    fn open_claim(&self) -> Option<Claim> {
        self.board.claim.filter(|_| self.board.open)
    }

    fn check_in_progress(&self) -> Result<(), IllegalMove> {
        self.outcome.map_or(Ok(()), |_| Err(IllegalMove::GameOver))
    }

    fn turn_up(&mut self, claim: Claim, caller: Option<Seat>) -> Reveal {
        let mut reveal = Reveal { claim, cards: self.played, caller, taker: None, winner: None };
        reveal.taker = reveal.loser().filter(|&seat| self.live.contains(seat));
        if let Some(taker) = reveal.taker {
            self.take_pile(taker, reveal.cards);
        }
        if reveal.loser().is_none() {
            self.outcome = Some(Outcome::Won(claim.seat));
        }
        self.settle();
        reveal.winner = self.outcome.and_then(Outcome::winner);
        self.history.push(Event::Reveal(reveal));
        reveal
    }

    fn take_pile(&mut self, taker: Seat, shown: Cards) {
        for seat in self.live.iter() {
            let (tracks, own) = (&mut self.tracks[seat], self.pile_cards[seat]);
            tracks.picked_up = tracks.picked_up.map(|cards| cards - shown);
            tracks.picked_up[taker] |= shown;
            tracks.given = tracks.given.map(|cards| cards - shown - own);
            if seat != taker {
                tracks.given[taker] |= own - shown;
            }
        }
        self.pile_cards = Default::default();
        if self.board.rules.no_look {
            self.stacks[taker].extend(&self.pile);
        }
        self.hands[taker] |= self.pile.drain(..).collect();
        self.board.sizes[taker] += std::mem::take(&mut self.board.pile_size);
    }

    fn settle(&mut self) {
        self.board.open = false;
        if self.outcome.is_none() && usize::from(self.board.plays) == self.board.rules.max_plays() {
            let size = |seat| self.board.sizes[seat];
            let fewest = self.live.iter().map(size).min();
            let leaders = self.live.iter().filter(|&seat| Some(size(seat)) == fewest).collect();
            self.outcome = Outcome::by_survival(leaders).or(Some(Outcome::Drawn));
        }
    }
}

impl CardGame for Game {
    type Rules = Rules;
    type Move = Play;
    type Reveal = Reveal;
    type IllegalMove = IllegalMove;

    const FORFEIT_REDEALS: bool = false;

    fn seats(rules: Rules) -> usize {
        rules.seats()
    }

    fn start(rules: Rules, opener: Seat, deck: Deck) -> Game {
        Game::new(rules, opener, deck).expect("the opener has a seat")
    }

    fn rules(&self) -> Rules {
        self.board.rules
    }

    #[inline]
    fn turn(&self) -> Option<Seat> {
        self.turn()
    }

    #[inline]
    fn challengers(&self) -> Seats {
        self.challengers()
    }

    fn live(&self) -> Seats {
        self.live
    }

    fn sizes(&self) -> Sizes {
        self.board.sizes
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn capped(&self) -> bool {
        self.capped()
    }

    #[inline]
    fn check_move(&self, play: Play) -> Result<(), IllegalMove> {
        self.check(play).map(drop)
    }

    fn forfeit(&mut self, leavers: Seats) -> Result<(), IllegalMove> {
        self.forfeit(leavers)
    }

    #[inline(always)]
    fn apply(&mut self, resolution: Resolution<Play>) -> Result<Option<Reveal>, IllegalMove> {
        match resolution {
            Resolution::Move(play) => self.play(play),
            Resolution::Call(caller) => self.call(caller).map(Some),
            Resolution::Accept => self.accept().map(|()| None),
        }
    }
}

/// Under no-look, the hands as stacks.
fn stacks(rules: Rules, hands: &[Vec<Card>]) -> [VecDeque<Card>; Seat::COUNT] {
    std::array::from_fn(|seat| match hands.get(seat) {
        Some(hand) if rules.no_look => hand.iter().copied().collect(),
        _ => VecDeque::new(),
    })
}
