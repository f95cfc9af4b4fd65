//! Adjacency lists in two flat arrays.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Edge, NONE, UndirectedGraph, Vertex};

/// How many vertices to [warm up](Adjacency::warm_up) at a time.
pub(crate) const BATCH: usize = 32;
/// A graph of no more vertices than this gains nothing from a new order.
pub(crate) const SMALL: usize = 64;
/// If the queue of a search is still short after this many vertices, the graph is long and thin.
const THIN: usize = 2048;
/// The vertices of one cluster. They fill about one page of memory in each array.
const CLUSTER: usize = 1024;

/// One slot for each end of each edge, grouped by vertex and in the order of the edges. Loops are
/// left out, unless the edges are arcs. By default a slot holds the neighbor.
#[derive(Clone, Debug)]
pub(crate) struct Adjacency<Slot = Vertex> {
    starts: Vec<u32>,
    slots: Vec<Slot>,
}

/// Adjacency whose slots hold the neighbor and the edge that leads there.
pub(crate) type Incidence = Adjacency<(Vertex, Edge)>;

impl<Slot: Copy + Default> Adjacency<Slot> {
    /// Reads `edges` twice. `slot` makes an end's slot from the edge, the far vertex and the index
    /// of the far end's slot.
    pub fn build<Edges: Iterator<Item = (Edge, [Vertex; 2])>>(
        vertex_bound: usize,
        edges: impl Fn() -> Edges,
        slot: impl Fn(Edge, Vertex, u32) -> Slot,
    ) -> Self {
        let links = || edges().filter(|(_, [u, v])| u != v);
        let mut starts = vec![0_u32; vertex_bound + 1];
        links().for_each(|(_, [u, v])| {
            starts[u as usize + 1] += 1;
            starts[v as usize + 1] += 1;
        });
        let Self { mut starts, mut slots } = Self::with_room(starts);
        links().for_each(|(edge, [u, v])| {
            let (at_u, at_v) = (starts[u as usize + 1], starts[v as usize + 1]);
            (starts[u as usize + 1], starts[v as usize + 1]) = (at_u + 1, at_v + 1);
            slots[at_u as usize] = slot(edge, v, at_v);
            slots[at_v as usize] = slot(edge, u, at_u);
        });
        Self { starts, slots }
    }

    /// One slot for each arc, loops included, at the vertex that it comes with. Reads `arcs` twice.
    pub fn of_arcs<Arcs: Iterator<Item = (Vertex, Slot)>>(
        vertex_bound: usize,
        arcs: impl Fn() -> Arcs,
    ) -> Self {
        let mut starts = vec![0_u32; vertex_bound + 1];
        arcs().for_each(|(vertex, _)| starts[vertex as usize + 1] += 1);
        let Self { mut starts, mut slots } = Self::with_room(starts);
        arcs().for_each(|(vertex, slot)| {
            let next = &mut starts[vertex as usize + 1];
            slots[*next as usize] = slot;
            *next += 1;
        });
        Self { starts, slots }
    }

    /// Allocates the slots. `starts[v + 1]` comes in as the number of v's slots. It becomes the
    /// start of v's range, and moves to the end of that range while the slots are filled.
    #[inline]
    fn with_room(mut starts: Vec<u32>) -> Self {
        let mut total = 0;
        for start in &mut starts {
            total += core::mem::replace(start, total);
        }
        Self { starts, slots: vec![Slot::default(); total as usize] }
    }

    /// One more than the greatest vertex.
    pub fn vertex_bound(&self) -> usize {
        self.starts.len() - 1
    }

    /// Every vertex index, holes included.
    pub fn vertices(&self) -> Range<Vertex> {
        0..self.vertex_bound() as Vertex
    }

    /// The indices of the vertex's slots.
    #[inline]
    pub fn range(&self, vertex: Vertex) -> Range<usize> {
        self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize
    }

    /// The vertex's slots.
    #[inline]
    pub fn around(&self, vertex: Vertex) -> &[Slot] {
        &self.slots[self.range(vertex)]
    }

