//! Every benchmark, as a job that can be set up at any size.

mod arenas;
mod boards;
mod breakthrough;
mod chase;
mod cliffs;
mod connect_four;
mod domineering;
mod duels;
mod games;
mod graphs;
mod hex;
mod plain_chase;
mod play;
mod proofs;
mod stopping;
mod updates;
mod values;
mod winners;

use std::fmt;

use graph_games::forests::{self, ForestPacking};
use graph_games::matching::Matching;
use graph_games::petgraph;
use graph_games::petgraph::graph::UnGraph;
use graph_games::petgraph::visit::{Bfs, VisitMap};
use graph_games::{CombinatorialGame, GridMoveGame};

use boards::Board;
use games::Style::{Perfect, Random};

pub type Graph = UnGraph<(), ()>;

/// The timed part of a job. It returns a number that sums its answer up.
pub type Work = Box<dyn FnMut(&Graph) -> usize>;

const M: usize = 1_000_000;
const BOARDS: [&str; 5] = ["flipped-2", "flipped-10", "checkered", "planted", "serpentine"];
const QUERIES: [&str; 4] = ["build", "winning_moves", "certificate", "verify"];
const DOMINEERING: [&str; 6] = ["5x5", "5x5'", "5x6", "5x6'", "4x7", "4x7'"];

#[derive(Clone, Debug)]
pub struct Job {
    pub task: String,
    /// It may end in a seed, as `holed-seed-2` does.
    pub family: String,
    /// Roughly the number of vertices.
    pub size: usize,
}

