use pyo3::PyClass;
use pyo3::prelude::*;
use pyo3::pyclass::boolean_struct::True;

/// The contents of a frozen object that nothing else refers to, as `Arc::get_mut` gives them.
/// Using such an object again costs far less than making a new one, and no bot can tell.
#[inline(always)]
pub fn unshared<'a, T>(_py: Python<'_>, object: &'a mut Py<T>) -> Option<&'a mut T>
where
    T: PyClass<Frozen = True> + Sync,
{
    let contents = object.as_ptr().cast::<T>().with_addr(std::ptr::from_ref(object.get()).addr());
    // SAFETY: `object` keeps the object alive. With a count of one it is the only reference,
    // and it stays mutably borrowed while the result lives; our classes allow no weak references.
    // `contents` derives from the object's own pointer, not from the borrow that gave its address.
    unsafe { (pyo3::ffi::Py_REFCNT(object.as_ptr()) == 1).then(|| &mut *contents) }
}
