//! A key for a small marked graph that does not depend much on its labels.
//!
//! The invariant is that the graph can be read back from its key, up to the names of its vertices.
//!
//! For a connected graph, a few rounds of color refinement tell most vertices apart. A
//! breadth-first search from the rarest color then numbers the vertices, with ties going to the
//! lesser color. The key starts with a 0, a bit that says whether there are loops, a 1 for each
//! mark, and a 0. Then each vertex in turn writes
//!
//! 1. a bit for each mark, and one for its loop if there are any;
//! 2. a bit for each later vertex that has its number already, set if that is a neighbor;
//! 3. a 1 for each neighbor that it is the first to reach, and then a 0.
//!
//! The key of any other graph is a word that holds 1, and then its components' keys in ascending
//! order.

use alloc::vec::Vec;

use smallvec::{SmallVec, smallvec};

use super::{BitSet, bits};

/// More rounds cost more than the few ties that they break.
const ROUNDS: usize = 4;

/// A marked graph without the names of its vertices, from
/// [`SmallGraph::key`](super::SmallGraph::key).
///
/// It encodes the whole graph and is not a hash, so **equal keys mean isomorphic graphs**, marks
/// and loops included. Isomorphic graphs nearly always have equal keys. Where they do not, a search
/// only loses time. So it cannot count graphs up to isomorphism, and it may differ between
/// releases.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GraphKey(SmallVec<[u64; 3]>);

impl GraphKey {
    /// A vertex is a `u8` here, so the arrays need no bounds checks.
    pub(crate) const VERTICES: usize = 256;

    /// The key of the graph on `within`. `around` gives neighbors.
    pub(crate) fn new<const W: usize>(
        within: BitSet<W>,
        loops: BitSet<W>,
        marks: &[BitSet<W>],
        around: impl Fn(usize) -> BitSet<W>,
    ) -> Self {
        let key = |part: BitSet<W>| {
            let labels = Labels { marks, loops: Some(loops & part).filter(|it| !it.is_empty()) };
            let mut colors = [0; Self::VERTICES];
            let start = refine(part, &labels, &around, &mut colors);
            encode(part, &mut [start; Self::VERTICES], &labels, &around, &colors)
        };
        // Most parts are connected, and `key` finds out when one is not.
        Some(within).filter(|it| !it.is_empty()).and_then(key).unwrap_or_else(|| {
            let mut keys: Vec<_> =
                within.components(&around).filter_map(key).map(|it| it.0).collect();
            keys.sort_unstable();
            Self([1].into_iter().chain(keys.into_iter().flatten()).collect())
        })
    }

    /// The key of a connected graph, and the places of its vertices in the order of the key. Between
    /// graphs of equal keys, those orders are an isomorphism.
    pub(crate) fn with_order<const W: usize>(
        within: BitSet<W>,
        loops: BitSet<W>,
        around: impl Fn(usize) -> BitSet<W>,
    ) -> Option<(Self, Vec<u8>)> {
        let labels = Labels { marks: &[], loops: Some(loops & within).filter(|it| !it.is_empty()) };
        let mut colors = [0; Self::VERTICES];
        let mut order = [refine(within, &labels, &around, &mut colors); Self::VERTICES];
        let key = encode(within, &mut order, &labels, &around, &colors)?;
        let place = |&vertex: &u8| (within & BitSet::below(vertex.into())).len() as u8;
        Some((key, order[..within.len()].iter().map(place).collect()))
    }

    /// About how many kinds of vertices color refinement tells apart. A low count suggests that the
    /// graph is symmetric.
    pub(crate) fn color_count<const W: usize>(
        within: BitSet<W>,
        marks: &[BitSet<W>],
        around: impl Fn(usize) -> BitSet<W>,
    ) -> usize {
        let mut colors = [0; Self::VERTICES];
        refine(within, &Labels { marks, loops: None }, around, &mut colors);
        within.iter().map(|vertex| (colors[vertex] >> 24) as usize).collect::<BitSet<4>>().len()
    }

    /// The bytes that it owns on the heap.
    #[inline]
    pub(crate) fn heap_size(&self) -> usize {
        super::spilled_bytes(&self.0)
    }
}

/// What a vertex has apart from its neighbors.
struct Labels<'a, const W: usize> {
    marks: &'a [BitSet<W>],
    loops: Option<BitSet<W>>,
}

impl<const W: usize> Labels<'_, W> {
    #[inline]
    fn sets(&self) -> impl Iterator<Item = &BitSet<W>> {
        self.marks.iter().chain(&self.loops)
    }
}

