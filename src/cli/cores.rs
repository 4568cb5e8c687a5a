//! Sharing work among the processor's cores.

use std::{
    num::NonZero,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

/// Calls `work` once with each number below `count`, in any order. This thread takes its share.
pub fn for_each_on_all_cores(count: usize, work: impl Fn(usize) + Sync) {
    let next = AtomicUsize::new(0);
    let toil =
        || std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < count).for_each(&work);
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
            assert_eq!(on_all_cores(&Vec::from_iter(0..count), |item| item + 1), Vec::from_iter(1..=count));
        }
    }
}
