//! How soon a search stops, how much memory it takes, and what it costs to play without one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use graph_games::hex::Rules;
use graph_games::petgraph::graph::{DiGraph, NodeIndex};
use graph_games::search::{Budget, Limit, SearchError};
use graph_games::{
    ArcGeographyGame, ArcKaylesGame, ColGame, Color, CombinatorialGame, CopsAndRobberGame,
    DirectedGeographyGame, HexGame, NodeKaylesGame, Opponent, SnortGame, graph,
};

use super::{Graph, Work, graphs};

/// Short, so that a limit falls into every long step of a search.
const SLICE: Duration = Duration::from_millis(5);

pub fn set_up(task: &str, family: &str, size: usize) -> (Graph, Work) {
    let work: Work = match (task, graphs::seeded(family).0) {
        ("first-move", _) => {
            let mut game = NodeKaylesGame::new(&graphs::named(family)).unwrap();
            game.outcome();
            Box::new(move |_| usize::from(game.play(0.into()).is_ok() && game.undo().is_some()))
        }
        ("memory", "two-way-path") => {
            let arcs = (1..size as u32).flat_map(|v| [(v - 1, v), (v, v - 1)]);
            let (arcs, middle) = (DiGraph::<(), ()>::from_edges(arcs), size as u32 / 2);
            let budget = Budget::default().memory(50_000_000);
            Box::new(move |_| {
                DirectedGeographyGame::new(&arcs, middle.into())
                    .unwrap()
                    .try_outcome(budget.clone())
                    .is_ok()
                    .into()
            })
        }
        ("played-out", "one-way-path") => {
            let arcs = DiGraph::<(), ()>::from_edges((1..size as u32).map(|v| (v - 1, v)));
            Box::new(move |_| play_out(DirectedGeographyGame::new(&arcs, 0.into())))
        }
        ("played-out", "tiny-components") => {
            let mut rng = graphs::seeded(family).1;
            let edges = (0..4 * size).filter(|v| v % 4 > 0).map(|v| (v - rng.usize(1..=v % 4), v));
            let graph = graph::from_edges(4 * size, edges).unwrap();
            Box::new(move |_| play_out(NodeKaylesGame::new(&graph)))
        }
        ("parse", text) => {
            let text = text.to_owned();
            Box::new(move |_| text.parse::<graph_games::partizan::Value>().is_ok().into())
        }
        ("record", _) => {
            let arcs = DiGraph::<(), ()>::from_edges((0..size as u32).map(|v| (v, v + 1)));
            let game = ArcGeographyGame::new(&arcs, 0.into()).unwrap();
            let judge = move || game.clone().try_review(arcs.edge_indices(), Budget::default());
            Box::new(move |_| judge().unwrap().review().steps().len())
        }
        ("nodes", _) => {
            let budget = Budget::default().nodes(size as u64);
            let work = move |graph: &Graph| {
                ArcKaylesGame::new(graph).unwrap().try_nimber(budget.clone()).is_ok().into()
            };
            return (graphs::named(family), Box::new(work));
        }
        ("hex", _) => {
            return (graphs::named(family), Box::new(move |graph| hex(graph, size as u64)));
        }
        ("hex-memory", _) => {
            let budget = Budget::default().memory(size).time(Duration::from_secs(1));
            let work =
                move |graph: &Graph| hex_game(graph).try_outcome(budget.clone()).is_ok().into();
            return (graphs::named(family), Box::new(work));
        }
        _ => return (graphs::named(family), lateness(task, Duration::from_millis(size as u64))),
    };
    (Graph::default(), work)
}

/// The game between two new terminals of three edges each, so that it does not end at once.
fn hex_game(graph: &Graph) -> HexGame {
    let mut graph = graph.clone();
    graph.retain_nodes(|_, vertex| vertex.index() < 254);
    let terminals = [graph.add_node(()), graph.add_node(())];
    (0..6).for_each(|it| _ = graph.add_edge(terminals[it % 2], NodeIndex::new(it), ()));
    HexGame::new(&graph, Rules::new(terminals, Color::Red)).unwrap()
}

/// The most microseconds by which the opponent's move is late, in a game against itself.
fn hex(graph: &Graph, milliseconds: u64) -> usize {
    let (mut game, time) = (hex_game(graph), Duration::from_millis(milliseconds));
    let late = std::iter::from_fn(|| {
        let start = Instant::now();
        let chosen = Opponent::new(Opponent::TOP_LEVEL)
            .choose_within(&mut game, Budget::default().time(time));
        game.play(chosen?).ok().map(|()| start.elapsed().saturating_sub(time))
    });
    late.take(20).max().unwrap_or_default().as_micros() as usize
}

/// Perfect play to the end. Returns the plies.
fn play_out(game: Result<impl CombinatorialGame, SearchError>) -> usize {
    let mut game = game.unwrap();
    std::iter::from_fn(|| game.best_move().map(|best| game.play(best).unwrap())).count()
}

/// The answer is the most microseconds by which a stop was late, in a search of this length.
fn lateness(task: &str, length: Duration) -> Work {
    let task = task.to_owned();
    Box::new(move |graph| {
        let arcs: &DiGraph<(), ()> = &graph.clone().into_edge_type();
        let late = match &*task {
            "node-kayles" => slices(NodeKaylesGame::new(graph), length),
            "arc-kayles" => slices(ArcKaylesGame::new(graph), length),
            "snort" => slices(SnortGame::new(graph, Color::Blue), length),
            "col" => slices(ColGame::new(graph, Color::Blue), length),
            "geography" => slices(DirectedGeographyGame::new(arcs, 0.into()), length),
            "words" => slices(ArcGeographyGame::new(arcs, 0.into()), length),
            "cops" => constructor(|it| CopsAndRobberGame::new(graph, 3, it).is_ok(), length),
            "cancel" => cancel(graph, length),
            _ => panic!("there is no task {task}"),
        };
        late.as_micros() as usize
    })
}

fn slices(game: Result<impl CombinatorialGame, SearchError>, length: Duration) -> Duration {
    let (game, first, mut longest) = (game.unwrap(), Instant::now(), Duration::ZERO);
    while first.elapsed() < length {
        let start = Instant::now();
        let answer = game.try_winning_moves(Budget::default().time(SLICE));
        longest = longest.max(start.elapsed());
        if !matches!(answer, Err(SearchError::BudgetSpent { limit: Limit::Time, .. })) {
            break;
        }
    }
    longest.saturating_sub(SLICE)
}

/// A constructor cannot go on where it stopped, and must free its memory before it returns.
fn constructor(is_solved: impl Fn(Budget) -> bool, length: Duration) -> Duration {
    let late = |halvings: u32| {
        let (limit, start) = (length / 2_u32.pow(halvings), Instant::now());
        is_solved(Budget::default().time(limit));
        start.elapsed().saturating_sub(limit)
    };
    (0..8).map(late).max().unwrap_or_default()
}

/// Arc Kayles, cancelled from another thread.
fn cancel(graph: &Graph, after: Duration) -> Duration {
    let flag = Arc::new(AtomicBool::new(false));
    let budget = Budget::default().cancel_flag(flag.clone());
    let canceller = std::thread::spawn(move || {
        std::thread::sleep(after);
        flag.store(true, Ordering::Relaxed);
        Instant::now()
    });
    drop(ArcKaylesGame::new(graph).unwrap().try_outcome(budget));
    Instant::now().saturating_duration_since(canceller.join().unwrap())
}
