use crate::poker::{Bidding, IllegalMove, Move, Rules, View};
use crate::{
    Bid, BidSet, CardGame, Cards, Deck, Outcome, Resolution, Seat, Seats, SetupError, Sizes, exists,
};

/// The end of a deal, as everyone at the table sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Showdown {
    /// Each seat's cards.
    pub hands: [Cards; Seat::COUNT],
    /// The deal's bids.
    pub bidding: Bidding,
    /// The bid that was called.
    pub bid: Bid,
    /// The seat that called it.
    pub caller: Seat,
    /// Whether the bid was true.
    pub held: bool,
}

impl Showdown {
    /// Turns up the hands on a call by `caller`.
    #[inline]
    pub fn new(
        hands: [Cards; Seat::COUNT],
        bidding: Bidding,
        caller: Seat,
    ) -> Result<Showdown, IllegalMove> {
        let bid = bidding.bid().ok_or(IllegalMove::NothingToCall)?;
        if !bidding.live().contains(caller) {
            return Err(IllegalMove::Absent(caller));
        }
        if caller == bidding.lead() {
            return Err(IllegalMove::OwnBid(caller));
        }
        Ok(Showdown { hands, bidding, bid, caller, held: exists(bid, hands.into_iter().collect()) })
    }

    /// The seat that takes a card.
    pub fn loser(&self) -> Seat {
        if self.held { self.caller } else { self.bidding.lead() }
    }

    /// The seat that opens the next deal: whoever did not take the card.
    pub fn opener(&self) -> Seat {
        if self.held { self.bidding.lead() } else { self.caller }
    }

    /// The winner of the game, if this deal ended it.
    pub fn winner(&self) -> Option<Seat> {
        Outcome::by_survival(self.next_sizes().holders())?.winner()
    }

    fn next_sizes(&self) -> Sizes {
        let mut sizes = self.bidding.sizes();
        let size = &mut sizes[self.loser()];
        *size = if *size == Rules::LAST_LIFE { 0 } else { *size + 1 };
        sizes
    }
}

/// The referee of one game. A move that fails leaves the game as it was.
#[derive(Clone, Debug)]
#[repr(C)] // In this order, all that a bid touches is in one cache line.
pub struct Game {
    bidding: Bidding,
    pool: Cards,
    rules: Rules,
    outcome: Option<Outcome>,
    deals: u8,
    opener: Seat,
    hands: [Cards; Seat::COUNT],
    deck: Deck,
}

impl Game {
    /// Deals one card to each seat.
    pub fn new(rules: Rules, opener: Seat, deck: Deck) -> Result<Game, SetupError> {
        let sizes = Sizes(std::array::from_fn(|seat| u8::from(seat < rules.seats())));
        let mut game = Game::undealt(rules, sizes, opener, deck)?;
        game.deal(sizes, opener);
        Ok(game)
    }

    /// Starts from a deal of these hands. A seat with no cards is out.
    pub fn with_hands(
        rules: Rules,
        opener: Seat,
        deck: Deck,
        hands: &[Cards],
    ) -> Result<Game, SetupError> {
        let hands = SetupError::check_hands(hands, rules.seats(), opener)?;
        let game = Game::undealt(rules, Sizes::of(&hands), opener, deck)?;
        Ok(Game { deals: 1, hands, pool: hands.into_iter().collect(), ..game })
    }

    /// Goes on from a deal in progress.
    pub fn resume(
        rules: Rules,
        deck: Deck,
        bidding: Bidding,
        hands: &[Cards],
    ) -> Result<Game, SetupError> {
        let opener = bidding.history().next().map_or(bidding.lead(), |(seat, _)| seat);
        let hands = SetupError::check_hands(hands, rules.seats(), opener)?;
        for seat in Seats::first(Seat::COUNT).iter() {
            SetupError::check_size(seat, hands[seat].len(), bidding.sizes())?;
        }
        let pool = hands.into_iter().collect();
        Ok(Game { bidding, pool, rules, outcome: None, deals: 1, opener, hands, deck })
    }

    /// A game that is over: won by a seat with so many cards, or else drawn.
    pub fn ended(rules: Rules, deck: Deck, winner: Option<(Seat, u8)>) -> Result<Game, SetupError> {
        let mut game = Game::new(rules, Seat::default(), deck.clone())?;
        let mut sizes = Sizes::default();
        if let Some((seat, size)) = winner {
            sizes[seat] = size;
            Bidding::new(sizes, seat, BidSet::default())?;
        }
        game.deal(sizes, winner.unwrap_or_default().0);
        Ok(Game { deck, ..game })
    }

    /// Goes on from a view. The hands that are not `known` are drawn from the cards that are
    /// left, with every draw as likely as any other.
    pub fn from_view(
        rules: Rules,
        mut deck: Deck,
        view: &View,
        known: Option<&[Option<Cards>]>,
    ) -> Result<Game, SetupError> {
        let (seats, sizes) = (rules.seats(), view.bidding.sizes());
        if let Some(known) = known.filter(|known| known.len() != seats) {
            return Err(SetupError::Hands { hands: known.len(), seats });
        }
        let mut hands: [_; Seat::COUNT] = std::array::from_fn(|seat| *known?.get(seat)?);
        if *hands[view.seat].get_or_insert(view.hand) != view.hand {
            return Err(SetupError::NotOwnHand(view.seat));
        }
        for (seat, hand) in Seats::first(seats).iter().zip(hands) {
            hand.map_or(Ok(()), |hand| SetupError::check_size(seat, hand.len(), sizes))?;
        }
        let mut dealt = hands.map(Option::unwrap_or_default);
        let mut rest = deck.shuffled_without(dealt.into_iter().collect());
        for seat in view.bidding.live().iter().filter(|&seat| hands[seat].is_none()) {
            dealt[seat] = rest.by_ref().take(sizes[seat].into()).collect();
        }
        drop(rest);
        Game::resume(rules, deck, view.bidding, &dealt[..seats])
    }

