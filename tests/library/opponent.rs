//! `strongest_move` in all three games, and the levels of `Opponent`.

use fastrand::Rng;
use graph_games::coloring::{BridgIt, Rules};
use graph_games::petgraph::graph::{EdgeIndex, NodeIndex};
use graph_games::{
    Color, CombinatorialGame, EdgeColoringGame, GeographyGame, GridMoveGame, Opponent, Outcome,
    Status,
};

use crate::coloring::{COLORS, random_game};
use crate::grid::random_board;
use crate::support::{for_seeds, graphs};

fn after<G: CombinatorialGame + Clone>(game: &G, mv: G::Move) -> G {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

fn has_win_in_one<G: CombinatorialGame + Clone>(game: &G) -> bool {
    game.legal_moves().any(|mv| after(game, mv).status().is_over())
}

/// Compares the strongest move with every other, along one game of mixed play.
pub fn assert_strong<G: CombinatorialGame + Clone>(rng: &mut Rng, mut game: G) {
    while let Some(strongest) = game.strongest_move() {
        let next = after(&game, strongest.clone());
        assert_eq!(next.outcome(), game.outcome());
        assert_eq!(next.status().is_over(), has_win_in_one(&game));
        let options = || game.legal_moves().map(|mv| after(&game, mv));
        if has_win_in_one(&next) {
            assert!(options().all(|option| has_win_in_one(&option)));
        }
        let random = rng.choice(game.legal_moves().collect::<Vec<_>>()).unwrap();
        game.play(if rng.u8(..3) == 0 { strongest } else { random }).unwrap();
    }
    assert!(game.status().is_over());
}

#[test]
fn it_keeps_the_outcome_takes_a_win_in_one_and_stops_one_if_it_can() {
    for_seeds(400, |rng| {
        let graph = graphs::assorted(rng, 10, 3);
        let (coloring, _) = random_game(rng, &graph);
        assert_strong(rng, coloring);
        let graph = graphs::assorted(rng, 25, 3);
        assert_strong(rng, GeographyGame::new(&graph, NodeIndex::new(0)).unwrap());
        let grid: GridMoveGame = random_board(rng, 7).text().parse().unwrap();
        assert_strong(rng, grid);
    });
    for_seeds(30, |rng| {
        let game = BridgIt::new(rng.usize(2..5)).unwrap().game(COLORS[rng.usize(..2)]);
        assert_strong(rng, game);
    });
}

#[test]
fn in_geography_a_winner_leaves_the_fewest_replies_and_a_loser_the_fewest_winning_ones() {
    for_seeds(1000, |rng| {
        let graph = graphs::assorted(rng, 12, 3);
        let game = GeographyGame::new(&graph, NodeIndex::new(0)).unwrap();
        let cost = |mv: NodeIndex| {
            let next = after(&game, mv);
            match next.winning_moves().len() {
                0 => (false, 0, next.legal_moves().count()),
                winning => (has_win_in_one(&next), winning, 0),
            }
        };
        assert_eq!(game.strongest_move().map(cost), game.legal_moves().map(cost).min());
    });
}

/// The fewest more edges of `color` that end the game, by trying every set of free ones.
fn moves_to_finish(graph: &graphs::Graph, rules: &Rules, played: EdgeIndex, color: Color) -> u32 {
    let finishes = |&set: &u32| {
        let edges =
            graph.edge_indices().filter(|&edge| edge == played || set >> edge.index() & 1 == 1);
        let rules = rules.clone().colored(edges.map(|edge| (edge, color)));
        EdgeColoringGame::with_rules(graph, rules).unwrap().status()
            == Status::Over(Outcome::Win(color))
    };
    let mut sets: Vec<u32> = (0..1 << graph.edge_count()).collect();
    sets.sort_by_key(|set| set.count_ones());
    sets.into_iter().find(finishes).unwrap().count_ones()
}

#[test]
fn between_two_terminals_it_leaves_the_shortest_way_or_the_smallest_cut_and_few_replies() {
    for_seeds(400, |rng| {
        let (m, mover) = (rng.usize(8..14), COLORS[rng.usize(..2)]);
        let graph = graphs::random(rng, 7, m);
        let rules = Rules::default().first(mover).terminals([0, 1].map(NodeIndex::new));
        let game = EdgeColoringGame::with_rules(&graph, rules.clone()).unwrap();
        let left = |edge| moves_to_finish(&graph, &rules, edge, mover);
        if let Some(least) = game.winning_moves().into_iter().map(left).min() {
            assert_eq!(left(game.strongest_move().unwrap()), least);
        } else if !game.legal_moves().any(|edge| has_win_in_one(&after(&game, edge))) {
            let cost = |edge| (left(edge), after(&game, edge).winning_moves().len());
            assert_eq!(game.strongest_move().map(cost), game.legal_moves().map(cost).min());
        }
    });
}

/// Plays Bridg-It out, and returns the winner and the plies. The first player is `first`.
fn duel(size: usize, first: Color, levels: [u8; 2], rng: &mut Rng) -> (Color, usize) {
    let mut game = BridgIt::new(size).unwrap().game(first);
    let mut players = levels.map(|level| Opponent::new(level).seed(rng.u64(..)));
    while let Some(chosen) = players[0].choose(&game) {
        game.play(chosen).unwrap();
        players.reverse();
    }
    (game.outcome().winner().unwrap(), game.history().count())
}

#[test]
fn the_top_level_beats_random_play_on_bridg_it_6_within_13_plies_on_average() {
    let (rng, top) = (&mut Rng::with_seed(1), Opponent::TOP_LEVEL);
    for color in COLORS {
        for (first, levels) in [(color, [top, 0]), (color.opponent(), [0, top])] {
            let games: Vec<_> = (0..100).map(|_| duel(6, first, levels, rng)).collect();
            assert!(games.iter().all(|&(winner, _)| winner == color));
            let plies: usize = games.iter().map(|&(_, plies)| plies).sum();
            println!("{color}, with {first} to start: {plies} plies in 100 games");
            assert!(plies <= 1300);
        }
    }
}

#[test]
fn each_level_beats_the_one_below_on_bridg_it_4() {
    let rng = &mut Rng::with_seed(1);
    for level in 1..=Opponent::TOP_LEVEL {
        let wins = |&game: &usize| {
            let (own, starts) = (COLORS[game / 2 % 2], game % 2 == 0);
            let (first, levels) = if starts {
                (own, [level, level - 1])
            } else {
                (own.opponent(), [level - 1, level])
            };
            duel(4, first, levels, rng).0 == own
        };
        let wins = (0..400).filter(wins).count();
        println!("level {level}: {wins} of 400");
        assert!(wins >= 220);
    }
}

#[test]
fn the_seed_decides_the_game_and_level_0_tries_every_move() {
    let game = BridgIt::new(3).unwrap().game(Color::Blue);
    let choices = |mut opponent: Opponent| -> Vec<_> {
        (0..200).map(|_| opponent.choose(&game).unwrap()).collect()
    };
    assert_eq!(choices(Opponent::new(2).seed(1)), choices(Opponent::new(2).seed(1)));
    assert_ne!(choices(Opponent::new(2).seed(1)), choices(Opponent::new(2).seed(2)));
    assert!(game.legal_moves().all(|mv| choices(Opponent::new(0)).contains(&mv)));
    for top in [Opponent::TOP_LEVEL, u8::MAX] {
        assert_eq!(choices(Opponent::new(top)), [game.strongest_move().unwrap(); 200]);
    }
}

#[test]
fn on_a_board_too_large_for_trials_both_colors_still_hurry() {
    for color in COLORS {
        let (winner, plies) =
            duel(90, color.opponent(), [0, Opponent::TOP_LEVEL], &mut Rng::with_seed(1));
        assert!(winner == color && plies < 200, "{winner} after {plies} plies");
    }
}
