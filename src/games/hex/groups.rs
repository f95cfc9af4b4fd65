//! One player's graph, without the opponent's stones and with each group of their own as one vertex.

use alloc::vec;
use alloc::vec::Vec;

use super::stones::{Map, Stones};
use crate::graph::Set;
use crate::model::Color;

/// No two groups are neighbors. A group goes by a terminal if it has one, and else by its least vertex.
#[derive(Clone)]
pub(super) struct Groups<const W: usize> {
    pub around: Vec<Set<W>>,
    pub free: Set<W>,
    /// Without the terminals.
    pub groups: Set<W>,
    pub terminals: [usize; 2],
}

impl<const W: usize> Groups<W> {
    /// `None` if the player has no graph. The game must not be over.
    pub fn new(map: &Map<W>, Stones { free, blue, .. }: Stones<W>, side: Color) -> Option<Self> {
        let graph = map.graph(side)?;
        let own = if side == Color::Blue {
            blue | map.terminal_set()
        } else {
            graph.vertices() - free - blue
        };
        let (mut around, mut groups) = (vec![Set::EMPTY; graph.len()], Set::EMPTY);
        free.iter().for_each(|vertex| around[vertex] = graph.around(vertex) & free);
        for group in own.components(|vertex| graph.around(vertex)) {
            let name = (group & map.terminal_set()).first().or(group.first())?;
            let liberties = group.iter().fold(Set::EMPTY, |all, it| all | graph.around(it)) & free;
            liberties.iter().for_each(|liberty| around[liberty].insert(name));
            around[name] = liberties;
            if !liberties.is_empty() {
                groups.insert(name);
            }
        }
        Some(Self { around, free, groups: groups - map.terminal_set(), terminals: map.terminals })
    }
}