/// Every job, at its usual size.
pub fn jobs() -> Vec<Job> {
    let mut jobs = Vec::new();
    let mut add = |task: &str, size, families: &[&str]| {
        jobs.extend(families.iter().map(|&family| Job {
            task: task.into(),
            family: family.into(),
            size,
        }));
    };
    add("matching", M, &BOARDS);
    add("matching", M, &["bipartite-3", "random-3"]);
    add("matching", M / 5, &["cubic"]);
    add("matching", M / 2, &["holed"]);
    add("updates", M / 10, &["bipartite-3", "random-3", "holed"]);
    add("matching", M, &["path", "odd-cycle", "crumbs", "hubs", "nested-blossoms", "dead-ends"]);
    for task in ["matching-small", "matching-petgraph"] {
        add(task, M / 100, &["flipped-2", "bipartite-3", "random-3", "cubic", "holed"]);
    }
    add("forests", M, &["two-trees", "four-regular", "torus", "wheel"]);
    add("forests", M, &["bridg-it", "diluted", "random-4", "random-10"]);
    add(
        "forests",
        M,
        &[
            "two-trees-less-one",
            "thin-torus",
            "square-grid",
            "path",
            "odd-cycle",
            "crumbs",
            "hubs",
            "nested-clumps",
        ],
    );
    add("forests-3", M / 10, &["random-6", "triangular"]);
    add("forests-half", 300, &["complete", "complete-in-order"]);
    for task in ["arboricity", "packing_number", "forests-10"] {
        add(task, M / 50, &["ten-trees"]);
    }
    add("clumps", M, &["two-trees-less-one", "diluted", "nested-clumps"]);
    add("review", M, &BOARDS);
    add("blue-perfect", M / 10, &["two-trees", "torus", "thin-torus", "wheel", "bridg-it"]);
    add("red-perfect", M / 10, &["bridg-it"]);
    add("both-perfect", M / 10, &["two-trees", "bridg-it"]);
    add("both-random", M / 400, &["torus", "bridg-it", "triangular-shores"]);
    for task in ["careless", "perfect", "undo", "playouts", "bare-playouts"] {
        let size = if task.ends_with("playouts") { 6 } else { 50 };
        add(&format!("play-{task}"), size, &["bridg-it"]);
    }
    add("play-perfect", M / 40, &["two-hubs"]);
    add("geography-walk", M / 10, &["triangular", "holed", "cubic", "odd-cycle", "square-grid"]);
    add("winning_starts", M, &["random-3", "flipped-2"]);
    for query in QUERIES {
        add(&format!("coloring-{query}"), M, &["two-trees", "two-trees-less-one", "bridg-it"]);
        add(&format!("geography-{query}"), M, &["random-3", "flipped-2"]);
        add(&format!("grid-{query}"), M, &["flipped-2", "checkered"]);
    }
    add("domineering", 0, &DOMINEERING);
    add("domineering-minimax-crate", 0, &DOMINEERING);
    add("connect-four", 0, &["plain", "pruning"]);
    add("connect-four-textbook", 0, &["plain", "pruning"]);
    for task in ["node-kayles", "node-kayles-plain", "node-kayles-own"] {
        add(task, 0, &["grid-3x16", "grid-6x7", "petersen-21x2", "queens-9x9"]);
    }
    for task in ["random-kayles", "random-kayles-plain"] {
        add(task, 0, &["random-40x2", "random-40x5", "random-50x4", "random-50x8", "random-60x12"]);
    }
    add("arc-kayles", 0, &["grid-5x6", "grid-5x7", "grid-3x13", "grid-4x9"]);
    add("snort", 0, &["grid-3x5", "petersen-7x2"]);
    add("col", 0, &["grid-3x5"]);
    for way in ["", "-plain"] {
        add(&format!("winner-snort{way}"), 0, &["grid-5x7", "grid-3x13", "edges-50x122"]);
        add(&format!("winner-col{way}"), 0, &["grid-5x5"]);
    }
    add("winner-snort", 0, &["grid-1x17", "grid-12x14"]);
    add("winner-col", 0, &["grid-1x201", "grid-3x9"]);
    for task in ["cop_number", "cop_number-tablebase"] {
        add(&format!("chase-{task}"), 0, &["petersen-20x3"]);
    }
    add("chase-three-cops", 0, &["petersen-100x3", "grid-10x20"]);
    add("chase-token", M, &["random"]);
    add("chase-word-nodes", 60, &["letters-8"]);
    for task in ["words", "openings"] {
        add(&format!("chase-{task}"), 80, &["letters-26"]);
    }
    add("cliff-remove-edges", M, &["star"]);
    add("cliff-starts", M, &["ring", "triangles", "mapping"]);
    add("cliff-2-cops", 1000, &["ring"]);
    add("cliff-40-cops", 5, &["ring"]);
    add("parity", M, &["few-priorities"]);
    add("parity", M / 10, &["many-priorities", "stairs"]);
    add("parity", 40_000, &["spokes", "waiting-rooms", "alternating"]);
    add("late-parity", 800_000, &["spokes", "many-priorities"]);
    add("hex-winner", 7, &["empty", "c3", "d2", "b5", "d4-c5", "a7-d4-c5"]);
    add("hex-graph", 7, &["empty"]);
    add("hex-openings", 6, &["empty"]);
    for task in ["solve", "prove", "check"] {
        add(&format!("proof-{task}"), 0, &proofs::GAMES);
    }
    add("full-memo", 64 << 20, &["7x7"]);
    add("stop-first-move", 0, &["grid-8x8"]);
    add("stop-cancel", 1000, &["queens-1x256"]);
    add("stop-arc-kayles", 1000, &["queens-1x128", "queens-1x256"]);
    for game in ["node-kayles", "arc-kayles", "snort", "col", "geography", "words"] {
        add(&format!("stop-{game}"), 3000, &["random-256x3", "random-256x30", "grid-16x16"]);
    }
    add("stop-parse", 0, &["Tiny(1)+*255", "^<2>+*255+^1000"]);
    add("stop-record", M / 10, &["one-way-path"]);
    add("stop-nodes", 1000, &["queens-1x256"]);
    add("stop-cops", 3000, &["petersen-100x3"]);
    add("stop-memory", 33_000, &["two-way-path"]);
    add("stop-played-out", M / 10, &["one-way-path", "tiny-components"]);
    add("stop-hex", 20, &["random-256x3", "random-256x15", "random-256x60", "grid-16x16"]);
    add("stop-hex-memory", 1 << 20, &["random-256x3", "random-256x15", "grid-16x16"]);
    add("duel-uct", 100, &["connect-four", "domineering", "hex"]);
    add("duel-alpha-beta", 100, &["connect-four", "breakthrough"]);
    (1..=5).for_each(|level| add(&format!("duel-{level}"), 100, &["connect-four", "hex"]));
    jobs
}

impl Job {
    /// The board, if the family is one of boards.
    pub fn board(&self) -> Option<Board> {
        BOARDS
            .iter()
            .any(|board| self.family.starts_with(board))
            .then(|| Board::generate(&self.family, self.size.isqrt()))
    }

    /// The file, if the job is a parity game.
    #[allow(dead_code, reason = "only `measure` prints inputs")]
    pub fn parity_game(&self) -> Option<String> {
        (self.task == "parity").then(|| arenas::text(&self.family, self.size))
    }