/// Colors the vertices, and returns the one that the fewest others look like.
fn refine<const W: usize>(
    within: BitSet<W>,
    labels: &Labels<'_, W>,
    around: impl Fn(usize) -> BitSet<W>,
    colors: &mut [u32; GraphKey::VERTICES],
) -> u8 {
    // The neighbors of all vertices in a row, and each vertex with the end of its own.
    let (mut arcs, mut vertices) = (SmallVec::<[u8; 512]>::new(), SmallVec::<[_; 64]>::new());
    for vertex in within.iter() {
        let first = arcs.len();
        arcs.extend((around(vertex) & (within - BitSet::of(vertex))).iter().map(|far| far as u8));
        colors[vertex] = mix(1 + (arcs.len() - first) as u32);
        vertices.push((vertex as u8, arcs.len() as u16));
    }
    for (number, &set) in (1..).zip(labels.sets()) {
        (set & within).iter().for_each(|vertex| colors[vertex] = mix(colors[vertex] ^ number));
    }
    // One running sum replaces a short loop for each vertex, whose end the processor would
    // mispredict.
    let mut sums: SmallVec<[u32; 512]> = smallvec![0; arcs.len() + 1];
    let (arcs, vertices, sums) = (&arcs[..], &vertices[..], &mut sums[..]);
    for _ in 0..ROUNDS {
        let (mut total, mut before) = (0_u32, 0);
        for (sum, &far) in sums[1..].iter_mut().zip(arcs) {
            total = total.wrapping_add(colors[usize::from(far)]);
            *sum = total;
        }
        for &(vertex, end) in vertices {
            let (color, after) = (&mut colors[usize::from(vertex)], sums[usize::from(end)]);
            *color = mix(color.rotate_left(7).wrapping_add(after).wrapping_sub(before));
            before = after;
        }
    }
    // Colors are counted by their top bytes.
    let colored = vertices.iter().map(|&(vertex, _)| (colors[usize::from(vertex)], vertex));
    let mut counts = [0_u8; 256];
    for (color, _) in colored.clone() {
        counts[(color >> 24) as usize] = counts[(color >> 24) as usize].saturating_add(1);
    }
    let rarity = |color: u32| u64::from(counts[(color >> 24) as usize]) << 32 | u64::from(color);
    colored.min_by_key(|&(color, _)| rarity(color)).map_or(0, |(_, vertex)| vertex)
}

/// Writes the key, unless the graph is not connected. The `order` comes in with its first vertex.
fn encode<const W: usize>(
    within: BitSet<W>,
    order: &mut [u8; GraphKey::VERTICES],
    labels: &Labels<'_, W>,
    around: impl Fn(usize) -> BitSet<W>,
    colors: &[u32; GraphKey::VERTICES],
) -> Option<GraphKey> {
    let (count, marks) = (within.len(), labels.marks.len());
    let most_bits = 3 + marks + count * (count + 2 * marks + 5) / 2;
    let mut words: SmallVec<[u64; 40]> = smallvec![0; bits::words_for(most_bits)];
    let (words, mut written) = (&mut words[..], 3 + marks as u32);
    bits::insert_if(words, 1, labels.loops.is_some());
    (2..written - 1).for_each(|at| bits::insert(words, at));

    let mut numbers = [0; GraphKey::VERTICES];
    let color = |vertex: u8| colors[usize::from(vertex)];
    let mut waiting = BitSet::of(order[0].into());
    let (mut unreached, mut reached) = (within - waiting, 1);
    for number in 0..count {
        let vertex = usize::from(*order[..reached].get(number)?);
        for set in labels.sets() {
            bits::insert_if(words, written, set.contains(vertex));
            written += 1;
        }
        waiting.remove(vertex);
        let (around, known) = (around(vertex), reached);
        for far in (around & unreached).iter().map(|far| far as u8) {
            let mut place = reached;
            while place > known && color(order[place - 1]) > color(far) {
                order[place] = order[place - 1];
                numbers[usize::from(order[place])] += 1;
                place -= 1;
            }
            (order[place], numbers[usize::from(far)]) = (far, place as u8);
            reached += 1;
        }
        (waiting, unreached) = (waiting | around & unreached, unreached - around);
        for far in (around & waiting).iter() {
            bits::insert(words, written + u32::from(numbers[far]) - number as u32 - 1);
        }
        written += (reached - number) as u32;
    }
    Some(GraphKey(SmallVec::from_slice(&words[..bits::words_for(written as usize)])))
}

#[inline]
fn mix(color: u32) -> u32 {
    let product = u64::from(color).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (product >> 32) as u32 ^ product as u32
}
