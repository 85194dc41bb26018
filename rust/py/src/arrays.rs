//! NumPy arrays as slices.

use pyo3::buffer::{Element, PyBuffer};
use pyo3::exceptions::PyBufferError;
use pyo3::prelude::*;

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
