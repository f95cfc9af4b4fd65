//! Keeps a matching maximum on a graph with odd cycles.
//!
//! The invariant is that of the [zones](super::zone), and that at most one free vertex is open.
//! Then no augmenting path exists at all.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::editable::EditableGraph;
use super::edmonds::{AlternatingForest, Label};
use super::greedy;
use super::mates::Mates;
use super::zone::Zone;
use crate::graph::{SMALL, Vertex};

/// The open free vertices in the middle of a repair.
type Roots = SmallVec<[Vertex; 4]>;
/// The members of the trees that have just been dissolved.
type Orphans = SmallVec<[Vertex; 16]>;

#[derive(Clone, Debug)]
pub(super) struct GeneralProof {
    zones: Vec<Zone>,
    /// The one free vertex in the open zone.
    unsearched: Option<Vertex>,
    forest: AlternatingForest,
}

impl GeneralProof {
    /// Makes an empty matching maximum.
    ///
    /// On a large graph, the work is done on a copy in breadth-first order. There the greedy start
    /// leaves fewer holes, and the trees find their vertices close together in memory.
    pub fn maximize(editable: &EditableGraph, mates: &mut Mates) -> Self {
        let graph = editable.original();
        let mut zones = vec![Zone::Open; graph.vertex_bound()];
        if graph.vertex_bound() <= SMALL {
            greedy::start(graph, mates);
            return Self::of_zones(editable, mates, zones);
        }
        let (order, copy) = graph.in_breadth_first_order(|far| far);
        let mut copy_mates = Mates::new(order.iter().map(|&vertex| !mates.is_absent(vertex)));
        greedy::start(&copy, &mut copy_mates);
        let solved = Self::of_zones(&EditableGraph::new(copy), &mut copy_mates, zones.clone());

        for (&vertex, zone) in order.iter().zip(solved.zones) {
            zones[vertex as usize] = zone;
        }
        mates.adopt(&copy_mates, &order);
        let unsearched = solved.unsearched.map(|root| order[root as usize]);
        Self { zones, unsearched, forest: AlternatingForest::default() }
    }

    /// Makes a matching maximum, given true zones with any number of open free vertices.
    pub fn of_zones(graph: &EditableGraph, mates: &mut Mates, zones: Vec<Zone>) -> Self {
        let is_open = |&vertex: &Vertex| zones[vertex as usize] == Zone::Open;
        let roots: Roots = mates.free_vertices().filter(is_open).collect();
        let mut this = Self { zones, unsearched: None, forest: AlternatingForest::default() };
        this.settle(graph, mates, &roots);
        this
    }

    /// Adds an isolated vertex.
    pub fn add_vertex(&mut self, graph: &mut EditableGraph, mates: &mut Mates) {
        graph.add_vertex();
        mates.push();
        self.zones.push(Zone::Sealed);
    }

    /// Adds the edge. Returns whether the matching grew.
    pub fn add_edge(
        &mut self,
        graph: &mut EditableGraph,
        mates: &mut Mates,
        ends: [Vertex; 2],
    ) -> bool {
        let (mut roots, mut lost) = (self.roots(), 0);
        // A barrier vertex may have any neighbors.
        if !ends.iter().any(|&end| self.zones[end as usize] == Zone::Barrier) {
            lost = ends.iter().map(|&end| self.unseal(graph, mates, end, &mut roots)).sum();
        }
        graph.add_edge(ends);
        self.settle(graph, mates, &roots) > lost
    }

