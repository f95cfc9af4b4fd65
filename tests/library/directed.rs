//! The two directed geographies against their plain rules.

use fastrand::Rng;
use graph_games::conformance::Conformance;
use graph_games::petgraph::graph::{EdgeIndex, NodeIndex};
use graph_games::search::{Budget, Limit, Position, SearchError};
use graph_games::{
    ArcGeographyGame, CombinatorialGame, DirectedGeographyGame, GeographyGame, Outcome, Seat,
    Status, graph,
};

use crate::opponent::assert_strong;
use crate::support::brute::{Brute, assert_plays_out};
use crate::support::with_memory;
use crate::support::{for_seeds, graphs};

/// `used` has a bit for each visited vertex, or for each used arc.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Plain<'a, Move> {
    arcs: &'a [[usize; 3]],
    token: Option<usize>,
    used: u128,
    mover: Seat,
    kind: std::marker::PhantomData<Move>,
}

fn plain<Move>(arcs: &[[usize; 3]], token: Option<usize>, used: u128) -> Plain<'_, Move> {
    Plain { arcs, token, used, mover: Seat::First, kind: Default::default() }
}

/// `$at` is the place, in an arc's index, tail and head, of what a move uses up.
macro_rules! plain_rules {
    ($index:ty, $at:literal) => {
        impl Position for Plain<'_, $index> {
            type Player = Seat;
            type Move = $index;

            fn status(&self) -> Status<Seat> {
                let lost = Status::Over(Outcome::Win(self.mover.opponent()));
                self.moves().next().map_or(lost, |_| Status::ToMove(self.mover))
            }

            fn moves(&self) -> impl Iterator<Item = $index> {
                let arcs = self.arcs.iter().filter(|arc| self.token.is_none_or(|at| at == arc[1]));
                let open = arcs.fold(0_u128, |open, arc| open | 1 << arc[$at]) & !self.used;
                (0..128 - open.leading_zeros())
                    .filter(move |at| open >> at & 1 == 1)
                    .map(Into::into)
            }

            fn after(&self, mv: $index) -> Self {
                let arc = self.arcs.iter().find(|arc| arc[$at] == mv.index()).unwrap();
                let used = self.used | 1 << mv.index();
                Self { token: Some(arc[2]), used, mover: self.mover.opponent(), ..*self }
            }
        }
    };
}
plain_rules!(NodeIndex, 2);
plain_rules!(EdgeIndex, 0);

/// Now and then there is no room to remember anything.
fn any_budget(rng: &mut Rng) -> Budget {
    Budget::default().memory([0, 3000, 1 << 30, 1 << 30][rng.usize(..4)])
}

#[test]
fn by_vertices_every_answer_is_that_of_brute_force() {
    for_seeds(1200, |rng| {
        let graph = graphs::random_arcs(rng, 20, 70);
        let (arcs, mut brute) = (graphs::arcs(&graph), Brute::<Plain<NodeIndex>>::new());
        let game =
            with_memory(DirectedGeographyGame::new(&graph, 0.into()).unwrap(), any_budget(rng));
        brute.wander_unproved(rng, (game, plain(&arcs, Some(0), 1)), 15, |_, game, here| {
            assert_eq!(Some(game.token().index()), here.token);
            assert_eq!(game.path().map(|vertex| 1 << vertex.index()).sum::<u128>(), here.used);
        });
        let wins = |start: &NodeIndex| {
            let here = plain(&arcs, Some(start.index()), 1 << start.index());
            brute.outcome(&here) == Outcome::Win(Seat::First)
        };
        let starts = DirectedGeographyGame::winning_starts(&graph, any_budget(rng));
        assert_eq!(starts, Ok(graph.node_indices().filter(wins).collect()));
    });
}

#[test]
fn the_starts_in_corridors_and_chained_cycles_are_those_of_brute_force() {
    for_seeds(600, |rng| {
        let (forks, mut ends) = (rng.usize(1..7), Vec::new());
        let mut size = forks;
        for tail in (0..forks + rng.usize(..5)).map(|at| at % forks) {
            let corridor = size..size + rng.usize(..7);
            size = corridor.end;
            let way: Vec<_> =
                [tail].into_iter().chain(corridor).chain([rng.usize(..forks)]).collect();
            ends.extend(way.windows(2).map(|pair| (pair[0], pair[1])));
        }
        let mut labels: Vec<_> = (0..size).collect();
        rng.shuffle(&mut labels);
        let graph = graphs::build(size, ends.iter().map(|&(u, v)| (labels[u], labels[v])));
        let graph = graphs::as_arcs(graph);
        let arcs: Vec<_> = ends.iter().map(|&(u, v)| [0, labels[u], labels[v]]).collect();
        let mut brute = Brute::<Plain<NodeIndex>>::new();
        let wins = |start: &NodeIndex| {
            let here = plain(&arcs, Some(start.index()), 1 << start.index());
            brute.outcome(&here) == Outcome::Win(Seat::First)
        };
        let starts = DirectedGeographyGame::winning_starts(&graph, Budget::default());
        assert_eq!(starts, Ok(graph.node_indices().filter(wins).collect()));
    });
    for (length, winners) in [(50_000, 50_000), (50_001, 0)] {
        let ring = graphs::as_arcs(graphs::cycle(length));
        let starts = DirectedGeographyGame::winning_starts(&ring, Budget::default().nodes(10));
        assert_eq!(starts.map(|starts| starts.len()), Ok(winners));
    }
}

