use pyo3::PyClass;
use pyo3::prelude::*;
use pyo3::pyclass::boolean_struct::True;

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
