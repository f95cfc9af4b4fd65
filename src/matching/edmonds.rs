//! Edmonds's alternating forest, with blossoms in a union-find.
//!
//! Each tree is rooted at a free vertex. An *even* vertex has an alternating path of even length
//! to its root, and an *odd* one has only an odd path. An edge between even vertices either joins
//! two trees, which is an augmenting path, or closes a blossom, whose odd vertices turn even.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::editable::EditableGraph;
use super::mates::Mates;
use crate::graph::{NONE, SMALL, Vertex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Outside,
    Odd,
    /// Even since it entered its tree.
    Even,
    /// Once odd, and even since a blossom took it in.
    Absorbed,
}

impl Label {
    #[inline]
    pub fn is_even(self) -> bool {
        matches!(self, Self::Even | Self::Absorbed)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct BlossomNode {
    root: Vertex,
    /// The parent in the union-find of blossoms, whose leaders are the blossoms' bases.
    blossom: Vertex,
    way: PathStart,
    /// The next vertex in the list of the tree's members, which starts at the root.
    next: Vertex,
}

/// How an even vertex's path to the root begins. Its label says which of two things the words hold.
#[derive(Clone, Copy, Debug, Default)]
struct PathStart([u32; 2]);

impl PathStart {
    /// Of an `Even` vertex: through its mate to `grandparent`, and `depth` such steps in all.
    fn upward(grandparent: Vertex, depth: u32) -> Self {
        Self([grandparent, depth])
    }

    fn grandparent(self) -> Vertex {
        self.0[0]
    }

    fn depth(self) -> u32 {
        self.0[1]
    }

    /// Of an `Absorbed` vertex: around its blossom, over the edge that closed it.
    fn across(bridge: [Vertex; 2]) -> Self {
        Self(bridge)
    }

    fn bridge(self) -> [Vertex; 2] {
        self.0
    }
}

#[derive(Debug, Default)]
pub(super) struct AlternatingForest {
    labels: Vec<Label>,
    nodes: Vec<BlossomNode>,
    /// Even vertices whose edges are still to scan. It may hold some that have left the forest.
    queue: VecDeque<Vertex>,
    flips: Vec<[Vertex; 2]>,
}

/// The forest is empty between searches, so a clone need not copy its arrays.
impl Clone for AlternatingForest {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl AlternatingForest {
    /// Starts a search of `graph` with one tree for each of the free vertices `roots`.
    pub fn plant(&mut self, graph: &EditableGraph, roots: impl IntoIterator<Item = Vertex>) {
        self.labels.resize(graph.vertex_bound(), Label::Outside);
        self.nodes.resize(graph.vertex_bound(), BlossomNode::default());
        self.queue.clear();
        self.queue.reserve(graph.vertex_bound().min(SMALL));
        for root in roots {
            self.labels[root as usize] = Label::Even;
            self.nodes[root as usize] =
                BlossomNode { root, blossom: root, way: PathStart::upward(NONE, 0), next: NONE };
            self.queue.push_back(root);
        }
    }

    #[inline]
    pub fn label(&self, vertex: Vertex) -> Label {
        self.labels[vertex as usize]
    }

    /// The root of a vertex that is in the forest.
    #[inline]
    pub fn root(&self, vertex: Vertex) -> Vertex {
        self.nodes[vertex as usize].root
    }

    pub fn members(&self, root: Vertex) -> impl Iterator<Item = Vertex> {
        let next = |&member: &Vertex| Some(self.nodes[member as usize].next).filter(|&v| v != NONE);
        core::iter::successors(Some(root), next)
    }

    /// The even vertices that are still to scan.
    pub fn unscanned(&self) -> impl Iterator<Item = Vertex> {
        let queued = self.queue.iter().copied();
        queued.filter(|&vertex| self.label(vertex).is_even())
    }

    pub fn next_to_scan(&mut self) -> Option<Vertex> {
        loop {
            let vertex = self.queue.pop_front()?;
            if self.label(vertex).is_even() {
                return Some(vertex);
            }
        }
    }

    /// Follows the edges of an even vertex, into new vertices only where `may_enter` allows. Stops
    /// at a neighbor that completes an augmenting path, and returns it.
    #[inline]
    pub fn scan(
        &mut self,
        graph: &EditableGraph,
        mates: &Mates,
        even: Vertex,
        may_enter: impl Fn(Vertex) -> bool,
    ) -> Option<Vertex> {
        for &far in graph.around(even) {
            match self.label(far) {
                Label::Odd => {}
                Label::Outside if !may_enter(far) => {}
                Label::Outside => match mates.get(far) {
                    Some(mate) => self.grow(even, far, mate),
                    None => return Some(far),
                },
                _ if self.root(far) != self.root(even) => return Some(far),
                _ => self.shrink_blossom(mates, [even, far]),
            }
        }
        None
    }

    /// Hangs the matched pair `odd`, `mate` below `even`.
    #[inline]
    pub fn grow(&mut self, even: Vertex, odd: Vertex, mate: Vertex) {
        let base = self.base(even);
        let BlossomNode { root, way, .. } = self.nodes[base as usize];
        let next = core::mem::replace(&mut self.nodes[root as usize].next, odd);
        let node = BlossomNode {
            root,
            blossom: mate,
            way: PathStart::upward(even, way.depth() + 1),
            next,
        };
        self.nodes[mate as usize] = node;
        self.nodes[odd as usize] = BlossomNode { next: mate, ..node };
        self.labels[odd as usize] = Label::Odd;
        self.labels[mate as usize] = Label::Even;
        self.queue.push_back(mate);
    }

    /// The base of the outermost blossom around an even vertex.
    #[inline]
    fn base(&mut self, mut vertex: Vertex) -> Vertex {
        loop {
            let parent = self.nodes[vertex as usize].blossom;
            if parent == vertex {
                return vertex;
            }
            let grandparent = self.nodes[parent as usize].blossom;
            self.nodes[vertex as usize].blossom = grandparent;
            vertex = grandparent;
        }
    }

    /// Climbs from both ends of `bridge`, the deeper first, and absorbs all below the meeting
    /// point.
    fn shrink_blossom(&mut self, mates: &Mates, bridge: [Vertex; 2]) {
        let (mut deeper, mut other) = (self.base(bridge[0]), self.base(bridge[1]));
        while deeper != other {
            if self.nodes[deeper as usize].way.depth() < self.nodes[other as usize].way.depth() {
                core::mem::swap(&mut deeper, &mut other);
            }
            let above = self.base(self.nodes[deeper as usize].way.grandparent());
            if let Some(odd) = mates.get(deeper) {
                self.labels[odd as usize] = Label::Absorbed;
                self.nodes[odd as usize].way = PathStart::across(bridge);
                self.queue.push_back(odd);
            }
            self.nodes[deeper as usize].blossom = above;
            deeper = above;
        }
    }

    /// Matches the even vertex to `mate`, and flips its path to the root (Gabow 1976).
    pub fn rematch(&mut self, mates: &mut Mates, even: Vertex, mate: Vertex) {
        self.flips.push([even, mate]);
        while let Some([vertex, mate]) = self.flips.pop() {
            let former = mates.get(vertex);
            mates.point(vertex, mate);
            // The path ends at the root, or where it meets the part that is already flipped.
            let Some(former) = former.filter(|&former| mates.get(former) == Some(vertex)) else {
                continue;
            };
            let way = self.nodes[vertex as usize].way;
            if self.label(vertex) == Label::Even {
                mates.point(former, way.grandparent());
                self.flips.push([way.grandparent(), former]);
            } else {
                let [u, v] = way.bridge();
                self.flips.extend([[u, v], [v, u]]);
            }
        }
    }

    /// Takes a tree out of the forest, and shows each member with the label that it had.
    pub fn dissolve(&mut self, root: Vertex, mut visit: impl FnMut(Vertex, Label)) {
        let mut member = root;
        while member != NONE {
            let label = core::mem::replace(&mut self.labels[member as usize], Label::Outside);
            visit(member, label);
            member = self.nodes[member as usize].next;
        }
    }
}
