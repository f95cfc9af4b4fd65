//! `Opponent::choose_within`, and the wins in one that no level hands over.

use fastrand::Rng;
use graph_games::search::{Budget, MinimaxGame, Position, SearchError};
use graph_games::{
    CombinatorialGame, CopsAndRobberGame, IllegalMove, NodeKaylesGame, Opponent, Outcome, Status,
};

use crate::conformance::pile_by_theorem;
use crate::search::{Arena, At, random_arena};
use crate::support::brute::Brute;
use crate::support::{for_seeds, graphs};

fn nodes(count: u64) -> Budget {
    Budget::default().nodes(count)
}

/// A game that gives no exact answer and no hint, so that the opponent has only `play` and `undo`.
struct Mute<'a> {
    game: MinimaxGame<At<'a>>,
    guess: Option<usize>,
}

impl<'a> Mute<'a> {
    fn new(arena: &'a Arena, at: usize) -> Self {
        Self { game: MinimaxGame::new(At(arena, at)), guess: None }
    }
}

impl CombinatorialGame for Mute<'_> {
    type Player = u8;
    type Move = usize;

    fn status(&self) -> Status<u8> {
        self.game.status()
    }

    fn legal_moves(&self) -> impl Iterator<Item = usize> {
        self.game.legal_moves()
    }

    fn history(&self) -> impl Iterator<Item = usize> {
        self.game.history()
    }

    fn play(&mut self, next: usize) -> Result<(), IllegalMove> {
        self.game.play(next)
    }

    fn undo(&mut self) -> Option<usize> {
        self.game.undo()
    }

    fn outcome(&self) -> Outcome<u8> {
        unreachable!("a bounded opponent makes no unbounded query")
    }

    fn best_move(&self) -> Option<usize> {
        unreachable!("a bounded opponent makes no unbounded query")
    }

    fn winning_moves(&self) -> Vec<usize> {
        unreachable!("a bounded opponent makes no unbounded query")
    }

    fn try_outcome(&self, _: Budget) -> Result<Outcome<u8>, SearchError> {
        self.game.try_outcome(nodes(0))
    }

    fn try_winning_moves(&self, _: Budget) -> Result<Vec<usize>, SearchError> {
        self.try_outcome(nodes(0)).map(|_| Vec::new())
    }

    fn try_best_move(&self, _: Budget) -> Result<Option<usize>, SearchError> {
        self.try_outcome(nodes(0)).map(|_| None)
    }

    fn guess_move(&self, _: Budget) -> Option<usize> {
        self.guess
    }
}

fn is_fatal(arena: &Arena, mover: u8, next: usize) -> bool {
    let is_lost = |&at: &usize| arena[at].0 == Status::Over(Outcome::Win(1 - mover));
    is_lost(&next)
        || (arena[next].0 == Status::ToMove(1 - mover) && arena[next].1.iter().any(is_lost))
}

#[test]
fn the_tree_search_alone_proves_small_games_with_draws_and_extra_turns() {
    for_seeds(300, |rng| {
        let (arena, mut opponent) = (random_arena(rng, false), Opponent::new(9).seed(rng.u64(..)));
        let at = rng.usize(arena.len().saturating_sub(20)..arena.len());
        let chosen = opponent.choose_within(&mut Mute::new(&arena, at), Budget::default());
        Brute::new().assert_best(&At(&arena, at), chosen);
    });
}

#[test]
fn no_level_above_0_hands_over_a_win_in_one_under_any_budget() {
    for_seeds(1500, |rng| {
        let has_cycles = rng.bool();
        let arena = random_arena(rng, has_cycles);
        let (at, level) = (rng.usize(..arena.len()), rng.u8(1..=Opponent::TOP_LEVEL));
        let (Status::ToMove(mover), moves) = &arena[at] else { return };
        let budget = nodes([0, 10, 300][rng.usize(..3)]).memory([0, 1 << 20][rng.usize(..2)]);
        let mut opponent = Opponent::new(level).seed(rng.u64(..));
        let mut mute = Mute {
            guess: rng.choice(moves).copied().filter(|_| rng.bool()),
            ..Mute::new(&arena, at)
        };
        let chosen = [
            opponent.choose_within(&mut mute, budget.clone()),
            opponent.choose_within(&mut mute.game, budget),
            if has_cycles { None } else { opponent.choose(&mute.game) },
        ];
        assert!(chosen[..2].iter().all(Option::is_some) && mute.game.history().count() == 0);
        let has_way_out = moves.iter().any(|&next| !is_fatal(&arena, *mover, next));
        for next in chosen.into_iter().flatten() {
            assert!(moves.contains(&next) && is_fatal(&arena, *mover, next) != has_way_out);
        }
    });
}