    /// The vertices in breadth-first order, and the graph with each numbered by its place in that.
    /// `far` finds the neighbor in a slot. Hubs come last, since their neighbors are not close.
    pub fn in_breadth_first_order(
        &self,
        far: impl Fn(&mut Slot) -> &mut Vertex,
    ) -> (Vec<Vertex>, Self) {
        let mut numbers = vec![NONE; self.vertex_bound()];
        // One spare place lets every neighbor be written down, and only the new ones be counted.
        // Without a branch on the number, its cache miss overlaps with the next ones.
        let mut order = vec![0; self.vertex_bound() + 1];
        let mut copy = Self {
            starts: Vec::with_capacity(self.starts.len()),
            slots: Vec::with_capacity(self.slots.len()),
        };
        let (mut len, mut seeds) = (0, self.vertices());
        copy.starts.push(0);
        let hubs: Vec<Vertex> =
            self.vertices().filter(|&v| self.range(v).len() > CLUSTER).collect();
        let first_hub = self.vertex_bound() - hubs.len();
        (first_hub as u32..).zip(&hubs).for_each(|(number, &hub)| numbers[hub as usize] = number);
        for place in 0..self.vertex_bound() {
            if place == first_hub {
                order[place..self.vertex_bound()].copy_from_slice(&hubs);
                len = self.vertex_bound() as u32;
            }
            // With a short queue every step waits for memory, so another search is started beside
            // it.
            let is_thin = place % THIN == THIN - 1 && len as usize - place < 2 * BATCH;
            if let Some(seed) = (place == len as usize || is_thin)
                .then(|| seeds.find(|&seed| numbers[seed as usize] == NONE))
                .flatten()
            {
                (order[len as usize], numbers[seed as usize]) = (seed, len);
                len += 1;
            }
            if place % BATCH == 0 {
                self.warm_up(order[place..len as usize].iter().skip(BATCH).take(BATCH).copied());
            }
            copy.slots.extend(self.around(order[place]).iter().copied().map(|mut slot| {
                let far = far(&mut slot);
                let known = numbers[*far as usize];
                let number = if known == NONE { len } else { known };
                (order[len as usize], numbers[*far as usize]) = (*far, number);
                *far = number;
                len += u32::from(known == NONE);
                slot
            }));
            copy.starts.push(copy.slots.len() as u32);
        }
        order.pop();
        (order, copy)
    }

    /// Reads the first slot of each vertex, to have it in the cache when it is needed. These reads
    /// do not wait for one another, as they would between the branches of a search.
    #[inline]
    pub fn warm_up(&self, vertices: impl Iterator<Item = Vertex>) {
        for vertex in vertices {
            core::hint::black_box(self.slots.get(self.starts[vertex as usize] as usize).copied());
        }
    }

    /// The distance of each vertex from the nearest source, or `NONE`. `follow` gives the vertex
    /// that a slot leads to, if it may be passed.
    pub fn distances(
        &self,
        sources: &[Vertex],
        follow: impl Fn(Slot) -> Option<Vertex>,
    ) -> Vec<u32> {
        let mut distances = vec![NONE; self.vertex_bound()];
        sources.iter().for_each(|&source| distances[source as usize] = 0);
        let (mut queue, mut next) = (sources.to_vec(), 0);
        while let Some(&vertex) = queue.get(next) {
            next += 1;
            for far in self.around(vertex).iter().copied().filter_map(&follow) {
                if distances[far as usize] == NONE {
                    distances[far as usize] = distances[vertex as usize] + 1;
                    queue.push(far);
                }
            }
        }
        distances
    }

    /// Every slot, by index, to edit in place.
    pub fn slots_mut(&mut self) -> &mut [Slot] {
        &mut self.slots
    }
}

impl Adjacency {
    /// The neighbors in a caller's graph.
    pub fn of<G: UndirectedGraph>(graph: &G) -> Self {
        Self::build(G::bounds(graph)[0], || G::edges(graph), |_, far, _| far)
    }

    /// The vertices in clusters of close ones, and the graph with each numbered by its place in
    /// that. A search that fans out then touches few pages of memory, wherever it starts.
    pub fn in_clusters(&self) -> (Vec<Vertex>, Self) {
        let mut numbers = vec![NONE; self.vertex_bound()];
        let mut order: Vec<Vertex> = Vec::with_capacity(self.vertex_bound());
        let mut number = |vertex: Vertex, order: &mut Vec<Vertex>| {
            if numbers[vertex as usize] == NONE {
                numbers[vertex as usize] = order.len() as Vertex;
                order.push(vertex);
            }
        };
        for seed in self.vertices() {
            let first = order.len();
            number(seed, &mut order);
            for place in first..first + CLUSTER {
                let Some(&vertex) = order.get(place) else { break };
                self.around(vertex).iter().for_each(|&far| number(far, &mut order));
            }
        }
        let lists = order
            .iter()
            .map(|&vertex| self.around(vertex).iter().map(|&far| numbers[far as usize]));
        let copy = Self::from_lists(order.len(), lists);
        (order, copy)
    }

    /// Lists the neighbors vertex by vertex. An undirected edge must be listed from both ends.
    pub fn from_lists<List: IntoIterator<Item = Vertex>>(
        vertex_bound: usize,
        lists: impl Iterator<Item = List>,
    ) -> Self {
        let mut starts = Vec::with_capacity(vertex_bound + 1);
        let mut slots = Vec::new();
        starts.push(0);
        lists.for_each(|list| {
            list.into_iter().for_each(|far| slots.push(far));
            starts.push(slots.len() as u32);
        });
        Self { starts, slots }
    }
}

impl Incidence {
    /// The incidence of the edges with the given ends.
    pub fn of_ends(vertex_bound: usize, ends: &[[Vertex; 2]]) -> Self {
        let edges = || (0..).zip(ends.iter().copied());
        Self::build(vertex_bound, edges, |edge, far, _| (far, edge))
    }
}
