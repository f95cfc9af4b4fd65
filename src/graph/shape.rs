//! A key for a small connected graph that does not depend much on its labels.
//!
//! A [`Shape`] spells the whole graph out, so **equal shapes are isomorphic graphs**, tints
//! included. Isomorphic graphs nearly always have equal shapes, and if not, a search only loses time.
//!
//! A few rounds of color refinement tell most vertices apart. A breadth-first search from the rarest
//! color then numbers the vertices, with ties going to the lesser color. Each vertex in turn writes
//!
//! 1. its tint;
//! 2. a bit for each later vertex that has its number already, set if that is a neighbor;
//! 3. a 1 for each neighbor that it is the first to reach, and then a 0.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::{Set, bits};

/// More rounds cost more than the few ties that they break.
const ROUNDS: usize = 4;
const TINT_BITS: u32 = 2;
/// A vertex is a `u8` here, which spares the arrays their bounds checks.
const VERTICES: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape(SmallVec<[u64; 3]>);

impl Shape {
    /// A bound on the words of a shape of so many vertices.
    pub fn most_words(vertices: usize) -> usize {
        bits::words_for(vertices * (vertices + 7) / 2)
    }

    /// The bytes that it owns on the heap.
    #[inline]
    pub fn heap_size(&self) -> usize {
        usize::from(self.0.spilled()) * self.0.capacity() * size_of::<u64>()
    }
}

/// The room to work shapes out in.
#[derive(Clone)]
pub(crate) struct Shaper {
    vertices: Vec<u8>,
    /// The neighbors of all vertices in a row, and where those of each vertex end.
    arcs: Vec<u8>,
    ends: Vec<u32>,
    /// The sum of the colors before each place in `arcs`.
    sums: Vec<u32>,
    colors: [u32; VERTICES],
    numbers: [u8; VERTICES],
    words: Vec<u64>,
    /// About how many different colors there are.
    shades: usize,
}

impl Shaper {
    pub fn new() -> Self {
        Self {
            vertices: Vec::new(),
            arcs: Vec::new(),
            ends: Vec::new(),
            sums: Vec::new(),
            colors: [0; VERTICES],
            numbers: [0; VERTICES],
            words: Vec::new(),
            shades: 0,
        }
    }

    /// The shape of the connected graph on `within`. `around` gives neighbors, and loops are ignored.
    /// A vertex's tint is which of the two `tints` hold it.
    pub fn shape<const W: usize>(
        &mut self,
        within: Set<W>,
        tints: [Set<W>; 2],
        around: impl Fn(usize) -> Set<W>,
    ) -> Shape {
        const { assert!(Set::<W>::CAPACITY <= VERTICES) };
        let tint = |vertex| tints.map(|tinted| tinted.contains(vertex));
        self.list(within, tint, &around);
        (0..ROUNDS).for_each(|_| self.refine());
        let start = self.rarest();
        self.spell(start, within, tint, &around)
    }

    /// How hard the latest graph looks to a search. Vertices that look alike hint at a symmetry,
    /// which leaves fewer different moves, so they count for less.
    pub fn size(&self) -> u32 {
        (self.arcs.len() + self.vertices.len().midpoint(self.shades)) as u32
    }

    /// Lists the graph, and colors each vertex by its tint and degree.
    fn list<const W: usize>(
        &mut self,
        within: Set<W>,
        tint: impl Fn(usize) -> [bool; 2],
        around: impl Fn(usize) -> Set<W>,
    ) {
        self.vertices.clear();
        self.arcs.clear();
        self.ends.clear();
        for vertex in within.iter() {
            let first = self.arcs.len();
            self.arcs
                .extend((around(vertex) & (within - Set::of(vertex))).iter().map(|far| far as u8));
            let ([low, high], degree) = (tint(vertex).map(u32::from), self.arcs.len() - first);
            self.colors[vertex] = mix(1 + low + 2 * high + 4 * degree as u32);
            self.vertices.push(vertex as u8);
            self.ends.push(self.arcs.len() as u32);
        }
        self.sums.resize(self.arcs.len() + 1, 0);
    }

    /// Gives each vertex a color that stands for its own and those of its neighbors. One running sum
    /// spares a loop for each vertex, whose end the processor could not foresee.
    fn refine(&mut self) {
        let mut total = 0_u32;
        for (sum, &far) in self.sums[1..].iter_mut().zip(&self.arcs) {
            total = total.wrapping_add(self.colors[usize::from(far)]);
            *sum = total;
        }
        let mut before = 0;
        for (&vertex, &end) in self.vertices.iter().zip(&self.ends) {
            let (color, after) = (&mut self.colors[usize::from(vertex)], self.sums[end as usize]);
            *color = mix(color.rotate_left(7).wrapping_add(after).wrapping_sub(before));
            before = after;
        }
    }

    /// The vertex that the fewest others look like. It counts by a color's top byte, its *shade*.
    fn rarest(&mut self) -> u8 {
        let colors = self.vertices.iter().map(|&vertex| (self.colors[usize::from(vertex)], vertex));
        let (mut counts, mut shades) = ([0_u8; 256], 0);
        for (color, _) in colors.clone() {
            let count = &mut counts[(color >> 24) as usize];
            shades += usize::from(*count == 0);
            *count = count.saturating_add(1);
        }
        let rarity =
            |color: u32| u64::from(counts[(color >> 24) as usize]) << 32 | u64::from(color);
        let rarest = colors.min_by_key(|&(color, _)| rarity(color)).map_or(0, |(_, vertex)| vertex);
        self.shades = shades;
        rarest
    }

    fn spell<const W: usize>(
        &mut self,
        start: u8,
        within: Set<W>,
        tint: impl Fn(usize) -> [bool; 2],
        around: impl Fn(usize) -> Set<W>,
    ) -> Shape {
        let Self { vertices: order, colors, numbers, words, .. } = self;
        let color = |vertex: u8| colors[usize::from(vertex)];
        words.clear();
        words.resize(Shape::most_words(order.len()), 0);
        order[0] = start;
        let mut waiting = Set::of(order[0].into());
        let (mut unreached, mut reached, mut written) = (within - waiting, 1, 0);
        for number in 0..order.len() {
            let vertex = usize::from(order[number]);
            for (at, is_set) in (written..).zip(tint(vertex)) {
                bits::insert_if(words, at, is_set);
            }
            written += TINT_BITS;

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
        Shape(SmallVec::from_slice(&words[..bits::words_for(written as usize)]))
    }
}

#[inline]
fn mix(color: u32) -> u32 {
    let product = u64::from(color).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (product >> 32) as u32 ^ product as u32
}
