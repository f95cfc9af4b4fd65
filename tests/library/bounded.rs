//! Every game that searches, under every kind of limit.

use std::fmt::Debug;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use fastrand::Rng;
use graph_games::petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use graph_games::search::{Budget, Limit, SearchError};
use graph_games::{
    ArcGeographyGame, ArcKaylesGame, ColGame, Color, CombinatorialGame, DirectedGeographyGame,
    NodeKaylesGame, Outcome, Seat, SnortGame, pursuit,
};

use crate::support::for_seeds;
use crate::support::graphs::{self, Graph};

/// A game whose answers are text, so that each test is compiled once.
trait Asked: Debug + Sync {
    /// The outcome, the best move, the strongest move, or the winning moves.
    fn ask(&self, query: usize, budget: Budget) -> Result<String, SearchError>;
    /// Plays the legal move at this place, counted round, and says whether there is one.
    fn step(&mut self, place: usize) -> bool;
    fn back(&mut self) -> bool;
}

impl<G: CombinatorialGame + Debug + Sync> Asked for G {
    fn ask(&self, query: usize, budget: Budget) -> Result<String, SearchError> {
        Ok(match query {
            0 => format!("{:?}", self.try_outcome(budget)?),
            1 => format!("{:?}", self.try_best_move(budget)?),
            2 => format!("{:?}", self.try_strongest_move(budget)?),
            _ => format!("{:?}", self.try_winning_moves(budget)?),
        })
    }

    fn step(&mut self, place: usize) -> bool {
        let chosen = self.legal_moves().nth(place % self.legal_moves().count().max(1));
        chosen.map(|mv| self.play(mv).unwrap()).is_some()
    }

    fn back(&mut self) -> bool {
        self.undo().is_some()
    }
}

const GAMES: usize = 7;

fn unsolved(kind: usize, graph: &Graph) -> Box<dyn Asked> {
    let arcs = &graphs::as_arcs(graph.clone());
    match kind {
        0 => Box::new(NodeKaylesGame::new(graph).unwrap()),
        1 => Box::new(ArcKaylesGame::new(graph).unwrap()),
        2 => Box::new(SnortGame::new(graph, Color::Blue).unwrap()),
        3 => Box::new(ColGame::new(graph, Color::Red).unwrap()),
        4 => Box::new(DirectedGeographyGame::new(arcs, 0.into()).unwrap()),
        5 => Box::new(ArcGeographyGame::new(arcs, 0.into()).unwrap()),
        _ => Box::new(ArcGeographyGame::from_any_arc(arcs).unwrap()),
    }
}

/// Far too large for any of the games.
fn huge() -> Graph {
    graphs::build(251, (0..251).flat_map(|v| [1, 8, 19, 30].map(|step| (v, (v + step) % 251))))
}

fn nodes(count: u64) -> Budget {
    Budget::default().nodes(count)
}

fn limit_of<T>(result: &Result<T, SearchError>) -> Option<Limit> {
    match result {
        Err(SearchError::BudgetSpent { limit, .. }) => Some(*limit),
        _ => None,
    }
}

/// Each kind of limit that lets a search go on, as tight as it can be.
fn tightest_limits() -> Vec<(Limit, Budget)> {
    vec![(Limit::Nodes, nodes(1)), (Limit::Time, Budget::default().time(std::time::Duration::ZERO))]
}

#[test]
fn every_limit_stops_every_query_of_every_game() {
    let cancelled = Budget::default().cancel_flag(Arc::new(AtomicBool::new(true)));
    for kind in 0..GAMES {
        let game = unsolved(kind, &huge());
        for (limit, budget) in
            tightest_limits().into_iter().chain([(Limit::Cancelled, cancelled.clone())])
        {
            for query in 0..4 {
                assert_eq!(limit_of(&game.ask(query, budget.clone())), Some(limit), "{game:?}");
            }
        }
        let stopped = game.ask(0, nodes(30));
        assert!(matches!(stopped, Err(SearchError::BudgetSpent { nodes: 30, .. })), "{stopped:?}");
    }
}