    fn undealt(rules: Rules, sizes: Sizes, opener: Seat, deck: Deck) -> Result<Game, SetupError> {
        let bidding = Bidding::new(sizes, opener, BidSet::default())?;
        let hands = [Cards::EMPTY; Seat::COUNT];
        Ok(Game {
            rules,
            bidding,
            outcome: None,
            deals: 0,
            opener,
            pool: Cards::EMPTY,
            hands,
            deck,
        })
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The deck that the deals to come are taken from.
    pub const fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The public state of the deal in progress.
    pub const fn bidding(&self) -> &Bidding {
        &self.bidding
    }

    /// The deals so far, with the one in progress.
    pub const fn deals(&self) -> u8 {
        self.deals
    }

    /// The seat that opens the deal in progress.
    pub const fn opener(&self) -> Seat {
        self.opener
    }

    /// Each seat's cards.
    pub const fn hands(&self) -> &[Cards; Seat::COUNT] {
        &self.hands
    }

    /// All hands together.
    pub const fn pool(&self) -> Cards {
        self.pool
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The seat that must bid or call; `None` once the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        self.outcome.is_none().then(|| self.bidding.turn())
    }

    /// The seats that may call out of turn.
    #[inline]
    pub fn challengers(&self) -> Seats {
        match self.bidding.bidder() {
            Some(bidder) if self.rules.out_of_turn() => {
                self.bidding.live() - bidder.into() - self.bidding.turn().into()
            }
            _ => Seats::NONE,
        }
    }

    /// What a seat may see.
    #[inline]
    pub fn view(&self, seat: Seat) -> View {
        View { seat, hand: self.hands[seat], bidding: self.bidding }
    }

    /// Makes a bid for the seat whose turn it is.
    #[inline]
    pub fn bid(&mut self, bid: Bid) -> Result<(), IllegalMove> {
        self.turn().ok_or(IllegalMove::GameOver)?;
        self.bidding.raise(bid)
    }

    /// Calls the standing bid, settles the deal, and deals the next unless the game is over.
    #[inline(always)] // Its callers would stall on copying so large a result.
    pub fn call(&mut self, caller: Seat) -> Result<Showdown, IllegalMove> {
        let turn = self.turn().ok_or(IllegalMove::GameOver)?;
        let showdown = Showdown::new(self.hands, self.bidding, caller)?;
        if caller != turn && !self.challengers().contains(caller) {
            return Err(IllegalMove::OutOfTurn(caller));
        }
        self.deal(showdown.next_sizes(), showdown.opener());
        Ok(showdown)
    }

    /// Puts seats out of the game, all at once. The rest are dealt again, and
    /// the next live seat after the lowest-numbered leaver opens.
    pub fn forfeit(&mut self, leavers: Seats) -> Result<(), IllegalMove> {
        self.turn().ok_or(IllegalMove::GameOver)?;
        if let Some(absent) = (leavers - self.bidding.live()).iter().next() {
            return Err(IllegalMove::Absent(absent));
        }
        let Some(first) = leavers.iter().next() else { return Ok(()) };
        let mut sizes = self.bidding.sizes();
        leavers.iter().for_each(|seat| sizes[seat] = 0);
        self.deal(sizes, sizes.holders().after(first).unwrap_or(first));
        Ok(())
    }

    fn deal(&mut self, sizes: Sizes, opener: Seat) {
        self.bidding = Bidding::opened_by(opener, sizes);
        self.outcome = Outcome::by_survival(self.bidding.live());
        self.hands = [Cards::EMPTY; Seat::COUNT];
        self.pool = Cards::EMPTY;
        if self.outcome.is_none() {
            (self.deals, self.opener) = (self.deals + 1, opener);
            let mut cards = self.deck.shuffled();
            for seat in self.bidding.live().iter() {
                self.hands[seat] = cards.by_ref().take(sizes[seat].into()).collect();
                self.pool |= self.hands[seat];
            }
        }
    }
}

impl CardGame for Game {
    type Rules = Rules;
    type Move = Move;
    type Reveal = Showdown;
    type IllegalMove = IllegalMove;

    const FORFEIT_REDEALS: bool = true;

    fn seats(rules: Rules) -> usize {
        rules.seats()
    }

    fn start(rules: Rules, opener: Seat, deck: Deck) -> Game {
        Game::new(rules, opener, deck).expect("the opener has a seat")
    }

    fn rules(&self) -> Rules {
        self.rules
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
        self.bidding.live()
    }

    fn sizes(&self) -> Sizes {
        self.bidding.sizes()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn is_call(answer: Move) -> bool {
        answer == Move::Call
    }

    #[inline]
    fn check_move(&self, answer: Move) -> Result<(), IllegalMove> {
        self.bidding.check(answer)
    }

    fn forfeit(&mut self, leavers: Seats) -> Result<(), IllegalMove> {
        self.forfeit(leavers)
    }

    #[inline(always)]
    fn apply(&mut self, resolution: Resolution<Move>) -> Result<Option<Showdown>, IllegalMove> {
        match resolution {
            Resolution::Move(Move::Bid(bid)) => self.bid(bid).map(|()| None),
            Resolution::Move(Move::Call) => self.call(self.bidding.turn()).map(Some),
            Resolution::Call(caller) => self.call(caller).map(Some),
            // A bid stands until the next seat raises or calls it.
            Resolution::Accept => Ok(None),
        }
    }
}