#[test]
fn by_arcs_every_answer_is_that_of_brute_force() {
    for_seeds(1200, |rng| {
        let vertices = rng.usize(1..14);
        let graph = graphs::random_arcs(rng, vertices, 10 + 3 * vertices / 2);
        let (arcs, start) = (graphs::arcs(&graph), rng.bool().then_some(0));
        if arcs.len() > 10 + graph.node_count() * 3 / 2 {
            return;
        }
        let game = match start {
            Some(_) => ArcGeographyGame::new(&graph, 0.into()),
            None => ArcGeographyGame::from_any_arc(&graph),
        };
        let game = with_memory(game.unwrap(), any_budget(rng));
        Brute::<Plain<EdgeIndex>>::new().wander_unproved(
            rng,
            (game, plain(&arcs, start, 0)),
            15,
            |_, game, here| {
                assert_eq!(game.token().map(NodeIndex::index), here.token);
                assert_eq!(game.history().map(|arc| 1 << arc.index()).sum::<u128>(), here.used);
            },
        );
    });
}

#[test]
fn with_every_arc_both_ways_the_matching_theorem_agrees() {
    for_seeds(60, |rng| {
        let edges = graphs::assorted(rng, 36, 2);
        let arcs = graph::directed(&edges).unwrap();
        let starts = DirectedGeographyGame::winning_starts(&arcs, Budget::default());
        assert_eq!(starts, Ok(GeographyGame::winning_starts(&edges)));
    });
}

#[test]
fn both_conform_and_play_strongly() {
    let check = Conformance::default().games(3);
    for_seeds(200, |rng| {
        let graph = graphs::random_arcs(rng, 12, 36);
        let by_vertex = DirectedGeographyGame::new(&graph, 0.into()).unwrap();
        check.check_game(&by_vertex).unwrap();
        assert_strong(rng, by_vertex);
        let by_arc = ArcGeographyGame::from_any_arc(&graph).unwrap();
        check.check_game(&by_arc).unwrap();
        assert_strong(rng, by_arc);
    });
}

#[test]
fn sixty_words_over_eight_letters_nearly_always_take_few_nodes_and_play_out_as_foretold() {
    let mut hard = 0;
    for_seeds(200, |rng| {
        let words = graphs::as_arcs(graphs::random(rng, 8, 60));
        let game = ArcGeographyGame::new(&words, 0.into()).unwrap();
        match game.try_outcome(Budget::default().nodes(10_000)) {
            Ok(_) if rng.u8(..4) == 0 => assert_plays_out(rng, game),
            solved => hard += usize::from(solved.is_err()),
        }
    });
    assert!(hard <= 3, "{hard}");
}

#[test]
fn counts_that_fill_several_words_of_the_key_do_not_run_together() {
    // Each of the arcs that are added has its opposite, so the winners stay the same.
    for_seeds(40, |rng| {
        let words = graphs::random(rng, 12, 45);
        let mut arcs = graphs::edges(&words);
        for (u, v) in graphs::edges(&graphs::random(rng, 12, 150)) {
            arcs.extend([(u, v), (v, u)].repeat(rng.usize(..40)));
        }
        let [few, many] = [words, graphs::build(12, arcs)].map(graphs::as_arcs);
        for start in few.node_indices() {
            let outcome = |arcs| ArcGeographyGame::new(arcs, start).unwrap().outcome();
            assert_eq!(outcome(&few), outcome(&many));
        }
    });
}

#[test]
fn a_budget_stops_its_own_query_and_no_later_one() {
    let mut rng = Rng::with_seed(1);
    let words = graphs::as_arcs(graphs::random(&mut rng, 26, 300));
    let stopped =
        ArcGeographyGame::new(&words, 0.into()).unwrap().try_outcome(Budget::default().nodes(500));
    assert!(matches!(
        stopped,
        Err(SearchError::BudgetSpent { limit: Limit::Nodes, nodes: 500, .. })
    ));

    // An arc to a dead end settles the start, whatever lies behind the others.
    let mut words = graphs::as_arcs(graphs::random(&mut rng, 8, 60));
    let dead_end = words.add_node(());
    let exit = words.add_edge(0.into(), dead_end, ());
    let game = ArcGeographyGame::new(&words, 0.into()).unwrap();
    assert!(game.try_outcome(Budget::default().nodes(1)).is_ok());
    assert!(game.winning_moves().contains(&exit));
    assert_plays_out(&mut rng, game);
}

#[test]
fn a_wrong_start_or_move_is_refused_with_its_cause() {
    let arcs = graphs::as_arcs(graphs::build(4, [(0, 1), (1, 0), (1, 2), (0, 3)]));
    let error = ArcGeographyGame::new(&arcs, 4.into()).unwrap_err();
    assert_eq!(error.to_string(), "the graph has no vertex 4");
    assert_eq!(DirectedGeographyGame::new(&arcs, 4.into()).unwrap_err(), error);

    let mut by_vertex = DirectedGeographyGame::new(&arcs, 0.into()).unwrap();
    by_vertex.play(1.into()).unwrap();
    for (to, cause) in [(0, "visited"), (1, "visited"), (3, "no arc"), (4, "no vertex 4")] {
        assert!(by_vertex.play(to.into()).unwrap_err().to_string().contains(cause));
    }
    let mut by_arc = ArcGeographyGame::new(&arcs, 0.into()).unwrap();
    by_arc.play(0.into()).unwrap();
    for (arc, cause) in [(0, "already used"), (3, "does not start"), (4, "no edge 4")] {
        assert!(by_arc.play(arc.into()).unwrap_err().to_string().contains(cause));
    }
    assert_eq!((by_vertex.history().count(), by_arc.history().count()), (1, 1));
}
