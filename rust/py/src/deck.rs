use bscore_core::{Deck, Random, Seed};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyType};

use crate::args::{Arg, FromArg, seed_or_random};
use crate::cards::{PyCard, PyCards};
use crate::errors::OrRaise;

/// A deck that is shuffled afresh for every deal.
#[pyclass(name = "Deck", module = "bscore")]
pub struct PyDeck(Deck);

/// The most hands that any game deals.
const FEW: usize = 8;

/// What a pickle holds: see [`Random::state`].
type State = ([u8; 32], u64, u128);

#[pymethods]
impl PyDeck {
    #[new]
    #[pyo3(signature = (seed = None))]
    fn new(seed: Option<Arg<Seed>>) -> PyResult<PyDeck> {
        Ok(PyDeck(Deck::new(seed_or_random(seed)?)))
    }

    // Reading `sizes` can run Python code, so the deck is borrowed only afterwards.
    fn deal<'py>(
        this: &Bound<'py, Self>,
        sizes: &Bound<'_, PyAny>,
    ) -> PyResult<Bound<'py, PyList>> {
        let (mut few, many);
        let sizes: &[usize] = match sizes.cast_exact::<PyList>() {
            // The sizes of a table need no allocation.
            Ok(list) if list.len() <= FEW => {
                few = [0; FEW];
                let few = &mut few[..list.len()];
                for (place, size) in few.iter_mut().enumerate() {
                    *size = usize::from_arg(&list.get_item(place)?)?;
                }
                few
            }
            _ => {
                many = Vec::from_arg(sizes)?;
                &many
            }
        };
        let mut deck = this.try_borrow_mut()?;
        let hands = deck.0.deal(sizes.iter().copied()).or_raise()?;
        PyList::new(this.py(), hands.map(PyCards))
    }

    fn shuffled<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyCard::list(py, self.0.shuffled())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (u8,), State) {
        let (seed, stream, place) = self.0.random().state();
        (py.get_type::<PyDeck>(), (0,), (seed.0, stream, place))
    }

    fn __setstate__(&mut self, state: State) {
        let (seed, stream, place) = state;
        self.0 = Random::resume(Seed(seed), stream, place).into();
    }
}
