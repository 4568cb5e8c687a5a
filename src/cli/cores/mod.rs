//! Sharing work among the processor's cores.

#[cfg(test)]
mod tests;

use std::{
    num::NonZero,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

/// Waking another core can take milliseconds, so work that is done by then is done alone.
const ALONE_FOR: Duration = Duration::from_millis(8);

/// Calls `work` once with each number below `count`, in any order. This thread takes its share.
pub fn for_each_on_all_cores(count: usize, work: impl Fn(usize) + Sync) {
    let (start, next) = (Instant::now(), AtomicUsize::new(0));
    let claim = || Some(next.fetch_add(1, Relaxed)).filter(|&index| index < count);
    while start.elapsed() < ALONE_FOR {
        let Some(index) = claim() else { return };
        work(index);
    }
    let toil = || std::iter::from_fn(claim).for_each(&work);
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, NonZero::get).min(count) {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, toil);
        }
        toil();
    });
}

/// `work` of each item, in the items' order.
pub fn on_all_cores<T: Sync, R: Send + Sync>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let results: Vec<OnceLock<R>> = items.iter().map(|_| OnceLock::new()).collect();
    for_each_on_all_cores(items.len(), |index| drop(results[index].set(work(&items[index]))));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
