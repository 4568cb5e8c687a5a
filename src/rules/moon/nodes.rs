//! Sets of nodes as bits, which is how scoring and the bots see a board.

/// A set of nodes, one bit each. Iterating gives them in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Nodes(pub u64);

impl Iterator for Nodes {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// The neighbours of each node. Every edge must join two of the `size` nodes.
pub fn links(size: usize, edges: &[[usize; 2]]) -> Vec<u64> {
    let mut links = vec![0; size];
    for &[a, b] in edges {
        links[a] |= 1 << b;
        links[b] |= 1 << a;
    }
    links
}
