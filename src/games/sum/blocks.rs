//! Cuts a graph of any size into small graphs that no edge joins.

use alloc::vec;
use alloc::vec::Vec;

use crate::graph::{
    BitGraph, BitSet, DisjointSets, MAX_EDGES, MAX_VERTICES, NONE, SmallGraph, UndirectedGraph,
    Vertex,
};
use crate::search::SearchError;

/// A set that can hold the vertices of any block.
pub(crate) type BlockSet = BitSet<4>;

/// The graphs of this many blocks can afford tables.
const FEW: usize = 16;

/// Some whole components of the caller's graph.
pub(crate) struct Block {
    pub graph: BitGraph<4>,
    /// The caller's index of each vertex.
    pub names: Vec<Vertex>,
    /// The moves that are made here, in ascending order.
    pub moves: Vec<u32>,
}

/// Where a move is made: its block, and the ends of its edge or twice its vertex.
#[derive(Clone, Copy)]
struct MovePlace {
    block: u32,
    ends: [u8; 2],
}

pub(crate) struct Blocks {
    blocks: Vec<Block>,
    /// By the caller's index of the move.
    places: Vec<Option<MovePlace>>,
    vertex_count: usize,
    largest_component: usize,
}

impl Blocks {
    /// The blocks of a game whose moves are vertices.
    pub fn of_vertices<G: UndirectedGraph>(graph: &G) -> Result<Self, SearchError> {
        Self::new(graph, G::vertices(graph).map(|vertex| (vertex, [vertex; 2])))
    }

    /// The blocks of a game whose moves are edges.
    pub fn of_edges<G: UndirectedGraph>(graph: &G) -> Result<Self, SearchError> {
        Self::new(graph, G::edges(graph))
    }

    fn new<G: UndirectedGraph>(
        graph: &G,
        moves: impl Iterator<Item = (u32, [Vertex; 2])>,
    ) -> Result<Self, SearchError> {
        let [vertices, edges] = G::bounds(graph);
        SearchError::check_size(vertices, MAX_VERTICES, "vertices")?;
        SearchError::check_size(edges, MAX_EDGES, "edges")?;
        let (homes, sizes, largest_component) = pack(graph)?;
        let vertex_count = sizes.iter().sum();
        let place = |ends: [Vertex; 2]| MovePlace {
            block: homes[ends[0] as usize].0,
            ends: ends.map(|end| homes[end as usize].1),
        };
        let new =
            |size| Block { graph: BitGraph::new(size), names: vec![0; size], moves: Vec::new() };
        let (mut blocks, mut places): (Vec<Block>, _) =
            (sizes.into_iter().map(new).collect(), vec![]);
        for vertex in G::vertices(graph) {
            let (block, number) = homes[vertex as usize];
            blocks[block as usize].names[usize::from(number)] = vertex;
        }
        for MovePlace { block, ends: [u, v] } in G::edges(graph).map(|(_, ends)| place(ends)) {
            blocks[block as usize].graph.join(u.into(), v.into());
        }
        for (mv, place) in moves.map(|(mv, ends)| (mv, place(ends))) {
            places.resize(mv as usize, None);
            places.push(Some(place));
            blocks[place.block as usize].moves.push(mv);
        }
        Ok(Self { blocks, places, vertex_count, largest_component })
    }

    pub fn all(&self) -> &[Block] {
        &self.blocks
    }

    /// The graph of each block in `W` words, which must be enough.
    pub fn graphs<const W: usize>(&self) -> Vec<SmallGraph<W>> {
        let graphs = self.blocks.iter().map(|block| block.graph.resized());
        let graphs = graphs.map(|graph| SmallGraph::of(&graph, graph.vertices()));
        graphs
            .map(|graph| if self.blocks.len() <= FEW { graph.with_tables() } else { graph })
            .collect()
    }

    pub fn vertex_count(&self) -> usize {
        self.vertex_count
    }

    pub fn largest_component(&self) -> usize {
        self.largest_component
    }

    /// The most vertices of a block.
    pub fn width(&self) -> usize {
        self.blocks.iter().map(|block| block.graph.len()).max().unwrap_or(0)
    }

    /// One more than the greatest move.
    pub fn move_bound(&self) -> u32 {
        self.places.len() as u32
    }

    /// A move's block and ends, unless the graph has no such vertex or edge.
    #[inline]
    pub fn place(&self, mv: usize) -> Option<(usize, [usize; 2])> {
        let MovePlace { block, ends } = (*self.places.get(mv)?)?;
        Some((block as usize, ends.map(usize::from)))
    }
}

/// Each vertex's block and its number there, each block's size, and that of the largest component.
/// Components share a block while that fits in one word.
#[expect(clippy::type_complexity, reason = "the doc names the parts")]
fn pack<G: UndirectedGraph>(graph: &G) -> Result<(Vec<(u32, u8)>, Vec<usize>, usize), SearchError> {
    let bound = G::bounds(graph)[0];
    let mut components = DisjointSets::new(bound);
    G::edges(graph).for_each(|(_, ends)| _ = components.join(ends));
    let mut counts = vec![0_usize; bound];
    G::vertices(graph).for_each(|vertex| counts[components.leader(vertex) as usize] += 1);

    let (mut homes, mut sizes) = (vec![(NONE, 0); bound], Vec::<usize>::new());
    // For each leader, the home of its component's next vertex.
    let mut next = vec![(NONE, 0); bound];
    for vertex in G::vertices(graph) {
        let leader = components.leader(vertex) as usize;
        if next[leader].0 == NONE {
            SearchError::check_size(
                counts[leader],
                BlockSet::CAPACITY,
                "vertices in one component",
            )?;
            if sizes.last().is_none_or(|size| size + counts[leader] > BitSet::<1>::CAPACITY) {
                sizes.push(0);
            }
            let block = sizes.len() - 1;
            next[leader] = (block as u32, sizes[block] as u8);
            sizes[block] += counts[leader];
        }
        homes[vertex as usize] = next[leader];
        next[leader].1 = next[leader].1.wrapping_add(1);
    }
    Ok((homes, sizes, counts.into_iter().max().unwrap_or(0)))
}
