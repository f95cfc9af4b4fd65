//! A million vertices in a row, on a stack that no recursion over them would fit in.

use graph_games::coloring::Rules;
use graph_games::forests::ForestPacking;
use graph_games::impartial::{Grundy, Impartial};
use graph_games::partizan::{Evaluator, Partizan, Value};
use graph_games::petgraph::graph::NodeIndex;
use graph_games::search::{Budget, Minimax, Position, Tablebase};
use graph_games::{
    ArcGeographyGame, Certified, Color, CombinatorialGame, DirectedGeographyGame, EdgeColoringGame,
    GeographyGame, GridMoveGame, Outcome, Seat, Side, Status, TokenGame, pursuit,
};

use crate::support::graphs;

const N: usize = 1_000_000;

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(256 << 10).spawn(test).unwrap().join().unwrap();
}

/// Proves the outcome, plays the game to its end, and takes it all back.
fn assert_won_by<G: Certified>(mut game: G, winner: G::Player) {
    let outcome = Outcome::Win(winner);
    assert_eq!(game.verify(&game.certificate()), Ok(outcome));
    assert_eq!(game.winning_moves().is_empty(), game.status() != Status::ToMove(winner));
    while let Some(best) = game.best_move() {
        game.play(best).unwrap();
    }
    assert_eq!(game.status(), Status::Over(outcome));
    while game.undo().is_some() {}
    assert_eq!(game.outcome(), outcome);
}

#[test]
fn a_token_follows_a_path_and_a_ring_and_one_cop_holds_a_path() {
    on_a_small_stack(|| {
        let [path, ring] = [graphs::path(N), graphs::cycle(N)].map(graphs::as_arcs);
        assert_won_by(TokenGame::new(&path, 0.into()).unwrap(), Seat::First);
        assert_eq!(TokenGame::nimbers(&path).unwrap()[0].get(), 1);
        let starts = DirectedGeographyGame::winning_starts(&path, Budget::default());
        assert_eq!(starts.unwrap().len(), N / 2);
        let chain = ArcGeographyGame::from_any_arc(&path).unwrap();
        assert_eq!(chain.winning_moves().len(), N / 2);
        let by_vertex = DirectedGeographyGame::new(&ring, 0.into()).unwrap();
        let by_arc = ArcGeographyGame::new(&ring, 0.into()).unwrap();
        let winners = [by_vertex.outcome(), by_arc.outcome()];
        assert_eq!(winners, [Seat::First, Seat::Second].map(Outcome::Win));
        assert_eq!(pursuit::cop_number(&graphs::path(N), Budget::default()), Ok(1));
    });
}

#[test]
fn a_search_follows_a_long_way_into_a_ring() {
    on_a_small_stack(|| {
        // No dead end decides anything until the token has come round.
        let lasso =
            graphs::build(20_000, (0..20_000).map(|v| (v, (v + 1) % 20_000 + v / 19_999 * 19_990)));
        let game = ArcGeographyGame::new(&graphs::as_arcs(lasso), 0.into());
        assert_eq!(game.unwrap().outcome(), Outcome::Win(Seat::Second));
    });
}

#[test]
fn geography_walks_a_path_and_an_odd_cycle() {
    on_a_small_stack(|| {
        assert_won_by(
            GeographyGame::new(&graphs::path(N), NodeIndex::new(0)).unwrap(),
            Seat::First,
        );
        assert_won_by(
            GeographyGame::new(&graphs::cycle(N + 1), NodeIndex::new(0)).unwrap(),
            Seat::Second,
        );
    });
}

#[test]
fn geography_crosses_nested_blossoms() {
    on_a_small_stack(|| {
        let triangles = graphs::build(
            N + 1,
            (0..N / 2)
                .flat_map(|at| [(0, 1), (1, 2), (0, 2)].map(|(u, v)| (2 * at + u, 2 * at + v))),
        );
        assert_won_by(GeographyGame::new(&triangles, NodeIndex::new(N)).unwrap(), Seat::Second);
    });
}

#[test]
fn the_blank_walks_a_corridor() {
    on_a_small_stack(|| {
        assert_won_by(
            format!(".{}", "OX".repeat(N / 2)).parse::<GridMoveGame>().unwrap(),
            Side::Black,
        );
    });
}