    /// Removes the edge. Returns whether the matching shrank.
    pub fn remove_edge(
        &mut self,
        graph: &mut EditableGraph,
        mates: &mut Mates,
        ends: [Vertex; 2],
    ) -> bool {
        let ([u, v], mut roots, mut lost) = (ends, self.roots(), 0);
        if ends.iter().all(|&end| self.zones[end as usize] == Zone::Sealed) {
            lost += self.unseal(graph, mates, u, &mut roots);
        }
        graph.remove_edge(ends);
        if mates.get(u) == Some(v) {
            mates.unpair(u);
            match ends.into_iter().find(|&end| self.zones[end as usize] == Zone::Barrier) {
                Some(guard) => {
                    lost += usize::from(!self.rematch_guard(graph, mates, guard, &mut roots));
                }
                None => {
                    roots.extend(ends);
                    lost += 1;
                }
            }
        }
        self.settle(graph, mates, &roots) < lost
    }

    /// Removes the vertex. Returns whether the matching shrank.
    pub fn remove(&mut self, graph: &EditableGraph, mates: &mut Mates, vertex: Vertex) -> bool {
        let mut roots = self.roots();
        let mut lost = self.unseal(graph, mates, vertex, &mut roots);
        let zone = core::mem::replace(&mut self.zones[vertex as usize], Zone::Removed);
        roots.retain(|root| *root != vertex);
        if let Some(mate) = mates.remove(vertex) {
            lost += 1;
            if zone == Zone::Open {
                roots.push(mate);
            }
        }
        self.settle(graph, mates, &roots) < lost
    }

    /// Restores the vertex. Returns whether the matching grew.
    pub fn restore(&mut self, graph: &EditableGraph, mates: &mut Mates, vertex: Vertex) -> bool {
        let mut roots = self.roots();
        mates.restore(vertex);
        self.zones[vertex as usize] = Zone::Barrier;
        self.rematch_guard(graph, mates, vertex, &mut roots)
            || self.settle(graph, mates, &roots) > 0
    }

    fn roots(&self) -> Roots {
        self.unsearched.into_iter().collect()
    }

    /// If the vertex is sealed, moves its component back to the open zone, since a change may
    /// leave it no longer factor-critical or alone. Returns the number of pairs that this costs.
    fn unseal(
        &mut self,
        graph: &EditableGraph,
        mates: &mut Mates,
        vertex: Vertex,
        roots: &mut Roots,
    ) -> usize {
        if self.zones[vertex as usize] != Zone::Sealed {
            return 0;
        }
        let base = self.open_component(graph, mates, vertex);
        roots.push(base);
        let guard = mates.unpair(base);
        usize::from(guard.is_some_and(|guard| !self.rematch_guard(graph, mates, guard, roots)))
    }

    /// Opens the sealed component of `start`. Returns its base, the vertex not matched inside it.
    fn open_component(&mut self, graph: &EditableGraph, mates: &Mates, start: Vertex) -> Vertex {
        let mut base = start;
        let mut pending: SmallVec<[Vertex; 16]> = SmallVec::from_slice(&[start]);
        self.zones[start as usize] = Zone::Open;
        while let Some(vertex) = pending.pop() {
            let mate = mates.get(vertex);
            if mate.is_none_or(|mate| self.zones[mate as usize] == Zone::Barrier) {
                base = vertex;
            }
            for &far in graph.around(vertex) {
                if self.zones[far as usize] == Zone::Sealed {
                    self.zones[far as usize] = Zone::Open;
                    pending.push(far);
                }
            }
        }
        base
    }

    /// Matches a free barrier vertex by an augmenting path to a sealed free vertex. If there is
    /// none, all that it reaches is perfectly matched and opens, and it joins `roots`.
    fn rematch_guard(
        &mut self,
        graph: &EditableGraph,
        mates: &mut Mates,
        guard: Vertex,
        roots: &mut Roots,
    ) -> bool {
        self.forest.plant(graph, [guard]);
        while let Some(even) = self.forest.next_to_scan() {
            let is_sealed = |far: Vertex| self.zones[far as usize] == Zone::Sealed;
            if let Some(free) = self.forest.scan(graph, mates, even, is_sealed) {
                self.forest.rematch(mates, even, free);
                mates.point(free, even);
                self.forest.dissolve(guard, |_, _| {});
                return true;
            }
        }
        let mut reached = Vec::new();
        self.forest.dissolve(guard, |member, _| reached.push(member));
        for member in reached {
            if self.zones[member as usize] == Zone::Sealed {
                self.open_component(graph, mates, member);
            }
            self.zones[member as usize] = Zone::Open;
        }
        roots.push(guard);
        false
    }

