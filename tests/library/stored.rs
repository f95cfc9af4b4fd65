//! Saved values of every serialized type. Each must open, whole, in every later release.

use graph_games::coloring::Rules;
use graph_games::impartial::Nimber;
use graph_games::partizan::Value;
use graph_games::petgraph::graph::NodeIndex;
use graph_games::{
    Cell, Certified, Color, CombinatorialGame, EdgeColoringGame, GeographyGame, GridMoveGame,
    Outcome, Seat, Side, Status, TokenGame,
};
use serde::{Serialize, de::DeserializeOwned};

use crate::support::graphs;

/// Opens a saved value, and asserts that nothing of it is lost.
fn open<T: Serialize + DeserializeOwned>(name: &str) -> T {
    let text =
        std::fs::read_to_string(format!("{}/tests/stored/{name}.json", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    let value = serde_json::from_str(&text).unwrap();
    assert_eq!(serde_json::to_string(&value).unwrap(), text.trim_end());
    value
}

#[test]
fn saved_players_outcomes_and_cells_open() {
    let statuses = [
        Status::ToMove(Color::Red),
        Status::Over(Outcome::Win(Color::Blue)),
        Status::Over(Outcome::Draw),
    ];
    let words = (
        [Color::Red, Color::Blue],
        [Side::White, Side::Black],
        [Seat::First, Seat::Second],
        statuses,
        Cell::new(0, 3),
    );
    assert!(words == open("words"));
}

#[test]
fn saved_certificates_still_prove_their_positions() {
    assert_eq!(
        EdgeColoringGame::new(&graphs::complete(4)).verify(&open("trees")),
        Ok(Outcome::Win(Color::Blue))
    );
    assert_eq!(
        EdgeColoringGame::new(&graphs::cycle(4)).verify(&open("partition")),
        Ok(Outcome::Win(Color::Red))
    );
    let rules = Rules::default().terminals([0, 2].map(NodeIndex::new));
    let square = EdgeColoringGame::with_rules(&graphs::cycle(4), rules).unwrap();
    assert_eq!(square.verify(&open("separation")), Ok(Outcome::Win(Color::Red)));
    let path = GeographyGame::new(&graphs::path(3), 0.into()).unwrap();
    assert_eq!(path.verify(&open("geography-certificate")), Ok(Outcome::Win(Seat::Second)));
    let board: GridMoveGame = "O.O".parse().unwrap();
    assert_eq!(board.verify(&open("grid-certificate")), Ok(Outcome::Win(Side::White)));
    let arcs = graphs::as_arcs(graphs::build(3, [(0, 0), (0, 1), (1, 2)]));
    let token = TokenGame::new(&arcs, 0.into()).unwrap();
    assert_eq!(token.verify(&open("token-certificate")), Ok(Outcome::Draw));
}

#[test]
fn saved_reviews_equal_fresh_ones() {
    let board: GridMoveGame = "O.OX".parse().unwrap();
    assert_eq!(board.review([Cell::new(0, 2), Cell::new(0, 3)]), Ok(open("grid-review")));
    let graph = graphs::build(3, [(0, 1), (1, 2), (1, 2), (1, 2)]);
    assert_eq!(EdgeColoringGame::new(&graph).review([1.into()]), Ok(open("coloring-review")));
    let path = GeographyGame::new(&graphs::path(4), 1.into()).unwrap();
    assert_eq!(path.review([2.into()]), Ok(open("geography-review")));
}

#[test]
fn saved_rules_open_and_a_saved_game_is_its_graph_rules_and_history() {
    let rules = Rules::default().first(Color::Blue).terminals([0, 3].map(NodeIndex::new));
    let rules = rules.colored([(2.into(), Color::Red), (5.into(), Color::Blue)]);
    assert_eq!([Rules::default(), rules.clone()], open::<[Rules; 2]>("rules"));
    assert_eq!(serde_json::from_str::<Rules>("{}").unwrap(), Rules::default());
    assert!(serde_json::from_str::<Rules>(r#"{"coloured":[]}"#).is_err());

    let graph = graphs::complete(5);
    let mut game = EdgeColoringGame::with_rules(&graph, rules.clone()).unwrap();
    [9, 0].into_iter().try_for_each(|edge| game.play(edge.into())).unwrap();
    let saved = serde_json::to_string(&(graph, rules, game.history().collect::<Vec<_>>())).unwrap();
    let (graph, rules, history): (graphs::Graph, _, Vec<_>) = serde_json::from_str(&saved).unwrap();
    let mut loaded = EdgeColoringGame::with_rules(&graph, rules).unwrap();
    history.into_iter().try_for_each(|edge| loaded.play(edge)).unwrap();
    assert_eq!(loaded.position(), game.position());
}

#[test]
fn saved_nimbers_open() {
    assert_eq!(open::<[Nimber; 3]>("nimbers"), [0, 1, u32::MAX].map(Nimber::new));
}

#[test]
fn saved_values_open() {
    let [zero, number, star, .., switch, nested] = open::<[Value; 10]>("values");
    assert_eq!((zero, number.mean().to_f64(), star), (0.into(), -0.75, Nimber::new(1).into()));
    assert_eq!([switch, nested].map(|value| value.temperature().to_f64()), [1.25, 1.0]);
    assert!(serde_json::from_str::<Value>(r#""{1|""#).is_err());
}

#[test]
fn a_saved_solution_still_solves_its_arena() {
    use graph_games::arena::{Arena, Player};

    let arcs = graphs::as_arcs(graphs::build(3, [(0, 1), (0, 2), (2, 2)]));
    let arena = Arena::safety(&arcs, |_| Player::Even, |_| true).unwrap();
    assert_eq!(arena.verify(&open("arena-solution")), Ok(()));
}

#[test]
fn saved_rules_of_hex_set_up_the_same_game() {
    let game = graph_games::HexGame::new(&graphs::path(3), open("hex-rules"));
    assert_eq!(game.unwrap().status(), Status::Over(Outcome::Win(Color::Blue)));
}

#[test]
fn saved_proofs_by_search_still_prove_their_positions() {
    use graph_games::hex::Board;
    use graph_games::pursuit::CopCertificate;
    use graph_games::search::Budget;
    use graph_games::{
        ArcGeographyGame, ArcKaylesGame, ColGame, CopsAndRobberGame, DirectedGeographyGame,
        HexGame, NodeKaylesGame, SnortGame,
    };

    fn proved<G: Certified<Certificate: Serialize + DeserializeOwned>>(game: G, name: &str) {
        assert_eq!(game.verify(&open(name)), Ok(game.outcome()), "{name}");
    }
    let (grid, ring) = (graphs::grid(3, 4), graphs::cycle(5));
    let arcs = graphs::as_arcs(graphs::build(
        7,
        (0..7).flat_map(|v| [1, 3, 6].map(|step| (v, (v * v + step) % 7))),
    ));
    let cut = graph_games::hex::Rules::new([0.into(), 11.into()], Color::Red);
    proved(Board::new(5, 5).unwrap().game(Color::Red), "hex-proof");
    proved(HexGame::new(&grid, cut).unwrap(), "hex-cut-proof");
    proved(NodeKaylesGame::new(&grid).unwrap(), "node-kayles-proof");
    proved(ArcKaylesGame::new(&grid).unwrap(), "arc-kayles-proof");
    proved(NodeKaylesGame::new(&graphs::grid(5, 5)).unwrap(), "mirror-proof");
    proved(SnortGame::new(&grid, Color::Blue).unwrap(), "snort-proof");
    proved(ColGame::new(&graphs::grid(3, 3), Color::Blue).unwrap(), "col-proof");
    proved(DirectedGeographyGame::new(&arcs, 0.into()).unwrap(), "vertex-geography-proof");
    proved(ArcGeographyGame::from_any_arc(&arcs).unwrap(), "arc-geography-proof");
    proved(CopsAndRobberGame::new(&ring, 1, Budget::default()).unwrap(), "escape-proof");
    assert_eq!(open::<CopCertificate>("cop-number-proof").verify(&grid), Ok(2));
    assert_eq!(open::<CopCertificate>("haven-proof").verify(&ring), Ok(2));
}
