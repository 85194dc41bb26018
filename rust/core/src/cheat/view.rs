use crate::cheat::Board;
use crate::{Cards, Seat};

/// Where one player last saw cards go. Their takers may have played them since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tracks {
    /// The revealed cards that each seat picked up. Everyone knows these.
    pub picked_up: [Cards; Seat::COUNT],
    /// This player's own unrevealed cards that each other seat took with a pile.
    pub given: [Cards; Seat::COUNT],
}

/// All that one seat may see, apart from the public history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    /// Whose view it is.
    pub seat: Seat,
    /// That seat's cards; empty under no-look.
    pub hand: Cards,
    /// The cards that it has put on the present pile; empty under no-look.
    pub my_pile_cards: Cards,
    /// What everyone sees.
    pub board: Board,
    /// The cards that it has followed into other hands.
    pub tracks: Tracks,
}

impl View {
    /// [`Tracks::given`], less the cards that have since come back to this seat.
    pub fn given(&self) -> [Cards; Seat::COUNT] {
        self.tracks.given.map(|cards| cards - self.hand - self.my_pile_cards)
    }
}