    /// Grows trees from the open free vertices `roots` until at most one is neither matched nor
    /// complete, and seals the complete ones. Returns the number of augmentations.
    fn settle(&mut self, graph: &EditableGraph, mates: &mut Mates, roots: &[Vertex]) -> usize {
        self.unsearched = None;
        if let [] | [_] = roots {
            self.unsearched = roots.first().copied();
            return 0;
        }
        self.forest.plant(graph, roots.iter().copied());
        let (mut trees, mut scans) = (roots.len(), 0_usize);
        let mut orphans = Orphans::new();
        while let Some(even) = self.forest.next_to_scan() {
            let is_open = |far: Vertex| self.zones[far as usize] == Zone::Open;
            if let Some(far) = self.forest.scan(graph, mates, even, is_open) {
                trees -= 2;
                self.augment(mates, [even, far], &mut orphans);
                if trees < 2 {
                    self.unsearched = roots.iter().copied().find(|&root| mates.is_free(root));
                    break;
                }
                self.adopt(graph, mates, &mut orphans);
            }
            scans += 1;
            // The test reads the forest, so it runs each time that the work has doubled.
            if scans.is_power_of_two() {
                self.unsearched = self.last_growing_tree(graph, mates, roots);
                if self.unsearched.is_some() {
                    break;
                }
            }
        }
        for &root in roots.iter().filter(|&&root| mates.is_free(root)) {
            let is_complete = Some(root) != self.unsearched;
            self.forest.dissolve(root, |member, label| {
                if is_complete {
                    let zone = if label.is_even() { Zone::Sealed } else { Zone::Barrier };
                    self.zones[member as usize] = zone;
                }
            });
        }
        (roots.len() - trees) / 2
    }

    /// Augments across an edge between two trees, and dissolves both. Collects their members,
    /// which other trees have passed over.
    fn augment(&mut self, mates: &mut Mates, [u, v]: [Vertex; 2], orphans: &mut Orphans) {
        for (even, mate) in [(u, v), (v, u)] {
            self.forest.rematch(mates, even, mate);
            let root = self.forest.root(even);
            self.forest.dissolve(root, |member, _| orphans.push(member));
        }
    }

    /// Lets the remaining trees take the orphans next to their even vertices.
    fn adopt(&mut self, graph: &EditableGraph, mates: &Mates, orphans: &mut Orphans) {
        for orphan in orphans.drain(..) {
            if self.forest.label(orphan) != Label::Outside {
                continue;
            }
            let mut neighbors = graph.around(orphan).iter().copied();
            let parent = neighbors.find(|&far| self.forest.label(far).is_even());
            if let Some((parent, mate)) = parent.zip(mates.get(orphan)) {
                self.forest.grow(parent, orphan, mate);
            }
        }
    }

    /// The root of the only tree that still grows, if the others are complete without it.
    fn last_growing_tree(
        &self,
        graph: &EditableGraph,
        mates: &Mates,
        roots: &[Vertex],
    ) -> Option<Vertex> {
        let forest = &self.forest;
        let mut growing = forest.unscanned().map(|vertex| forest.root(vertex));
        let last = growing.next()?;
        if growing.any(|root| root != last) {
            return None;
        }
        let others = roots.iter().filter(|&&root| root != last && mates.is_free(root));
        let leans_on_last = others
            .flat_map(|&root| forest.members(root))
            .filter(|&member| forest.label(member).is_even())
            .flat_map(|member| graph.around(member))
            .any(|&far| forest.label(far) != Label::Outside && forest.root(far) == last);
        (!leans_on_last).then_some(last)
    }
}
