//! Guessing where players choose their cards.
//!
//! Since a card was last seen, it can have left a hand only in a play that stayed face down, and
//! gone only to whoever took that pile. Each play carried a known number of cards, so the cards
//! that were seen flow through a network: from each hand to the same hand a round later, or to the
//! round's pile and on to its taker. The cards never seen fill the room that is left.

use super::network::{Network, Node};
use super::{Known, Layout, draw, out_of_play};
use crate::cheat::snapshot::{Round, claims_with_cards, rounds};
use crate::cheat::{Event, View};
use crate::{Card, Cards, Random, Seat, Seats, SetupError};

/// A hand, or one play in the pile.
#[derive(Clone, Copy)]
struct Place {
    node: Node,
    size: usize,
    cards: Cards,
}

impl Place {
    fn room(&self) -> usize {
        self.size - self.cards.len()
    }
}

/// The ways that cards can have gone.
struct CardPaths<'a> {
    view: &'a View,
    rounds: Vec<Round>,
    network: Network,
    /// For each round, the node of each hand as it begins, and the node of its pile.
    nodes: Vec<([Node; Seat::COUNT], Node)>,
    /// The viewer, unless it has left. Cards that reached it were seen again, so none flows in.
    me: Option<Seat>,
}

pub(super) fn guess(
    view: &View,
    history: &[Event],
    known: &Known,
    mut free: Cards,
    random: &mut Random,
) -> Result<Layout, SetupError> {
    let mut paths = CardPaths::new(view, history);
    let mut places = paths.add_hands(&known.hands);
    let last_play = known.last_play.as_ref().map(|cards| cards.iter().copied().collect());
    places.extend(paths.add_pile(history, last_play, random)?);
    let end = paths.add_end(&places);
    free -= places.iter().map(|place| place.cards).collect();

    let seats = known.hands.len();
    for place in &places[..seats + usize::from(last_play.is_some())] {
        for card in (place.cards - view.hand - view.my_pile_cards).iter() {
            let start = paths.add_last_sighting(card);
            if start.is_some_and(|start| !paths.network.leads(start, place.node, random)) {
                return Err(SetupError::Misplaced(card));
            }
        }
    }
    let (mut unsent, mut sent) = (free, Vec::new());
    while !unsent.is_empty() {
        let card = draw(&mut unsent, random);
        let Some(start) = paths.add_last_sighting(card) else { continue };
        if !paths.network.send(start, end, random) {
            return Err(SetupError::Misplaced(card));
        }
        sent.push((card, start));
    }
    for (card, start) in sent {
        let node = paths.network.follow(start, random);
        if let Some(place) = places.iter_mut().find(|place| place.node == node) {
            place.cards |= card.into();
        }
        free -= card.into();
    }
    for place in &mut places {
        place.cards |= (0..place.room()).map(|_| draw(&mut free, random)).collect();
    }
    let (hands, plays) = places.split_at(seats);
    Ok(Layout {
        hands: hands.iter().map(|hand| hand.cards.iter().collect()).collect(),
        pile: plays.iter().rev().flat_map(|play| play.cards.iter()).collect(),
    })
}

