//! Estimates, `Opponent::analyze`, and the wins that are kept on any budget.

use fastrand::Rng;
use graph_games::hex::{Board, SwapGame};
use graph_games::search::{Budget, MinimaxGame, Position, Tablebase};
use graph_games::{
    Color, CombinatorialGame, DirectedGeographyGame, Lookahead, NodeKaylesGame, Opponent, Outcome,
    SnortGame, Status,
};

use crate::search::{Arena, At, random_arena};
use crate::support::{for_seeds, graphs};

fn top() -> Opponent {
    Opponent::new(Opponent::TOP_LEVEL)
}

/// A position whose estimate is any number at all.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Misjudged<'a>(At<'a>);

impl Position for Misjudged<'_> {
    type Player = u8;
    type Move = usize;

    fn status(&self) -> Status<u8> {
        self.0.status()
    }

    fn moves(&self) -> impl Iterator<Item = usize> {
        self.0.moves()
    }

    fn after(&self, next: usize) -> Self {
        Self(self.0.after(next))
    }

    fn estimate(&self) -> Option<i32> {
        Some([i32::MIN, i32::MAX, 0, -7, 3, 40, -1][self.0.1 % 7])
    }
}

/// Plain minimax to a depth, for the player.
fn naive(arena: &Arena, at: usize, plies: usize, player: u8) -> i64 {
    let values = arena[at].1.iter().map(|&next| naive(arena, next, plies - 1, player));
    match arena[at].0 {
        Status::Over(end) => {
            end.winner().map_or(0, |it| if it == player { i64::MAX } else { -i64::MAX })
        }
        Status::ToMove(mover) if plies == 0 => {
            i64::from(Misjudged(At(arena, at)).estimate().unwrap())
                * if mover == player { 1 } else { -1 }
        }
        Status::ToMove(mover) if mover == player => values.max().unwrap(),
        Status::ToMove(_) => values.min().unwrap(),
    }
}

#[test]
fn the_scores_are_those_of_plain_minimax_with_extra_turns_and_repetition() {
    for_seeds(600, |rng| {
        let (has_cycles, plies) = (rng.bool(), rng.usize(1..6));
        let arena = random_arena(rng, has_cycles);
        let Status::ToMove(mover) = arena[0].0 else { return };
        let rated = MinimaxGame::new(Misjudged(At(&arena, 0)))
            .rate_moves(Lookahead { plies, seed: None }, Budget::default());
        assert_eq!(rated.len(), arena[0].1.len());
        for rating in rated {
            let value = naive(&arena, *rating.mv(), plies - 1, mover);
            assert_eq!(i64::from(rating.score()), value.clamp(i32::MIN.into(), i32::MAX.into()));
            assert_eq!(rating.outcome().is_some(), value.abs() == i64::MAX);
        }
    });
}

#[test]
fn a_wrong_estimate_changes_no_exact_answer_and_no_outcome_of_an_analysis() {
    for_seeds(600, |rng| {
        let has_cycles = rng.bool();
        let arena = random_arena(rng, has_cycles);
        let (mut game, table) = (
            MinimaxGame::new(Misjudged(At(&arena, 0))),
            Tablebase::build(At(&arena, 0), Budget::default()).unwrap(),
        );
        let nodes = [0, 30, 3000][rng.usize(..3)];
        let rated = Opponent::new(rng.u8(..7)).analyze(&mut game, Budget::default().nodes(nodes));
        assert!(
            rated.len() == game.legal_moves().count()
                && rated.is_sorted_by_key(|it| -i64::from(it.score()))
        );
        for rating in &rated {
            let truth = table.at(&At(&arena, *rating.mv())).unwrap().outcome();
            assert!(rating.outcome().is_none_or(|proved| proved == truth));
        }
        if !has_cycles {
            assert_eq!(
                (game.outcome(), game.winning_moves()),
                (table.outcome(), table.winning_moves())
            );
            assert!(
                top().analyze(&mut game, Budget::default()).iter().all(|it| it.outcome().is_some())
            );
        }
    });
}

/// The winner has no budget, and never asks again: what it knows is passed down from move to move.
fn assert_keeps_its_win(rng: &mut Rng, mut game: impl CombinatorialGame + Clone) {
    let foretold = game.outcome();
    while let Status::ToMove(mover) = game.status() {
        let chosen = match (foretold == Outcome::Win(mover), rng.bool()) {
            (true, true) => top().choose_within(&mut game, Budget::default().nodes(0)),
            (true, false) => {
                Some(top().analyze(&mut game, Budget::default().nodes(1))[0].mv().clone())
            }
            _ => rng.choice(Vec::from_iter(game.legal_moves())),
        };
        game.play(chosen.unwrap()).unwrap();
    }
    assert_eq!(game.status(), Status::Over(foretold));
}

#[test]
fn a_known_win_is_kept_to_the_end_on_no_budget() {
    for_seeds(20, |rng| {
        let (graph, arcs) = (graphs::random(rng, 18, 30), graphs::random_arcs(rng, 14, 50));
        assert_keeps_its_win(rng, Board::new(5, 5).unwrap().game(Color::Red));
        assert_keeps_its_win(rng, SwapGame::new(Board::new(4, 4).unwrap(), Color::Red).unwrap());
        assert_keeps_its_win(rng, NodeKaylesGame::new(&graph).unwrap());
        assert_keeps_its_win(rng, SnortGame::new(&graph, Color::Red).unwrap());
        assert_keeps_its_win(rng, DirectedGeographyGame::new(&arcs, 0.into()).unwrap());
    });
}

#[test]
fn at_every_level_the_seed_decides_a_game_of_hex_and_a_higher_level_is_stronger() {
    let play = |levels: [u8; 2], seed| {
        let (mut game, mut players) = (
            Board::new(7, 7).unwrap().game(Color::Red),
            levels.map(|it| Opponent::new(it).seed(seed)),
        );
        while let Some(chosen) = players[0].choose_within(&mut game, Budget::default().nodes(60)) {
            game.play(chosen).unwrap();
            players.reverse();
        }
        Vec::from_iter(game.history())
    };
    for level in 0..=Opponent::TOP_LEVEL {
        assert_eq!(play([level; 2], 0), play([level; 2], 0));
        assert!((1..4).any(|seed| play([level; 2], seed) != play([level; 2], 0)));
    }
    assert!((0..10).filter(|&seed| play([1, 4], seed).len() % 2 == 0).count() >= 8);
}
