//! What the solvers really take from the allocator. The count is the whole process's, so this is
//! one test in a program of its own.

use std::alloc::System;

use cap::Cap;
use graph_games::petgraph::graph::DiGraph;
use graph_games::search::{Budget, Limit, MinimaxGame, Position, SearchError, Tablebase};
use graph_games::{
    ArcGeographyGame, ArcKaylesGame, Color, CombinatorialGame, CopsAndRobberGame,
    DirectedGeographyGame, NodeKaylesGame, Opponent, Outcome, SnortGame, Status, graph,
};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

const LIMIT: usize = 2_000_000;
/// For what is linear in the graphs, and for the moment in which a table grows.
const SLACK: usize = 700_000;

/// The players name digits until there are 60, and a hash of them all decides.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Digits(Vec<u8>);

impl Position for Digits {
    type Player = usize;
    type Move = u8;

    fn status(&self) -> Status<usize> {
        let hash = || self.0.iter().fold(1, |hash, &digit| (hash * 31 + usize::from(digit)) % 1009);
        match self.0.len() {
            60 => Status::Over(Outcome::Win(hash() % 2)),
            plies => Status::ToMove(plies % 2),
        }
    }

    fn moves(&self) -> impl Iterator<Item = u8> {
        0..if self.0.len() < 60 { 4 } else { 0 }
    }

    fn after(&self, digit: u8) -> Self {
        Self([&self.0[..], &[digit]].concat())
    }

    fn heap_size(&self) -> usize {
        self.0.capacity()
    }
}

fn stop(game: Result<impl CombinatorialGame, SearchError>, budget: Budget) -> Option<SearchError> {
    game.unwrap().try_outcome(budget).err()
}

#[test]
fn no_solver_takes_much_more_memory_than_its_limit() {
    let before = ALLOCATOR.allocated();
    let check = |name: &str, error: Option<SearchError>| {
        let is_spent = |limit| matches!(limit, Limit::Nodes | Limit::Memory);
        assert!(error.is_none_or(
            |it| matches!(it, SearchError::BudgetSpent { limit, .. } if is_spent(limit))
        ));
        let peak = ALLOCATOR.max_allocated() - before;
        assert!((LIMIT * 2 / 3..LIMIT + SLACK).contains(&peak), "{name} took {peak} bytes");
    };
    let nodes = |count| Budget::default().memory(LIMIT).nodes(count);
    let ring = |n, steps: [usize; 2]| {
        graph::from_edges(n, (0..n).flat_map(|v| steps.map(|step| (v, (v + step) % n)))).unwrap()
    };

    // Its keys have 33 words, and a list of that length likes to hold 64.
    let path = DiGraph::<(), ()>::from_edges((1..2100).flat_map(|v| [(v - 1, v), (v, v - 1)]));
    let start = 1050.into();
    let geography = stop(DirectedGeographyGame::new(&path, start), nodes(100_000));
    drop(path);
    let words: DiGraph<(), ()> = ring(499, [1, 23]).into_edge_type();
    check("geography", geography.or(stop(ArcGeographyGame::new(&words, 0.into()), nodes(100_000))));
    check("Node Kayles", stop(NodeKaylesGame::new(&ring(90, [1, 9])), nodes(30_000)));
    check("Arc Kayles", stop(ArcKaylesGame::new(&ring(50, [1, 7])), nodes(20_000)));
    check("Snort", stop(SnortGame::new(&ring(30, [1, 7]), Color::Blue), nodes(200_000)));
    let hex = graph_games::hex::Board::new(8, 8).unwrap().game(Color::Red);
    check("Hex", hex.try_outcome(nodes(150_000)).err());
    drop(hex);
    check("the chase", CopsAndRobberGame::new(&ring(42, [1, 7]), 3, nodes(u64::MAX)).err());
    check("minimax", MinimaxGame::new(Digits::default()).try_outcome(nodes(100_000)).err());
    check("the tablebase", Tablebase::build(Digits::default(), nodes(u64::MAX)).err());

    // A query without a budget keeps to the limit that was given last.
    let game = NodeKaylesGame::new(&ring(53, [1, 9])).unwrap();
    assert!(
        game.try_outcome(nodes(1)).is_err()
            && game.try_outcome(Budget::default().nodes(0)).is_err()
    );
    game.nimber();
    drop(game);
    check("a plain query", None);

    // The game and the tree have half of the limit each.
    let mut game = MinimaxGame::new(Digits(vec![0; 36]));
    Opponent::new(Opponent::TOP_LEVEL).choose_within(&mut game, nodes(1_000_000).memory(LIMIT / 2));
    assert_eq!(game.status(), Status::ToMove(0));
    check("the opponent", None);
}
