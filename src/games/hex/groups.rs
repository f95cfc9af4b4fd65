//! One player's graph, without the opponent's stones and with each group of their own as one
//! vertex.

use alloc::vec;
use alloc::vec::Vec;

use super::stones::{HexGraphs, Stones};
use crate::graph::BitSet;
use crate::model::Color;

/// No two groups are neighbors. A group goes by a terminal if it has one, and else by its least
/// vertex.
#[derive(Clone)]
pub(super) struct Groups<const W: usize> {
    pub around: Vec<BitSet<W>>,
    pub free: BitSet<W>,
    /// Without the terminals.
    pub groups: BitSet<W>,
    pub terminals: [usize; 2],
}

impl<const W: usize> Groups<W> {
    /// `None` if the player has no graph. The game must not be over.
    pub fn new(
        graphs: &HexGraphs<W>,
        Stones { free, blue, .. }: Stones<W>,
        side: Color,
    ) -> Option<Self> {
        let graph = graphs.graph(side)?;
        let own = if side == Color::Blue {
            blue | graphs.terminal_set()
        } else {
            graph.vertices() - free - blue
        };
        let (mut around, mut groups) = (vec![BitSet::EMPTY; graph.len()], BitSet::EMPTY);
        free.iter().for_each(|vertex| around[vertex] = graph.around(vertex) & free);
        for group in own.components(|vertex| graph.around(vertex)) {
            let name = (group & graphs.terminal_set()).first().or(group.first())?;
            let liberties = graph.around_all(group) & free;
            liberties.iter().for_each(|liberty| around[liberty].insert(name));
            around[name] = liberties;
            if !liberties.is_empty() {
                groups.insert(name);
            }
        }
        Some(Self {
            around,
            free,
            groups: groups - graphs.terminal_set(),
            terminals: graphs.terminals,
        })
    }
}
