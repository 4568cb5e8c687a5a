//! The random source that the games share.

use super::random::Rng;

#[test]
fn purposes_give_unrelated_streams() {
    assert_ne!(Rng::new(1, "bag").next_u64(), Rng::new(1, "deck").next_u64());
}

#[test]
fn a_shuffle_gives_every_order_equally_often() {
    let mut rng = Rng::new(7, "test");
    let mut counts = std::collections::BTreeMap::new();
    for _ in 0..6000 {
        let mut cards = [0, 1, 2];
        rng.shuffle(&mut cards);
        *counts.entry(cards).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
}
