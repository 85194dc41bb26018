//! All that the bindings need of a game, for Python's bots and for its environments.

use bscore_arena::ArenaGame;
use bscore_arena::wire::Reader;
use bscore_core::{Seat, Sizes};
use bscore_env::Encoding;
use pyo3::PyClass;
use pyo3::prelude::*;
use pyo3::pyclass::boolean_struct::{False, True};

use crate::args::FromArg;
use crate::errors::Raisable;
use crate::lazy::Lazy;
use crate::rng::{LazyRng, SeatRngs};
use crate::views::Batch;

pub trait Binding: ArenaGame<Move: FromArg, IllegalMove: Raisable> {
    type Encoding: Encoding<Game = Self>;
    /// What one seat sees, without a Python object around it. A batch holds this for each row.
    type SeatState: Send + Sync;
    type PyView: PyClass<Frozen = True> + Send + Sync + Into<PyClassInitializer<Self::PyView>>;
    type PyGame: PyClass<Frozen = False> + Into<PyClassInitializer<Self::PyGame>>;

    /// The name of its Python module.
    const NAME: &str;
    /// What the entries of an answer to `act_batch` are, in the plural.
    const MOVES: &str;
    /// Whether an answer can also give a rank for each move.
    const CLAIMS_RANKS: bool;
    /// The environment's action that calls. The next one passes.
    const CALL: i64 = Self::Encoding::ACTIONS as i64 - 2;

    /// What a seat sees of a game that it has been told nothing about.
    fn blank_state(py: Python<'_>, rules: Self::Rules, seat: Seat) -> PyResult<Self::SeatState>;

    fn copy_state(py: Python<'_>, state: &Self::SeatState) -> Self::SeatState;

    /// Brings a state up to date; `None` if the referee's bytes make no sense.
    fn update_state(
        py: Python<'_>,
        state: &mut Self::SeatState,
        from: &mut Reader<'_>,
    ) -> Option<()>;

    /// The same for the state inside a `View`.
    fn update_view(py: Python<'_>, view: &mut Self::PyView, from: &mut Reader<'_>) -> Option<()>;

    /// Makes a state that is blank, or of an earlier moment of this game, what `seat` now sees.
    fn show_game(state: &mut Self::SeatState, game: &Self, seat: Seat);

    /// Whose state it is, and the cards at each seat.
    fn seat_and_sizes(state: &Self::SeatState) -> (Seat, Sizes);

    /// The state as `bscore.env` shows it to a policy.
    fn encode(rules: Self::Rules, state: &Self::SeatState) -> Self::Encoding;

    /// Writes the state's observation by rank over zeros.
    fn write_by_rank(
        rules: Self::Rules,
        state: &Self::SeatState,
        challenge: bool,
        out: &mut <Self::Encoding as Encoding>::ByRank,
    );

    /// Where NumPy's type for that observation is kept.
    fn record_dtype() -> &'static Lazy<Py<PyAny>>;

    fn row_to_view(py: Python<'_>, rules: Self::Rules, row: Row<Self>) -> PyResult<Self::PyView>;

    fn view_to_row(py: Python<'_>, view: &Self::PyView, table: usize) -> (Self::Rules, Row<Self>);

    /// A batch as `Views`.
    fn py_views(py: Python<'_>, batch: Batch<Self>) -> PyResult<Bound<'_, PyAny>>;

    /// The cards turned up, as `seat` is shown them.
    fn py_reveal(
        py: Python<'_>,
        rules: Self::Rules,
        reveal: Self::Reveal,
        seat: Seat,
        table: usize,
    ) -> PyResult<Bound<'_, PyAny>>;

    fn reveal_of(object: &Bound<'_, PyAny>) -> PyResult<Self::Reveal>;

    fn py_move(py: Python<'_>, answer: Self::Move) -> PyResult<Py<PyAny>>;

    /// The move that a number stands for in the answer to a batch.
    fn numbered(rules: Self::Rules, number: i64) -> PyResult<Self::Move>;

    /// The move with a rank to claim, in a game that [has them](Binding::CLAIMS_RANKS).
    fn ranked(answer: Self::Move, _rank: i64) -> PyResult<Self::Move> {
        Ok(answer)
    }

    fn into_py_game(self, rngs: SeatRngs, game_number: usize) -> Self::PyGame;

    fn inside(object: &Self::PyGame) -> &Self;

    fn inside_mut(object: &mut Self::PyGame) -> &mut Self;

    fn view_of(py: Python<'_>, object: &Self::PyGame, seat: Seat) -> PyResult<Self::PyView>;
}

/// One seat's decision at one table: a row of a batch, or what a `View` is made of.
pub struct Row<G: Binding> {
    pub state: G::SeatState,
    pub table: usize,
    pub game_number: usize,
    pub rng: Py<LazyRng>,
}

impl<G: Binding> Row<G> {
    pub fn copy(&self, py: Python<'_>) -> Row<G> {
        Row { state: G::copy_state(py, &self.state), rng: self.rng.clone_ref(py), ..*self }
    }

    pub fn seat(&self) -> Seat {
        G::seat_and_sizes(&self.state).0
    }

    /// The row as a `View`.
    pub fn py_view<'py>(&self, py: Python<'py>, rules: G::Rules) -> PyResult<Bound<'py, PyAny>> {
        Bound::new(py, G::row_to_view(py, rules, self.copy(py))?).map(Bound::into_any)
    }
}

/// Evaluates `$body` with `$game` as the game that the Python object `$rules`
/// belongs to, and `$rules` as the core's rules. This is the one list of games.
macro_rules! for_game {
    ($rules:ident, $game:ident => $body:expr) => {
        if let Ok(rules) = $rules.cast::<crate::poker::PyRules>() {
            type $game = bscore_core::poker::Game;
            let $rules = rules.get().0;
            $body
        } else {
            type $game = bscore_core::cheat::Game;
            let $rules = $rules.cast::<crate::cheat::PyRules>()?.get().0;
            $body
        }
    };
}
pub(crate) use for_game;

/// Whether one count holds all references to an object. Free-threaded Python has a larger header
/// with two counts, whose sum can read as one while another thread holds the object too.
const HAS_ONE_COUNT: bool = size_of::<pyo3::ffi::PyObject>() == 2 * size_of::<usize>();

/// The contents of a frozen object that nothing else refers to, as `Arc::get_mut` gives them.
/// Using such an object again costs far less than making a new one, and no bot can tell.
/// On free-threaded Python every object counts as shared.
#[inline(always)]
pub fn unshared<'a, T>(_py: Python<'_>, object: &'a mut Py<T>) -> Option<&'a mut T>
where
    T: PyClass<Frozen = True> + Sync,
{
    let contents = object.as_ptr().cast::<T>().with_addr(std::ptr::from_ref(object.get()).addr());
    // SAFETY: `object` keeps the object alive, and `_py` holds the GIL, which guards its one count.
    // With a count of one it is the only reference, and it stays mutably borrowed while the result
    // lives; our classes allow no weak references. `contents` derives from the object's own
    // pointer, not from the borrow that gave its address.
    unsafe { (HAS_ONE_COUNT && pyo3::ffi::Py_REFCNT(object.as_ptr()) == 1).then(|| &mut *contents) }
}
