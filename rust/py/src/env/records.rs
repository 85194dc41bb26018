//! Observations by rank, as an array of NumPy records.

use bscore_core::batch::with_widest;
use bscore_env::by_rank::Record;
use bscore_env::{Encoding, Tables};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyTuple};
use zerocopy::FromBytes;

use crate::binding::Binding;
use crate::lazy::imported;

type ByRank<G> = <<G as Binding>::Encoding as Encoding>::ByRank;

/// A record for each of `rows`, which `write` is given as zeros.
#[inline(always)]
pub fn records<'py, G: Binding, T>(
    py: Python<'py>,
    rows: impl ExactSizeIterator<Item = T>,
    write: impl Fn(T, &mut ByRank<G>),
) -> PyResult<Bound<'py, PyAny>> {
    let (count, size) = (rows.len(), size_of::<ByRank<G>>());
    let bytes = PyByteArray::new_with(py, count * size, |bytes| {
        with_widest(
            #[inline(always)]
            || {
                for (row, bytes) in rows.zip(bytes.chunks_exact_mut(size)) {
                    write(row, FromBytes::mut_from_bytes(bytes).expect("Python aligns them"));
                }
            },
        );
        Ok(())
    })?;
    let dtype = G::record_dtype().get_or_try_init(py, || dtype::<ByRank<G>>(py))?;
    imported!(py, "numpy", "ndarray")?.call1((count, dtype, bytes))
}

/// The question that is waiting at each table.
pub fn of_tables<'py, G: Binding>(
    py: Python<'py>,
    tables: &Tables<G::Encoding>,
) -> PyResult<Bound<'py, PyAny>> {
    records::<G, _>(
        py,
        tables.tables.iter(),
        #[inline(always)]
        |table, out| table.poll.decision().observe_by_rank(&table.game, out),
    )
}

fn dtype<R: Record>(py: Python<'_>) -> PyResult<Py<PyAny>> {
    let field =
        |&(name, kind, shape): &(_, _, &[usize])| Ok((name, kind, PyTuple::new(py, shape)?));
    let fields = R::FIELDS.iter().map(field).collect::<PyResult<Vec<_>>>()?;
    imported!(py, "numpy", "dtype")?.call1((fields,)).map(Bound::unbind)
}