#[test]
fn each_query_keeps_to_its_own_limit_on_memory() {
    // On these rings, every line of play is long.
    let ring = |arcs: fn(usize, usize) -> [(usize, usize); 2]| {
        graphs::build(3001, (0..3001).flat_map(|v| arcs(v, (v + 1) % 3001)))
    };
    for kind in 0..GAMES {
        let graph = match kind {
            0..4 => huge(),
            4 => ring(|u, v| [(u, v), (v, u)]),
            _ => ring(|u, v| [(u, v), (u, v)]),
        };
        let game = unsolved(kind, &graph);
        assert_eq!(
            limit_of(&game.ask(0, nodes(100_000).memory(0))),
            Some(Limit::Memory),
            "{game:?}"
        );
        assert_eq!(limit_of(&game.ask(0, nodes(30))), Some(Limit::Nodes));
    }
}

#[test]
fn a_cancel_comes_through_within_a_node() {
    for kind in 0..GAMES {
        let flag = Arc::new(AtomicBool::new(false));
        let set = flag.clone();
        let budget = nodes(u64::MAX).cancel_flag(flag).shared();
        let budget = budget.on_progress(move |_| set.store(true, Ordering::Relaxed));
        // Other games use most of the nodes before the first report, and this one the rest.
        let cheap = unsolved(4, &huge());
        assert!(cheap.ask(0, budget.clone().nodes(4090)).is_err());
        let stopped = unsolved(kind, &huge()).ask(0, budget);
        let expected = "the search was stopped by its cancel flag after 4096 nodes";
        assert_eq!(stopped.unwrap_err().to_string(), expected);
    }
}

#[test]
fn a_query_that_waits_for_another_thread_is_stopped_by_its_time_or_its_flag() {
    let (game, flag) = (unsolved(0, &huge()), Arc::new(AtomicBool::new(false)));
    let (report, has_begun) = std::sync::mpsc::channel();
    let endless =
        Budget::default().cancel_flag(flag.clone()).on_progress(move |_| _ = report.send(()));
    std::thread::scope(|threads| {
        let search = threads.spawn(|| game.ask(0, endless));
        has_begun.recv().unwrap();
        let brief = game.ask(0, Budget::default().time(std::time::Duration::from_millis(1)));
        let cancelled = game.ask(0, Budget::default().cancel_flag(Arc::new(AtomicBool::new(true))));
        let shown = format!("{game:?}");
        flag.store(true, Ordering::Relaxed);
        let limits = [brief, cancelled, search.join().unwrap()].map(|answer| limit_of(&answer));
        assert_eq!(limits, [Limit::Time, Limit::Cancelled, Limit::Cancelled].map(Some));
        assert!(shown.starts_with("NodeKaylesGame"));
    });
}

#[test]
fn moves_are_made_and_taken_back_without_a_search() {
    for kind in 0..GAMES {
        let mut game = unsolved(kind, &huge());
        let (start, plies) =
            (format!("{game:?}"), (0..).take_while(|ply| game.step(7 * ply)).count());
        assert!(plies > 20 && game.ask(0, nodes(0)).is_ok());
        assert_eq!((0..).take_while(|_| game.back()).count(), plies);
        assert!(format!("{game:?}") == start && !start.contains("outcome"));
    }
}

#[test]
fn stopped_and_abandoned_queries_change_no_answer_whatever_the_memo_holds() {
    let limits = tightest_limits();
    for_seeds(140, |rng| {
        let (kind, vertices) = (rng.usize(..GAMES), rng.usize(4..9));
        let edges = rng.usize(..if kind < 4 { 2 } else { 3 } * vertices);
        let graph = graphs::random(rng, vertices, edges);
        let memory = [0, 20_000, 1 << 20][rng.usize(..3)];
        let (mut game, mut line) = (unsolved(kind, &graph), Vec::new());
        for _ in 0..16 {
            let (query, place) = (rng.usize(..4), rng.usize(..99));
            let (limit, budget) = rng.choice(&limits).unwrap();
            let patience = if rng.bool() { 3 } else { 1_000_000 };
            let mut tries = (0..patience).map(|_| game.ask(query, budget.clone().memory(memory)));
            let answer = tries.find(|answer| limit_of(answer) != Some(*limit));
            if answer.is_some() || patience > 3 {
                let mut fresh = unsolved(kind, &graph);
                assert!(line.iter().all(|&place| fresh.step(place)));
                assert_eq!(answer, Some(fresh.ask(query, Budget::default())), "{game:?}");
            }
            match rng.u8(..4) {
                0 if game.back() => _ = line.pop(),
                1 if game.step(place) => line.push(place),
                _ => {}
            }
        }
    });
}