#[test]
fn a_games_own_guess_is_played_unless_a_win_in_one_is_at_hand_or_it_is_illegal() {
    let mut arena: Arena = vec![(Status::ToMove(0), (1..30).collect())];
    arena.extend((1..30).map(|_| (Status::ToMove(1), vec![0])));
    arena.push((Status::Over(Outcome::Win(0)), vec![]));
    let choose = |arena: &Arena, guess| {
        let mut game = Mute { guess: Some(guess), ..Mute::new(arena, 0) };
        Opponent::new(Opponent::TOP_LEVEL).choose_within(&mut game, nodes(1000)).unwrap()
    };
    assert_eq!([choose(&arena, 7), choose(&arena, 8)], [7, 8]);
    assert!(choose(&arena, 30) < 30);
    arena[0].1.push(30);
    assert_eq!(choose(&arena, 7), 30);
}

#[test]
fn a_game_with_a_theorem_of_its_own_is_played_exactly_on_no_budget() {
    let (mut game, mut opponent) = (pile_by_theorem(), Opponent::new(Opponent::TOP_LEVEL));
    while let Some(chosen) = opponent.choose_within(&mut game, nodes(0)) {
        game.play(chosen).unwrap();
    }
    assert_eq!(game.status(), Status::Over(Outcome::Win(0)));
}

#[test]
fn a_weak_robber_never_walks_into_a_cop() {
    for_seeds(20, |rng| {
        let mut game = CopsAndRobberGame::new(&graphs::cycle(6), 1, Budget::default()).unwrap();
        let mut players =
            [Opponent::TOP_LEVEL, 1].map(|level| Opponent::new(level).seed(rng.u64(..)));
        for ply in 0..100 {
            game.play(players[ply % 2].choose(&game).unwrap()).unwrap();
        }
    });
}

#[test]
fn on_a_graph_too_large_to_solve_it_beats_random_play_and_repeats_itself() {
    let duel = |rng: &mut Rng, ours: usize| {
        let mut game = NodeKaylesGame::new(&graphs::grid(10, 10)).unwrap();
        let mut players = [0, 1]
            .map(|side| if side == ours { Opponent::TOP_LEVEL } else { 0 })
            .map(|level| Opponent::new(level).seed(rng.u64(..)));
        while let Some(chosen) = players[0].choose_within(&mut game, nodes(200)) {
            game.play(chosen).unwrap();
            players.reverse();
        }
        game.history().collect::<Vec<_>>()
    };
    for seed in 0..6 {
        let [once, again] = [(); 2].map(|()| duel(&mut Rng::with_seed(seed), seed as usize % 2));
        assert!(once == again && once.len() % 2 != seed as usize % 2);
    }
}

/// Each of 20 turns adds one of four digits to its player's score. No early move proves anything.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Digits(Vec<u8>);

impl Position for Digits {
    type Player = usize;
    type Move = u8;

    fn status(&self) -> Status<usize> {
        if self.0.len() < 20 {
            return Status::ToMove(self.0.len() % 2);
        }
        let score = |player| self.0.iter().skip(player).step_by(2).sum::<u8>();
        Status::Over(Outcome::Win(usize::from(score(1) >= score(0))))
    }

    fn moves(&self) -> impl Iterator<Item = u8> {
        [0, 1, 9, 2].into_iter().filter(|_| self.0.len() < 20)
    }

    fn after(&self, digit: u8) -> Self {
        Self([&self.0[..], &[digit]].concat())
    }
}

#[test]
fn playouts_find_the_good_move_for_either_player_with_or_without_room_for_a_tree() {
    for (played, memory) in [(vec![], 0), (vec![], 1 << 20), (vec![2], 1 << 20)] {
        for seed in 0..4 {
            let mut game = MinimaxGame::new(Digits(played.clone()));
            let mut opponent = Opponent::new(Opponent::TOP_LEVEL).seed(seed);
            assert_eq!(opponent.choose_within(&mut game, nodes(60_000).memory(memory)), Some(9));
        }
    }
}