    /// Makes the input, which is not timed.
    pub fn set_up(&self) -> (Graph, Work) {
        let (task, family, size) = (&*self.task, &*self.family, self.size);
        if let Some(task) = task.strip_prefix("stop-") {
            return stopping::set_up(task, family, size);
        }
        if let Some(task) = task.strip_prefix("cliff-") {
            return cliffs::set_up(task, family, size);
        }
        if let Some(task) = task.strip_prefix("proof-") {
            return (Graph::default(), proofs::work(task, family));
        }
        if task == "late-parity" {
            return (Graph::default(), arenas::lateness(family, size));
        }
        if task == "parity" {
            return (Graph::default(), arenas::work(family, size));
        }
        if let Some(task) = task.strip_prefix("hex-") {
            return (Graph::default(), hex::work(task, family, size));
        }
        if let Some(rival) = task.strip_prefix("duel-") {
            return (Graph::default(), duels::work(rival, family, size));
        }
        if task.starts_with("connect-four") {
            return (Graph::default(), connect_four::work(task, family));
        }
        if task.starts_with("domineering") || task == "full-memo" {
            return (Graph::default(), domineering::work(task, family, size));
        }
        if let Some(task) = task.strip_prefix("winner-") {
            return (graphs::named(family), winners::work(task));
        }
        if task.contains("kayles") || matches!(task, "snort" | "col") {
            return (graphs::named(family), values::work(task));
        }
        if let Some(task) = task.strip_prefix("chase-") {
            return chase::set_up(task, family, size);
        }
        if let Some(task) = task.strip_prefix("play-") {
            return play::set_up(task, family, size);
        }
        let board = self.board();
        let (graph, terminals) = board
            .as_ref()
            .map_or_else(|| graphs::generate(family, size), |board| (board.graph(), None));
        let work: Work = match (task, task.split_once('-'), board) {
            ("matching" | "matching-small", ..) => Box::new(|graph| Matching::maximum(graph).len()),
            ("matching-petgraph", ..) => {
                Box::new(|graph| petgraph::algo::maximum_matching(graph).len())
            }
            ("forests", ..) => Box::new(|graph| ForestPacking::maximum(graph, 2).edge_count()),
            (_, Some(("forests", count)), _) => {
                let count = count.parse().unwrap_or(size / 2);
                Box::new(move |graph| ForestPacking::maximum(graph, count).edge_count())
            }
            ("arboricity", ..) => Box::new(forests::arboricity),
            ("packing_number", ..) => Box::new(forests::packing_number),
            ("updates", ..) => updates::work(&graph, family.starts_with("holed")),
            ("clumps", ..) => {
                let packing = ForestPacking::maximum(&graph, 2);
                Box::new(move |_| packing.clumps().len())
            }
            ("review", _, Some(board)) => {
                let game: GridMoveGame = board.text().parse().unwrap();
                Box::new(move |_| game.review(board.record()).unwrap().mistakes().count())
            }
            ("blue-perfect", ..) => games::coloring(terminals, Random, Perfect),
            ("red-perfect", ..) => games::coloring(terminals, Perfect, Random),
            ("both-perfect", ..) => games::coloring(terminals, Perfect, Perfect),
            ("both-random", ..) => games::coloring(terminals, Random, Random),
            ("geography-walk", ..) => games::geography_walk(&graph),
            ("winning_starts", ..) => {
                Box::new(|graph| graph_games::GeographyGame::winning_starts(graph).len())
            }
            (_, Some(("coloring", query)), _) => {
                games::query(query, &graph, move |graph| games::tight_coloring(graph, terminals))
            }
            (_, Some(("geography", query)), _) => {
                games::query(query, &graph, games::won_geography(&graph))
            }
            (_, Some(("grid", query)), Some(board)) => {
                let text = board.text();
                games::query(query, &graph, move |_| text.parse::<GridMoveGame>().unwrap())
            }
            _ => panic!("there is no job {self}"),
        };
        (graph, work)
    }
}

impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.task, self.family)
    }
}

/// The unit of time: one breadth-first search of every component, which is to look at the input.
pub fn pass(graph: &Graph) -> usize {
    let Some(first) = graph.node_indices().next() else {
        return 0;
    };
    let (mut search, mut visited) = (Bfs::new(graph, first), 0);
    for vertex in graph.node_indices() {
        if search.discovered.visit(vertex) {
            search.stack.push_back(vertex);
        }
        visited += std::iter::from_fn(|| search.next(graph)).count();
    }
    visited
}