impl<'a> CardPaths<'a> {
    fn new(view: &'a View, history: &[Event]) -> CardPaths<'a> {
        let (rounds, mut network) = (rounds(history), Network::default());
        let mut round_nodes = |_| (std::array::from_fn(|_| network.add_node()), network.add_node());
        let nodes: Vec<_> = (0..rounds.len()).map(&mut round_nodes).collect();
        let (sizes, seats) = (view.board.sizes, Seats::first(view.board.rules.seats()));
        let me = Some(view.seat).filter(|&me| sizes[me] > 0);

        // Going back from the present gives the cards that each seat kept through each round.
        let mut kept = sizes.0.map(|size| if size > 0 { size.into() } else { out_of_play(view) });
        for (later, round) in (1..rounds.len()).zip(&rounds).rev() {
            let ((hands, pile), (next_hands, _)) = (nodes[later - 1], nodes[later]);
            for seat in seats.iter() {
                let taken = if round.taker == Some(seat) { round.pile_size() } else { 0 };
                kept[seat] = (kept[seat] + rounds[later].played[seat]).saturating_sub(taken);
                network.connect(hands[seat], pile, round.hidden[seat]);
                if Some(seat) != me {
                    network.connect(hands[seat], next_hands[seat], kept[seat]);
                    network.connect(pile, next_hands[seat], taken);
                }
            }
        }
        CardPaths { view, rounds, network, nodes, me }
    }

    /// The node of a seat's hand as it was when the pile on the table was begun.
    fn last_hand(&self, seat: Seat) -> Node {
        self.nodes[self.nodes.len() - 1].0[seat]
    }

    fn add_place(&mut self, from: Option<Seat>, size: usize, cards: Cards) -> Place {
        let node = self.network.add_node();
        if let Some(seat) = from {
            self.network.connect(self.last_hand(seat), node, size);
        }
        Place { node, size, cards }
    }

    fn add_hands(&mut self, known: &[Option<Vec<Card>>]) -> Vec<Place> {
        let view = self.view;
        let hand = |(seat, hand): (Seat, &Option<Vec<Card>>)| {
            let cards = hand.iter().flatten().copied().collect();
            let cards = if seat == view.seat { view.hand } else { cards };
            self.add_place(Some(seat), view.board.sizes[seat].into(), cards)
        };
        Seats::first(known.len()).iter().zip(known).map(hand).collect()
    }

    /// The plays in the pile, the latest first, and then whatever lies there from before the history.
    fn add_pile(
        &mut self,
        history: &[Event],
        mut last_play: Option<Cards>,
        random: &mut Random,
    ) -> Result<Vec<Place>, SetupError> {
        let view = self.view;
        let mut mine = view.my_pile_cards - self.rounds[self.rounds.len() - 1].stranded;
        mine -= last_play.unwrap_or(Cards::EMPTY);
        let mut some_of_mine =
            |most: usize| (0..most.min(mine.len())).map(|_| draw(&mut mine, random)).collect();
        let (mut plays, mut older) = (Vec::new(), usize::from(view.board.pile_size));
        for (claim, shown) in claims_with_cards(history, view.board.pile_size) {
            let size = claim.count.into();
            let own = if claim.seat == view.seat { size } else { 0 };
            let cards = last_play.take().or(shown).unwrap_or_else(|| some_of_mine(own));
            plays.push(self.add_place(Some(claim.seat), size, cards));
            older -= size;
        }
        plays.push(self.add_place(None, older, some_of_mine(older)));
        mine.iter().next().map_or(Ok(plays), |card| Err(SetupError::Misplaced(card)))
    }

    /// The node where every path ends: in a place with room, or out of play with a seat that left.
    fn add_end(&mut self, places: &[Place]) -> Node {
        let (end, gone, board) =
            (self.network.add_node(), self.network.add_node(), &self.view.board);
        for place in places {
            self.network.connect(place.node, end, place.room());
        }
        for seat in (Seats::first(board.rules.seats()) - board.sizes.holders()).iter() {
            self.network.connect(self.last_hand(seat), gone, out_of_play(self.view));
        }
        self.network.connect(gone, end, out_of_play(self.view));
        end
    }

    /// A node that leads to where the card was last seen; `None` if it never was.
    fn add_last_sighting(&mut self, card: Card) -> Option<Node> {
        let holder = |sets: [Cards; Seat::COUNT]| sets.iter().position(|set| set.contains(card));
        let given = self.me.and(holder(self.view.tracks.given)).and_then(Seat::from_index);
        let shown = self.rounds.iter().rposition(|round| round.shown.contains(card));
        let mut sightings = Vec::new();
        if given.is_some() {
            // The view does not say which of the piles that this seat took had the card.
            let since = (self.rounds.iter().zip(&self.nodes)).skip(shown.map_or(0, |at| at + 1));
            let mine =
                since.filter(|(round, _)| round.taker == given && round.hidden[self.view.seat] > 0);
            sightings.extend(mine.map(|(_, (hands, _))| hands[self.view.seat]));
        }
        // Only a pile that is taken updates `given`, so a stranded card may have been seen later.
        let is_latest =
            |&at: &usize| sightings.is_empty() || self.rounds[at].stranded.contains(card);
        sightings.extend(shown.filter(is_latest).map(|at| self.nodes[at].1));
        if sightings.is_empty() {
            // It was seen before the history begins.
            let seat = given.map(Seat::index).or(holder(self.view.tracks.picked_up))?;
            sightings.push(self.nodes[0].0[seat]);
        }
        let start = self.network.add_node();
        sightings.into_iter().for_each(|node| self.network.connect(start, node, 1));
        Some(start)
    }
}
