use bscore_core::{Cards, Deck, Random, Seed};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyType};

use crate::args::{Arg, FromArg, seed_or_random};
use crate::cards::{PyCard, PyCards, excluded};
use crate::errors::{BscoreError, OrRaise, brief};
use crate::saved::{Saved, dict};

/// A deck that is shuffled afresh for every deal.
#[pyclass(name = "Deck", module = "bscore")]
pub struct PyDeck(Deck);

/// The most hands that any game deals.
const FEW: usize = 8;

/// What a pickle holds: see [`Random::state`].
type RandomState = ([u8; 32], u64, u128);

#[pymethods]
impl PyDeck {
    #[new]
    #[pyo3(signature = (seed = None))]
    fn new(seed: Option<Arg<Seed>>) -> PyResult<PyDeck> {
        Ok(PyDeck(Deck::new(seed_or_random(seed)?)))
    }

    // Reading `sizes` can run Python code, so the deck is borrowed only afterwards.
    #[pyo3(signature = (sizes, *, exclude = None))]
    fn deal<'py>(
        this: &Bound<'py, Self>,
        sizes: &Bound<'_, PyAny>,
        exclude: Option<Arg<Cards>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let excluded = excluded(exclude, Cards::EMPTY)?;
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
        let hands = deck.0.deal_without(excluded, sizes.iter().copied()).or_raise()?;
        PyList::new(this.py(), hands.map(PyCards))
    }

    #[pyo3(signature = (*, exclude = None))]
    fn shuffled<'py>(
        &mut self,
        py: Python<'py>,
        exclude: Option<Arg<Cards>>,
    ) -> PyResult<Bound<'py, PyList>> {
        PyCard::list(py, self.0.shuffled_without(excluded(exclude, Cards::EMPTY)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (u8,), RandomState) {
        let (seed, stream, place) = self.0.random().state();
        (py.get_type::<PyDeck>(), (0,), (seed.0, stream, place))
    }

    fn __setstate__(&mut self, state: RandomState) {
        let (seed, stream, place) = state;
        self.0 = Random::resume(Seed(seed), stream, place).into();
    }
}

/// A deck within a saved game. Its numbers are hexadecimal, since JSON's readers round large ones.
pub fn saved<'py>(py: Python<'py>, deck: &Deck) -> PyResult<Bound<'py, PyDict>> {
    let (Seed(key), stream, place) = deck.random().state();
    let (halves, hex) = (key.as_chunks().0, |number: u128| format!("{number:x}"));
    Ok(dict!(py, {
        "key": [halves[0], halves[1]].map(u128::from_le_bytes).map(hex),
        "stream": hex(stream.into()),
        "place": hex(place),
    }))
}

/// From what [`saved`] gave.
impl FromArg for Deck {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Deck> {
        let saved = Saved::part(value, &["key", "stream", "place"])?;
        let (Hex::<128>(low), Hex::<128>(high)) = saved.get("key")?;
        let (Hex::<64>(stream), Hex::<68>(place)) = (saved.get("stream")?, saved.get("place")?);
        let mut seed = Seed::from(low);
        seed.0[16..].copy_from_slice(&high.to_le_bytes());
        Ok(Random::resume(seed, stream as u64, place).into())
    }
}

struct Hex<const BITS: u32>(u128);

impl<const BITS: u32> FromArg for Hex<BITS> {
    fn from_arg(value: &Bound<'_, PyAny>) -> PyResult<Self> {
        let number = value.extract().ok().and_then(|text| u128::from_str_radix(text, 16).ok());
        number.filter(|number| number.unbounded_shr(BITS) == 0).map(Hex).ok_or_else(|| {
            BscoreError::new_err(format!("{} is not {BITS} bits in hexadecimal", brief(value)))
        })
    }
}
