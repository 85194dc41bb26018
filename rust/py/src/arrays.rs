//! NumPy arrays: as slices, or made and read through NumPy's own functions, so that it is imported
//! on first use.

use pyo3::buffer::{Element, PyBuffer};
use pyo3::exceptions::PyBufferError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyTuple};
use zerocopy::FromBytes;

use crate::errors::{BscoreError, wrong_type};
use crate::lazy::{Lazy, imported};

/// A flat array to read.
pub struct Input<T>(PyBuffer<T>);

impl<T: Element> Input<T> {
    pub fn new(array: &Bound<'_, PyAny>) -> PyResult<Input<T>> {
        let buffer = PyBuffer::get(array)?;
        let usable = buffer.is_c_contiguous();
        usable.then_some(Input(buffer)).ok_or_else(|| PyBufferError::new_err("not contiguous"))
    }

    pub fn items(&self) -> &[T] {
        match self.0.item_count() {
            0 => &[],
            // SAFETY: `PyBuffer` has checked the items' size and alignment and keeps the memory
            // in place, and `new` has checked that it is contiguous. As with NumPy's own
            // functions, the caller must not write to an array while it is being read.
            count => unsafe { std::slice::from_raw_parts(self.0.buf_ptr().cast(), count) },
        }
    }
}

/// A flat array that the library's Python code has just made, and shown to nobody.
pub struct Output<T>(PyBuffer<T>);

impl<T: Element> Output<T> {
    pub fn new(array: &Bound<'_, PyAny>) -> PyResult<Output<T>> {
        let Input(buffer) = Input::new(array)?;
        let usable = !buffer.readonly();
        usable.then_some(Output(buffer)).ok_or_else(|| PyBufferError::new_err("not writable"))
    }

    pub fn items(&mut self) -> &mut [T] {
        match self.0.item_count() {
            0 => &mut [],
            // SAFETY: as for `Input`; the memory is also writable, and nothing else refers to it.
            count => unsafe { std::slice::from_raw_parts_mut(self.0.buf_ptr().cast(), count) },
        }
    }
}

/// A number that fills eight bytes of an array.
pub trait Item: Copy {
    fn dtype(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>>;

    fn bytes(self) -> [u8; 8];
}

macro_rules! item {
    ($type:ty, $name:literal) => {
        impl Item for $type {
            fn dtype(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
                static DTYPE: Lazy<Py<PyAny>> = Lazy::new();
                let build = || imported!(py, "numpy", "dtype")?.call1(($name,)).map(Bound::unbind);
                Ok(DTYPE.get_or_try_init(py, build)?.bind(py))
            }

            #[inline(always)]
            fn bytes(self) -> [u8; 8] {
                self.to_ne_bytes()
            }
        }
    };
}
item!(i64, "int64");
item!(u64, "uint64");
item!(f64, "float64");

/// A read-only array of this shape, whose items come in the order of its rows.
pub fn frozen<'py, T: Item>(
    py: Python<'py>,
    shape: &[usize],
    items: impl Iterator<Item = T>,
) -> PyResult<Bound<'py, PyAny>> {
    let bytes = PyBytes::new_with(py, size::<T>(shape), |bytes| fill(bytes, items))?;
    over::<T>(&bytes, shape)
}

/// The same, for the caller to do with as it likes.
pub fn fresh<'py, T: Item>(
    py: Python<'py>,
    shape: &[usize],
    items: impl Iterator<Item = T>,
) -> PyResult<Bound<'py, PyAny>> {
    let bytes = PyByteArray::new_with(py, size::<T>(shape), |bytes| fill(bytes, items))?;
    over::<T>(&bytes, shape)
}

/// A `float32` array with `width` columns, each of whose rows `write` is given as zeros.
#[inline(always)]
pub fn float_rows<'py, T>(
    py: Python<'py>,
    width: usize,
    rows: impl ExactSizeIterator<Item = T>,
    mut write: impl FnMut(T, &mut [f32]),
) -> PyResult<Bound<'py, PyAny>> {
    let shape = [rows.len(), width];
    let bytes = PyByteArray::new_with(py, size::<f32>(&shape), |bytes| {
        for (row, bytes) in rows.zip(bytes.chunks_exact_mut(size::<f32>(&[width]))) {
            write(row, FromBytes::mut_from_bytes(bytes).expect("Python aligns them"));
        }
        Ok(())
    })?;
    imported!(py, "numpy", "ndarray")?.call1((shape, intern!(py, "float32"), bytes))
}

fn size<T>(shape: &[usize]) -> usize {
    shape.iter().product::<usize>() * size_of::<T>()
}

#[inline(always)]
fn fill<T: Item>(bytes: &mut [u8], items: impl Iterator<Item = T>) -> PyResult<()> {
    let slots = bytes.as_chunks_mut().0;
    items.enumerate().for_each(|(place, item)| slots[place] = item.bytes());
    Ok(())
}

fn over<'py, T: Item>(buffer: &Bound<'py, PyAny>, shape: &[usize]) -> PyResult<Bound<'py, PyAny>> {
    let py = buffer.py();
    imported!(py, "numpy", "ndarray")?.call1((PyTuple::new(py, shape)?, T::dtype(py)?, buffer))
}

/// Whether NumPy can take the value as an array of its own, as it can PyTorch's and JAX's.
pub fn is_array(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    value.hasattr(intern!(value.py(), "__array__"))
}

pub fn as_array<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    imported!(value.py(), "numpy", "asarray")?.call1((value,))
}

/// NumPy's letter for the sort of items that an array has.
pub fn kind(array: &Bound<'_, PyAny>) -> PyResult<char> {
    array.getattr(intern!(array.py(), "dtype"))?.getattr(intern!(array.py(), "kind"))?.extract()
}

/// The items of an array of integers or bools.
pub fn integers(array: &Bound<'_, PyAny>) -> PyResult<Vec<i64>> {
    let py = array.py();
    let widened = match array.getattr(intern!(py, "dtype"))?.is(i64::dtype(py)?) {
        true => array.clone(),
        false => array.call_method1(intern!(py, "astype"), (i64::dtype(py)?,))?,
    };
    let bytes = widened.call_method0(intern!(py, "tobytes"))?.cast_into::<PyBytes>()?;
    Ok(bytes.as_bytes().as_chunks().0.iter().copied().map(i64::from_ne_bytes).collect())
}

/// An argument that gives `what` for each of so many rows: one value for all, or else a list or
/// an integer array with one for each. `number` reads a value that is not part of an array.
pub fn for_each_row(
    value: &Bound<'_, PyAny>,
    rows: usize,
    what: &str,
    number: impl Fn(&Bound<'_, PyAny>) -> PyResult<i64>,
) -> PyResult<Vec<i64>> {
    let numbers = if is_array(value)? {
        let array = as_array(value)?;
        let axes: usize = array.getattr(intern!(value.py(), "ndim"))?.extract()?;
        if axes > 1 || !matches!(kind(&array)?, 'i' | 'u') {
            return Err(wrong_type(&format!("{what}, or a flat integer array of them"), value));
        }
        integers(&array).map(|numbers| if axes == 0 { numbers.repeat(rows) } else { numbers })?
    } else if value.is_instance_of::<pyo3::types::PyList>() || value.is_instance_of::<PyTuple>() {
        value.try_iter()?.map(|item| number(&item?)).collect::<PyResult<_>>()?
    } else {
        vec![number(value)?; rows]
    };
    if numbers.len() != rows {
        let given = numbers.len();
        return Err(BscoreError::new_err(format!(
            "expected {what} for each view, {rows} in all, not {given}"
        )));
    }
    Ok(numbers)
}
