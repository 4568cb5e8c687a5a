//! Sharing work among the processor's cores.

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_is_worked_once_and_keeps_its_place() {
        for count in [0, 1, 1000] {
            // The first is slow, so that the rest are shared.
            let work = |&item: &u32| {
                thread::sleep(ALONE_FOR * u32::from(item == 0));
                item + 1
            };
            assert_eq!(on_all_cores(&Vec::from_iter(0..count), work), Vec::from_iter(1..=count));
        }
    }
}
