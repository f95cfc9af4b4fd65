//! Finds the vertices that need no search, from the neighborhoods in the reduced graphs.
//!
//! In a player's reduced graph, each stone of their own has become a clique of its neighbors, and
//! each of the opponent's is deleted. A vertex whose neighbors form a clique is *dead*: its color
//! cannot change the winner. A stone that would make a vertex dead *kills* it. Three rules follow.
//!
//! 1. Two vertices that kill each other in one color are *captured*, and may take that color at
//!    once.
//! 2. A move that the opponent can kill is never the only one that wins.
//! 3. A move is at least as good as any that it kills, in either color.

use alloc::vec::Vec;

use super::groups::Groups;
use super::stones::{HexGraphs, Stones};
use crate::graph::BitSet;
use crate::model::{ByColor, Color};

/// The neighbors that coloring may look at for each vertex that has changed, and in all after a
/// move. A board needs far fewer. In a dense graph it ends early, so that a budget is not kept
/// waiting.
const LOOKS_PER_VERTEX: usize = 200;
const LOOKS_PER_MOVE: usize = 1500;

/// A position that is not over, with the reduced graph of each player who has one.
pub(super) struct Reduced<'a, const W: usize> {
    graphs: &'a HexGraphs<W>,
    pub stones: Stones<W>,
    /// Empty for a player without a graph. Only the free vertices and the terminals count.
    around: ByColor<Vec<BitSet<W>>>,
}

impl<'a, const W: usize> Reduced<'a, W> {
    pub fn new(
        graphs: &'a HexGraphs<W>,
        stones: Stones<W>,
        groups: &ByColor<Option<Groups<W>>>,
    ) -> Self {
        let reduce = |Groups { around, groups, .. }: &Groups<W>| {
            let mut around = around.clone();
            groups.iter().for_each(|group| eliminate(&mut around, group, true));
            around
        };
        Self {
            graphs,
            stones,
            around: ByColor::new(|side| groups[side].as_ref().map_or(Vec::new(), reduce)),
        }
    }

    /// The position with its dead and captured vertices colored, or else its winner.
    pub fn filled(mut self) -> Result<Stones<W>, Color> {
        self.fill(
            self.stones.free,
            LOOKS_PER_VERTEX * self.stones.free.len(),
            Color::Red,
            |_, _, _| true,
        )
    }

    /// Gives the dead vertices one color, and colors the captured pairs that are `allowed`.
    pub fn fill_if(
        &mut self,
        dead: Color,
        allowed: impl FnMut(Stones<W>, [usize; 2], Color) -> bool,
    ) {
        _ = self.fill(self.stones.free, LOOKS_PER_VERTEX * self.stones.free.len(), dead, allowed);
    }

    /// The same after a move, with `scratch` to work in.
    pub fn after(
        &self,
        vertex: usize,
        scratch: &mut ByColor<Vec<BitSet<W>>>,
    ) -> Result<Stones<W>, Color> {
        scratch.0.clone_from(&self.around.0);
        let stones = Stones { mover: self.stones.mover.opponent(), ..self.stones };
        let mut next = Self { graphs: self.graphs, stones, around: core::mem::take(scratch) };
        let changed = next.color(vertex, self.stones.mover);
        let filled = next.fill(changed, LOOKS_PER_MOVE, Color::Red, |_, _, _| true);
        *scratch = next.around;
        filled
    }

    /// The vertices at which a stone of each color would kill this one. `None` if it is dead.
    #[inline]
    pub fn killers(&self, vertex: usize) -> Option<ByColor<BitSet<W>>> {
        let mut killers = ByColor([BitSet::EMPTY; 2]);
        for side in Color::BOTH.into_iter().filter(|&side| !self.around[side].is_empty()) {
            let around = &self.around[side][..];
            let (neighbors, shores) = (around[vertex], self.graphs.terminals.map(|it| around[it]));
            // The neighbors that miss another one, what is next to all those, and what is in every
            // gap.
            let (mut lacking, mut joiners, mut blockers) =
                (false, self.stones.free, self.stones.free);
            for near in neighbors.iter() {
                // Two vertices that touch one terminal need no other way between them.
                let shore =
                    |at: usize| if shores[at].contains(near) { shores[at] } else { BitSet::EMPTY };
                let reach = (around[near] | shore(0) | shore(1)) - BitSet::of(near);
                let missed = neighbors - reach - BitSet::of(near);
                if !missed.is_empty() {
                    let only = if missed.has_at_most_one() { missed } else { BitSet::EMPTY };
                    (lacking, joiners, blockers) =
                        (true, joiners & reach, blockers & (only | BitSet::of(near)));
                }
            }
            if !lacking {
                return None;
            }
            killers[side] = killers[side] | (joiners - BitSet::of(vertex));
            killers[side.opponent()] = killers[side.opponent()] | blockers;
        }
        Some(killers)
    }

    /// Colors what is dead or captured among the `changed` vertices, and among those that this
    /// changes.
    fn fill(
        &mut self,
        mut changed: BitSet<W>,
        mut looks: usize,
        dead: Color,
        mut allowed: impl FnMut(Stones<W>, [usize; 2], Color) -> bool,
    ) -> Result<Stones<W>, Color> {
        let [from, to] = self.graphs.terminals;
        loop {
            if self.around[Color::Blue][from].contains(to) {
                return Err(Color::Blue);
            }
            changed = changed & self.stones.free;
            let Some(vertex) = changed.pop().filter(|_| looks > 0) else { break };
            looks = looks.saturating_sub(self.around[Color::Blue][vertex].len());
            let Some(killers) = self.killers(vertex) else {
                changed = changed | self.color(vertex, dead);
                continue;
            };
            for color in Color::BOTH {
                let is_mutual = |&other: &usize| {
                    looks = looks.saturating_sub(self.around[Color::Blue][other].len());
                    looks > 0
                        && self.killers(other).is_some_and(|it| it[color].contains(vertex))
                        && allowed(self.stones, [vertex, other], color)
                };
                if let Some(other) = killers[color].iter().find(is_mutual) {
                    changed = changed | self.color(vertex, color) | self.color(other, color);
                    break;
                }
            }
        }
        let (around, alive) =
            (&self.around[Color::Blue], self.stones.free | self.graphs.terminal_set());
        let reached = alive.reached_from(from, |vertex| around[vertex]);
        reached
            .contains(to)
            .then_some(Stones { free: self.stones.free & reached, ..self.stones })
            .ok_or(Color::Red)
    }

    /// Returns the vertex's neighbors.
    #[inline]
    fn color(&mut self, vertex: usize, color: Color) -> BitSet<W> {
        self.stones.color(vertex, color);
        Color::BOTH.into_iter().fold(BitSet::EMPTY, |all, side| {
            let Some(&neighbors) = self.around[side].get(vertex) else { return all };
            eliminate(&mut self.around[side], vertex, side == color);
            all | neighbors
        })
    }
}

/// Takes a vertex out of a graph, and makes a clique of its neighbors if it is the player's own.
#[inline]
fn eliminate<const W: usize>(around: &mut [BitSet<W>], vertex: usize, is_own: bool) {
    let (neighbors, gone) = (around[vertex], BitSet::of(vertex));
    let clique = if is_own { neighbors } else { BitSet::EMPTY };
    neighbors
        .iter()
        .for_each(|near| around[near] = (around[near] | clique) - gone - BitSet::of(near));
}