#[test]
fn nimbers_and_values_go_on_where_they_stopped() {
    let grid = graphs::grid(3, 3);
    let kayles = ArcKaylesGame::new(&grid).unwrap();
    let snort = SnortGame::new(&grid, Color::Blue).unwrap();
    assert!(kayles.try_nimber(nodes(1)).is_err() && snort.try_value(nodes(1)).is_err());
    assert_eq!(
        (0..10_000).find_map(|_| kayles.try_nimber(nodes(1)).ok()),
        Some(ArcKaylesGame::new(&grid).unwrap().nimber())
    );
    assert_eq!(
        (0..100_000).find_map(|_| snort.try_value(nodes(1)).ok()),
        Some(SnortGame::new(&grid, Color::Blue).unwrap().value())
    );
}

#[test]
fn a_stopped_review_has_the_last_verdicts_of_the_whole_one() {
    let mut partial_reviews = 0;
    for_seeds(40, |rng| {
        let mut game = ArcKaylesGame::new(&graphs::random(rng, 14, 22)).unwrap();
        while game.step(rng.usize(..99)) {}
        let record: Vec<EdgeIndex> = game.history().collect();
        while game.back() {}
        let whole = game.clone().review(record.clone()).unwrap();
        for budget in [nodes(rng.u64(..20)), Budget::default()] {
            let partial = game.try_review(record.clone(), budget).unwrap();
            assert_eq!(partial.review().steps(), &whole.steps()[partial.open_plies().end..]);
            assert_eq!(partial.stopped_by().is_none(), partial.open_plies().is_empty());
            partial_reviews += usize::from((1..record.len()).contains(&partial.open_plies().end));
        }
        let illegal = game.try_review([record[0], record[0]], nodes(0)).unwrap_err();
        assert_eq!((illegal.ply(), game.history().count()), (1, 0));
    });
    assert!(partial_reviews > 20);
}

#[test]
fn the_starts_share_one_budget_and_those_at_a_dead_end_need_none() {
    let mut arcs: DiGraph<(), ()> = graphs::as_arcs(huge());
    arcs.extend_with_edges([(251, 252)]);
    let reported = Arc::new(AtomicU64::new(0));
    let seen = reported.clone();
    let budget = nodes(5000).on_progress(move |stats| seen.store(stats.nodes(), Ordering::Relaxed));
    let outcomes = DirectedGeographyGame::outcomes_by_start(&arcs, budget).unwrap();
    let proved: Vec<_> = outcomes.filter_map(|(start, it)| Some((start, it.ok()?))).collect();
    let ends = [(251, Seat::First), (252, Seat::Second)];
    assert_eq!(proved, ends.map(|(start, winner)| (NodeIndex::new(start), Outcome::Win(winner))));
    assert_eq!(reported.load(Ordering::Relaxed), 4096);
}

#[test]
fn every_limit_stops_the_chase() {
    let graph = graphs::random(&mut Rng::with_seed(1), 40, 90);
    let cancelled = Budget::default().cancel_flag(Arc::new(AtomicBool::new(true)));
    let others = [(Limit::Cancelled, cancelled), (Limit::Memory, Budget::default().memory(100))];
    for (limit, budget) in tightest_limits().into_iter().chain(others) {
        assert_eq!(limit_of(&pursuit::cop_number(&graph, budget.clone())), Some(limit));
        assert_eq!(limit_of(&graph_games::CopsAndRobberGame::new(&graph, 3, budget)), Some(limit));
    }
}