#[test]
fn red_cuts_a_path_and_a_cycle() {
    on_a_small_stack(|| {
        assert_won_by(EdgeColoringGame::new(&graphs::path(N)), Color::Red);
        let rules = Rules::default().first(Color::Blue).terminals([0, N / 2].map(NodeIndex::new));
        assert_won_by(EdgeColoringGame::with_rules(&graphs::cycle(N), rules).unwrap(), Color::Red);
        assert_eq!(ForestPacking::maximum(&graphs::cycle(N), 3).clumps().len(), N);
    });
}

#[test]
fn blue_holds_a_doubled_path() {
    on_a_small_stack(|| {
        let doubled = graphs::build(N, (1..N).flat_map(|v| [(v - 1, v); 2]));
        assert_won_by(EdgeColoringGame::new(&doubled), Color::Blue);
    });
}

#[test]
fn both_searches_follow_a_line_of_a_million_moves() {
    /// The moves that are left. First makes the last one, and wins.
    #[derive(Clone, PartialEq, Eq, Hash)]
    struct Countdown(usize);

    impl Position for Countdown {
        type Player = Seat;
        type Move = ();

        fn status(&self) -> Status<Seat> {
            match self.0 {
                0 => Status::Over(Outcome::Win(Seat::First)),
                left => Status::ToMove([Seat::Second, Seat::First][left % 2]),
            }
        }

        fn moves(&self) -> impl Iterator<Item = ()> {
            (self.0 > 0).then_some(()).into_iter()
        }

        fn after(&self, (): ()) -> Self {
            Self(self.0 - 1)
        }
    }

    on_a_small_stack(|| {
        let solution = Minimax::new(Budget::default()).solve(&Countdown(N)).unwrap();
        assert_eq!(solution.outcome(), Outcome::Win(Seat::First));
        assert_eq!(Tablebase::build(Countdown(N), Budget::default()).unwrap().distance(), Some(N));
    });
}

#[test]
fn a_nimber_comes_up_a_line_of_a_million_moves() {
    struct Countdown;

    impl Impartial for Countdown {
        type Part = usize;
        type Move = usize;

        fn moves(&self, left: &usize) -> impl Iterator<Item = usize> {
            left.checked_sub(1).into_iter()
        }

        fn after(&self, _: &usize, left: usize) -> impl Iterator<Item = usize> {
            [left].into_iter()
        }
    }

    on_a_small_stack(|| {
        let mut solver = Grundy::new(Countdown, Budget::default());
        assert_eq!(solver.winning_moves(&[N + 1]), Ok(vec![(0, N)]));
    });
}

#[test]
fn a_value_comes_up_a_long_line_and_a_deep_one_is_handled_whole() {
    /// Blue's countdown is an integer. Blue may end Red's, which is `{0|{0|...{0|-1}...}}`.
    struct Countdown;

    impl Partizan for Countdown {
        type Part = (usize, bool);
        type Move = Option<(usize, bool)>;

        fn moves(
            &self,
            &(left, is_reds): &Self::Part,
            mover: Color,
        ) -> impl Iterator<Item = Self::Move> {
            match (is_reds, mover, left.checked_sub(1)) {
                (true, Color::Blue, Some(_)) | (true, Color::Red, None) => Some(None),
                (false, Color::Red, _) => None,
                (.., left) => left.map(|left| Some((left, is_reds))),
            }
            .into_iter()
        }

        fn after(
            &self,
            _: &Self::Part,
            _: Color,
            mv: Self::Move,
        ) -> impl Iterator<Item = Self::Part> {
            mv.into_iter()
        }
    }

    on_a_small_stack(|| {
        let mut solver = Evaluator::new(Countdown, Budget::default());
        assert_eq!(solver.value(&[(N, false)]), Ok(Value::from(N as i64)));

        let [deep, deeper] = [50_000, 50_001].map(|n| solver.value(&[(n, true)]).unwrap());
        let shifted = &deep + Value::from(1);
        assert!(deep != deeper && -&deep < Value::from(0) && shifted > deeper);
        assert_eq!(deep.partial_cmp(&deeper), None);
        assert_eq!((shifted.mean().to_f64(), deep.to_string().len()), (1.0, 4 * 50_000 + 2));
    });
}
