//! Sharing a batch between threads. They last for one call, so a later `fork` is safe.

use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

/// The items that a thread takes at a time.
const SHARE: usize = 1 << 15;

/// The fewest items that repay the start of a thread.
const LEAST_PER_THREAD: usize = 4 * SHARE;

/// Calls `work` with pieces of `out` and the position of each, and returns the least error.
pub fn share<T: Send, E: Ord + Send>(
    out: &mut [T],
    threads: Option<usize>,
    work: impl Fn(usize, &mut [T]) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let useful = out.len() / LEAST_PER_THREAD;
    if useful <= 1 || threads == Some(1) {
        return work(0, out);
    }
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = threads.unwrap_or_else(cores).min(useful);
    // A thread keeps to its own stretch of `out` while it can, because threads that
    // touch the same new page wait for each other. Then it helps with the other stretches.
    let stretch = out.len().div_ceil(threads);
    let stretches: Vec<_> = (out.chunks_mut(stretch).zip((0..).step_by(stretch)))
        .map(|(items, first)| Mutex::new((first..).step_by(SHARE).zip(items.chunks_mut(SHARE))))
        .collect();
    let drain = |own: usize| {
        let pieces = stretches[own..].iter().chain(&stretches[..own]);
        let pieces = pieces.flat_map(|stretch| std::iter::from_fn(|| stretch.lock().ok()?.next()));
        pieces.filter_map(|(first, piece)| work(first, piece).err()).min()
    };
    let error = thread::scope(|scope| {
        // If the system refuses a thread, the others do its part.
        let helpers: Vec<_> = (1..stretches.len())
            .map_while(|own| thread::Builder::new().spawn_scoped(scope, move || drain(own)).ok())
            .collect();
        let own_error = drain(0);
        let join = |helper: thread::ScopedJoinHandle<'_, _>| {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        helpers.into_iter().filter_map(join).chain(own_error).min()
    });
    error.map_or(Ok(()), Err)
}
