//! Finds an automorphism that swaps all vertices in pairs.
//!
//! Each vertex has two colors: one as itself, and one as an image. Color refinement leaves few
//! vertices whose second color is another's first, and a pair of those gets colors of its own. Once
//! a component has its images, no later choice can need others, so components are done in turn.

use alloc::vec;
use alloc::vec::Vec;

/// A vertex of the graph to search.
pub(crate) struct Marked {
    /// In ascending order.
    pub neighbors: Vec<u16>,
    /// Its own mark, and the one that its image must have.
    pub marks: [u64; 2],
}

type Colors = Vec<[u64; 2]>;

pub(crate) struct Involutions<'a> {
    pub may_touch_image: bool,
    /// It gives up once it has visited this many vertices and edges.
    pub work: &'a mut usize,
}

impl Involutions<'_> {
    /// The image of each vertex. No component may have more than 256 vertices, since the recursion
    /// is as deep as one is large.
    pub fn find(&mut self, graph: &[Marked]) -> Option<Vec<u16>> {
        let mut colors: Colors = graph.iter().map(|vertex| vertex.marks).collect();
        self.refine(graph, &mut colors)?;
        let mut images = vec![None; graph.len()];
        for vertex in 0..graph.len() {
            if images[vertex].is_some() {
                continue;
            }
            *self.work = self.work.checked_sub(graph.len() / 16)?;
            let is_like = |&it: &usize| images[it].is_none() && colors[it][1] == colors[vertex][0];
            let (scope, found) = (vertex + 1..graph.len()).filter(is_like).find_map(|image| {
                (*self.work > 0 && self.may_pair(graph, [vertex, image])).then_some(())?;
                let scope = components_of(graph, [vertex, image]);
                let edges: usize = scope.iter().map(|&it| graph[it].neighbors.len()).sum();
                *self.work = self.work.saturating_sub(4 * edges);
                let local = |it: usize| scope.partition_point(|&other| other < it);
                let copy = |&it: &usize| Marked {
                    neighbors: graph[it]
                        .neighbors
                        .iter()
                        .map(|&far| local(far.into()) as u16)
                        .collect(),
                    marks: graph[it].marks,
                };
                let part: Vec<Marked> =
                    (*self.work > 0).then(|| scope.iter().map(copy).collect())?;
                let found = self.extend(
                    &part,
                    scope.iter().map(|&it| colors[it]).collect(),
                    [vertex, image].map(local),
                )?;
                Some((scope, found))
            })?;
            scope.iter().zip(found).for_each(|(&it, image)| images[it] = Some(scope[image] as u16));
        }
        images.into_iter().collect()
    }

    /// Images that keep the colors, and swap this pair.
    fn extend(
        &mut self,
        graph: &[Marked],
        mut colors: Colors,
        [u, v]: [usize; 2],
    ) -> Option<Vec<usize>> {
        self.may_pair(graph, [u, v]).then_some(())?;
        let [first, second] = [mix(colors[u][0] ^ 1), mix(colors[v][0] ^ 2)];
        (colors[u], colors[v]) = ([first, second], [second, first]);
        let classes = self.refine(graph, &mut colors)?;
        // Among twins any choice will do, so the first one is tried for all classes at once.
        if let Some(images) = self.guess(graph, &colors) {
            return Some(images);
        }
        let runs = classes.chunk_by(|one, other| one.0 == other.0);
        let (color, vertex) = runs.max_by_key(|run| run.len()).filter(|run| run.len() > 1)?[0];
        let mut candidates = (0..graph.len()).filter(|&image| colors[image][1] == color);
        candidates.find_map(|image| self.extend(graph, colors.clone(), [vertex, image]))
    }

    fn may_pair(&self, graph: &[Marked], [u, v]: [usize; 2]) -> bool {
        u != v && (self.may_touch_image || graph[u].neighbors.binary_search(&(v as u16)).is_err())
    }

    /// Gives each vertex the first image of its color, and checks all that an answer must keep.
    fn guess(&self, graph: &[Marked], colors: &Colors) -> Option<Vec<usize>> {
        let mut images = vec![usize::MAX; graph.len()];
        for vertex in 0..graph.len() {
            if images[vertex] == usize::MAX {
                let fits =
                    |&it: &usize| images[it] == usize::MAX && colors[it][1] == colors[vertex][0];
                let image = (vertex..graph.len())
                    .filter(fits)
                    .find(|&it| self.may_pair(graph, [vertex, it]))?;
                (images[vertex], images[image]) = (image, vertex);
            }
        }
        let is_kept = |(vertex, &image): (&Marked, &usize)| {
            let is_joined = |&far: &u16| {
                graph[image].neighbors.binary_search(&(images[usize::from(far)] as u16)).is_ok()
            };
            vertex.marks[1] == graph[image].marks[0] && vertex.neighbors.iter().all(is_joined)
        };
        graph.iter().zip(&images).all(is_kept).then_some(images)
    }

    /// Refines the colors until no class splits, and returns the vertices in the order of their
    /// first colors. `None` if the colors do not pair off, or the work is spent.
    fn refine(&mut self, graph: &[Marked], colors: &mut Colors) -> Option<Vec<(u64, usize)>> {
        let (cost, mut count) = (graph.iter().map(|it| 8 + it.neighbors.len()).sum(), 0);
        loop {
            *self.work = self.work.saturating_sub(cost);
            let next = |(vertex, own): (&Marked, &[u64; 2])| {
                let around = vertex.neighbors.iter().map(|&far| colors[usize::from(far)]);
                around
                    .fold(own.map(mix), |sums, far| [0, 1].map(|at| sums[at].wrapping_add(far[at])))
                    .map(mix)
            };
            *colors = graph.iter().zip(&*colors).map(next).collect();
            let balance = colors
                .iter()
                .fold(0_u64, |sum, [own, image]| sum.wrapping_add(own.wrapping_sub(*image)));
            // A vertex and its image have the same two colors, so their sums cancel.
            let odd = colors.iter().fold(0, |all, [own, image]| all ^ own.wrapping_add(*image));
            (balance == 0 && odd == 0 && *self.work > 0).then_some(())?;
            let mut classes: Vec<(u64, usize)> = colors.iter().map(|it| it[0]).zip(0..).collect();
            classes.sort_unstable();
            let now = classes.chunk_by(|one, other| one.0 == other.0).count();
            if now <= core::mem::replace(&mut count, now) {
                return Some(classes);
            }
        }
    }
}

/// The vertices that these reach, in ascending order.
fn components_of(graph: &[Marked], starts: [usize; 2]) -> Vec<usize> {
    let (mut reached, mut waiting) =
        (alloc::collections::BTreeSet::from(starts), Vec::from(starts));
    while let Some(vertex) = waiting.pop() {
        let around = graph[vertex].neighbors.iter().map(|&far| usize::from(far));
        waiting.extend(around.filter(|&far| reached.insert(far)));
    }
    reached.into_iter().collect()
}

fn mix(color: u64) -> u64 {
    let product = u128::from(color ^ 0x2545_F491_4F6C_DD1D) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}
