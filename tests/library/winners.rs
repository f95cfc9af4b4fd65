//! Winners that are found without a value: by the search for one, and by the mirror strategy.

use fastrand::Rng;
use graph_games::partizan::Value;
use graph_games::search::Budget;
use graph_games::{
    ArcKaylesGame, ColGame, Color, CombinatorialGame, NodeKaylesGame, Outcome, SnortGame,
};

use crate::support::for_seeds;
use crate::support::graphs::{self, Graph};

/// Enough for two looks for a mirror, and for no search.
const LOOKS: u64 = 600;

fn nodes(count: u64) -> Budget {
    Budget::default().nodes(count)
}

/// Along random play, a game that is never asked for a value agrees with one that is asked for
/// nothing else.
fn assert_agrees<G: CombinatorialGame<Player = Color> + Clone>(
    (mut game, value): (G, fn(&G) -> Value),
    plies: usize,
    rng: &mut Rng,
) {
    let mut valued = game.clone();
    let budget = nodes([1, 7, u64::MAX][rng.usize(..3)]).memory([0, 5000, 1 << 24][rng.usize(..3)]);
    for _ in 0..plies {
        let Some(mover) = game.status().mover() else { break };
        let mut wins = |mv: &G::Move| {
            valued.play(mv.clone()).unwrap();
            let wins = value(&valued).winner(mover.opponent()) == mover;
            valued.undo().is_some() && wins
        };
        let winning = Vec::from_iter(game.legal_moves().filter(|mv| wins(mv)));
        let best = (0..1_000_000).find_map(|_| game.try_best_move(budget.clone()).ok()).unwrap();
        assert!(winning.is_empty() || winning.contains(&best.unwrap()));
        assert_eq!(
            (0..1_000_000).find_map(|_| game.try_winning_moves(budget.clone()).ok()),
            Some(winning)
        );
        assert_eq!(game.outcome(), Outcome::Win(value(&valued).winner(mover)));
        let mv = rng.choice(Vec::from_iter(game.legal_moves())).unwrap();
        [&mut game, &mut valued].into_iter().for_each(|game| game.play(mv.clone()).unwrap());
    }
}

fn assert_both_agree(graph: &Graph, plies: usize, rng: &mut Rng) {
    let first = [Color::Blue, Color::Red][rng.usize(..2)];
    assert_agrees((SnortGame::new(graph, first).unwrap(), SnortGame::value), plies, rng);
    assert_agrees((ColGame::new(graph, first).unwrap(), ColGame::value), plies, rng);
}

#[test]
fn the_winner_is_the_sign_of_the_value_on_every_graph_of_up_to_seven_vertices() {
    let rng = &mut Rng::with_seed(0);
    (0..=7).flat_map(graphs::all_shapes).for_each(|graph| assert_both_agree(&graph, 2, rng));
}

#[test]
fn the_winner_is_the_sign_of_the_value_along_random_play() {
    for_seeds(40, |rng| {
        let (vertices, edges) = (rng.usize(8..13), rng.usize(12..30));
        assert_both_agree(&graphs::random(rng, vertices, edges), 12, rng);
    });
}

/// The second player wins a whole game, and no answer takes more than a few nodes.
fn assert_mirrors(mut game: impl CombinatorialGame, rng: &mut Rng) {
    let first = game.status().mover();
    assert_ne!(game.try_outcome(nodes(LOOKS)).unwrap().winner(), first);
    for ply in 0.. {
        let Some(mv) = rng.choice(Vec::from_iter(game.legal_moves())) else { break };
        game.play(mv).unwrap();
        let reply = game.try_best_move(nodes(if ply < 4 { LOOKS } else { 100_000 })).unwrap();
        game.play(reply.unwrap()).unwrap();
    }
    assert_ne!(game.outcome().winner(), first);
}

#[test]
fn the_second_player_mirrors_graphs_that_are_too_large_to_search_under_any_labels() {
    for_seeds(3, |rng| {
        let one = graphs::random(rng, 100, 250);
        let twisted = graphs::edges(&one).into_iter().zip(0..).flat_map(|((u, v), at)| {
            let side = if u == v { 0 } else { at % 2 * 100 };
            [(u, v + side), (u + 100, v + 100 - side)]
        });
        for parts in [
            vec![graphs::grid(12, 14)],
            vec![graphs::build(200, twisted)],
            vec![one.clone(), one.clone()],
        ] {
            let graph = &graphs::shuffled_union(rng, &parts);
            assert_eq!(
                NodeKaylesGame::new(graph).unwrap().try_nimber(nodes(LOOKS)).unwrap().get(),
                0
            );
            assert_eq!(
                SnortGame::new(graph, Color::Red).unwrap().try_value(nodes(LOOKS)),
                Ok(0.into())
            );
            assert_mirrors(NodeKaylesGame::new(graph).unwrap(), rng);
            assert_mirrors(ArcKaylesGame::new(graph).unwrap(), rng);
            assert_mirrors(SnortGame::new(graph, Color::Red).unwrap(), rng);
            assert_mirrors(ColGame::new(graph, Color::Blue).unwrap(), rng);
        }
    });
}

#[test]
fn the_first_player_takes_the_middle_and_then_mirrors() {
    let kayles = NodeKaylesGame::new(&graphs::grid(15, 15)).unwrap();
    assert_eq!(kayles.try_best_move(nodes(LOOKS)), Ok(Some(112.into())));
    // The middle is found wherever it stands in the order of the moves.
    for last in [0, 224] {
        let swap =
            |it| [(112, last), (last, 112)].iter().find(|pair| pair.0 == it).map_or(it, |it| it.1);
        let edges =
            graphs::edges(&graphs::grid(15, 15)).into_iter().map(|(u, v)| (swap(u), swap(v)));
        let kayles = NodeKaylesGame::new(&graphs::build(225, edges)).unwrap();
        assert_eq!(kayles.try_best_move(nodes(LOOKS)).unwrap().unwrap().index(), last);
    }
    let cram = ArcKaylesGame::new(&graphs::grid(12, 13)).unwrap();
    assert_eq!(cram.try_outcome(nodes(LOOKS)).unwrap().winner(), cram.status().mover());
    assert!(
        ColGame::new(&graphs::complete(200), Color::Red).unwrap().try_value(nodes(LOOKS)).is_ok()
    );
}

#[test]
fn a_node_with_very_many_moves_counts_as_many() {
    let game = ArcKaylesGame::new(&graphs::random(&mut Rng::with_seed(0), 255, 30_000)).unwrap();
    // The moves of the first position alone take more than the memory.
    assert!(
        game.try_outcome(nodes(20).memory(1 << 19)).unwrap_err().to_string().contains("node limit")
    );
}
