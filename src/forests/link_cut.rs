//! A forest that can be cut and linked in O(log n) amortized time (Sleator and Tarjan 1983).
//!
//! Each tree is split into paths, and each path is a splay tree in the path's order. The root of a
//! splay tree points to the vertex above its path, which does not point back.

use alloc::vec::Vec;

use crate::graph::{NONE, Vertex};

#[derive(Clone, Copy, Debug)]
struct SplayNode {
    parent: Vertex,
    /// The part of the path above this vertex, and the part below.
    children: [Vertex; 2],
    /// Whether this subtree is still to be mirrored.
    is_reversed: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct LinkCutForest {
    nodes: Vec<SplayNode>,
}

impl LinkCutForest {
    /// The forest with the given parent of each vertex, in O(n).
    pub fn new(parents: impl Iterator<Item = Option<Vertex>>) -> Self {
        let nodes = parents.map(|parent| SplayNode {
            parent: parent.unwrap_or(NONE),
            children: [NONE; 2],
            is_reversed: false,
        });
        Self { nodes: nodes.collect() }
    }

    pub fn vertex_bound(&self) -> usize {
        self.nodes.len()
    }

    /// Makes the vertex the *top* of its tree: the one vertex that points to no other.
    pub fn lift(&mut self, vertex: Vertex) {
        self.expose(vertex);
    }

    /// Lifts the vertex, and tells whether it has taken the place of `top`.
    pub fn displaces(&mut self, vertex: Vertex, top: Vertex) -> bool {
        self.expose(vertex);
        vertex == top || self.node(top).parent != NONE
    }

    /// The next vertex on the way to the root.
    pub fn parent(&mut self, vertex: Vertex) -> Option<Vertex> {
        self.expose(vertex);
        let above = self.node(vertex).children[0];
        (above != NONE).then(|| self.extreme(above, 1))
    }

    /// The vertex stays its tree's root until the forest is linked, cut or bisected.
    pub fn make_root(&mut self, vertex: Vertex) {
        self.expose(vertex);
        self.node(vertex).is_reversed ^= true;
    }

    /// Adds an edge between two trees.
    pub fn link(&mut self, [u, v]: [Vertex; 2]) {
        self.make_root(u);
        self.node(u).parent = v;
    }

    /// Removes an edge of the forest.
    pub fn cut(&mut self, [u, v]: [Vertex; 2]) {
        self.expose(u);
        // If v is not u's parent then it is a child, at the top of a path of its own.
        self.splay(v);
        if self.node(v).parent == u {
            self.node(v).parent = NONE;
        } else {
            self.node(v).children[1] = NONE;
            self.node(u).parent = NONE;
        }
    }

    /// Two neighbors on the path between the two, of which one is near and one is not. `from` must
    /// be near, and `to` must not.
    pub fn bisect(
        &mut self,
        [from, to]: [Vertex; 2],
        mut is_near: impl FnMut(Vertex) -> bool,
    ) -> [Vertex; 2] {
        self.make_root(from);
        self.expose(to);
        let mut crossing = [from, to];
        let (mut last, mut next) = (to, to);
        while next != NONE {
            self.push_down(next);
            let is_near = is_near(next);
            crossing[usize::from(!is_near)] = next;
            (last, next) = (next, self.node(next).children[usize::from(is_near)]);
        }
        self.splay(last);
        crossing
    }

    #[inline]
    fn node(&mut self, vertex: Vertex) -> &mut SplayNode {
        &mut self.nodes[vertex as usize]
    }

    /// The farthest vertex on one side within the splay tree of `vertex`, brought to the top.
    fn extreme(&mut self, mut vertex: Vertex, side: usize) -> Vertex {
        loop {
            self.push_down(vertex);
            match self.node(vertex).children[side] {
                NONE => break,
                further => vertex = further,
            }
        }
        self.splay(vertex);
        vertex
    }

    /// Makes the way from the tree's root to `vertex` one path, with `vertex` at its splay root.
    fn expose(&mut self, vertex: Vertex) {
        let (mut below, mut next) = (NONE, vertex);
        while next != NONE {
            self.splay(next);
            self.node(next).children[1] = below;
            (below, next) = (next, self.node(next).parent);
        }
        self.splay(vertex);
    }

    /// The vertex's parent in its own splay tree.
    #[inline]
    fn splay_parent(&self, vertex: Vertex) -> Option<Vertex> {
        let parent = self.nodes[vertex as usize].parent;
        let [left, right] = self.nodes.get(parent as usize)?.children;
        ((left == vertex) | (right == vertex)).then_some(parent)
    }

    #[inline]
    fn push_down(&mut self, vertex: Vertex) {
        let node = self.node(vertex);
        if core::mem::take(&mut node.is_reversed) {
            node.children.reverse();
            for child in node.children {
                if let Some(child) = self.nodes.get_mut(child as usize) {
                    child.is_reversed ^= true;
                }
            }
        }
    }

    /// Mirroring commutes with rotation, so only the vertices that rotate need to be pushed down.
    fn splay(&mut self, vertex: Vertex) {
        let mut above = self.splay_parent(vertex);
        while let Some(parent) = above {
            let Some(grandparent) = self.splay_parent(parent) else {
                self.push_down(parent);
                self.push_down(vertex);
                self.rotate(vertex, parent, self.side(parent, vertex));
                return;
            };
            above = self.splay_parent(grandparent);
            for node in [grandparent, parent, vertex] {
                self.push_down(node);
            }
            let (upper, lower) = (self.side(grandparent, parent), self.side(parent, vertex));
            if upper == lower {
                self.rotate(parent, grandparent, upper);
                self.rotate(vertex, parent, lower);
            } else {
                self.rotate(vertex, parent, lower);
                self.rotate(vertex, grandparent, upper);
            }
            if let Some(above) = above {
                let side = self.side(above, grandparent);
                self.node(above).children[side] = vertex;
            }
        }
        self.push_down(vertex);
    }

    #[inline]
    fn side(&self, parent: Vertex, child: Vertex) -> usize {
        usize::from(self.nodes[parent as usize].children[1] == child)
    }

    /// Lifts `vertex` from that side of `parent` into its place. The node above is not told.
    #[inline]
    fn rotate(&mut self, vertex: Vertex, parent: Vertex, side: usize) {
        let inner = core::mem::replace(&mut self.node(vertex).children[1 - side], parent);
        self.node(parent).children[side] = inner;
        if let Some(inner) = self.nodes.get_mut(inner as usize) {
            inner.parent = parent;
        }
        self.node(vertex).parent = core::mem::replace(&mut self.node(parent).parent, vertex);
    }
}
