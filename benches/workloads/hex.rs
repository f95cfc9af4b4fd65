//! Hex: solving boards, and the opponent's knowledge against the same opponent without it.

use std::time::Duration;

use graph_games::hex::{Board, Rules};
use graph_games::petgraph::graph::NodeIndex;
use graph_games::search::Budget;
use graph_games::{Color, CombinatorialGame, HexGame, IllegalMove, Opponent, Outcome, Status};

use super::Work;
use super::graphs::seeded;

/// A family is the stones on the board, as in `c3-d4`, or `empty`. Red starts.
pub fn work(task: &str, family: &str, size: usize) -> Work {
    let (board, (family, mut rng)) = (Board::new(size, size).unwrap(), seeded(family));
    let mut graph = board.graph();
    if task == "graph" {
        // With one more vertex it is not a board, and Red has no graph to connect in.
        graph.add_node(());
    }
    let first = if task == "graph" { Color::Blue } else { Color::Red };
    let mut game = HexGame::new(&graph, Rules::new(board.shores(), first)).unwrap();
    family.split('-').filter_map(|name| board.find(name)).for_each(|cell| game.play(cell).unwrap());
    match task {
        "openings" => Box::new(move |_| game.clone().winning_moves().len()),
        "duel" => Box::new(move |_| {
            let sides = [Color::Red, Color::Blue].into_iter().cycle().take(100);
            sides.filter(|&side| duel(game.clone(), side, &mut rng)).count()
        }),
        _ => Box::new(move |_| usize::from(game.clone().outcome() == Outcome::Win(first))),
    }
}

/// Whether the side that knows the game wins. The first move is random, or all games would be
/// alike.
fn duel(mut game: HexGame, ours: Color, rng: &mut fastrand::Rng) -> bool {
    game.play(rng.choice(Vec::from_iter(game.legal_moves())).unwrap()).unwrap();
    let (mut opponent, mut blind) =
        (Opponent::new(Opponent::TOP_LEVEL).seed(rng.u64(..)), Blind(game));
    let budget = Budget::default().time(Duration::from_millis(100));
    while let Status::ToMove(mover) = blind.status() {
        let chosen = match mover == ours {
            true => opponent.choose_within(&mut blind.0, budget.clone()),
            false => opponent.choose_within(&mut blind, budget.clone()),
        };
        blind.play(chosen.unwrap()).unwrap();
    }
    blind.status() == Status::Over(Outcome::Win(ours))
}

/// The same game without its guess. It still has the exact search.
struct Blind(HexGame);

macro_rules! forward {
    ($($method:ident($($argument:ident: $kind:ty)?) -> $answer:ty;)+) => {$(
        fn $method(&self, $($argument: $kind)?) -> $answer {
            self.0.$method($($argument)?)
        }
    )+};
}

type Found<T> = Result<T, graph_games::search::SearchError>;

impl CombinatorialGame for Blind {
    type Player = Color;
    type Move = NodeIndex;

    forward! {
        status() -> Status<Color>;
        legal_moves() -> impl Iterator<Item = NodeIndex>;
        history() -> impl Iterator<Item = NodeIndex>;
        try_winning_moves(budget: Budget) -> Found<Vec<NodeIndex>>;
        allows_win_in_one(mv: &NodeIndex) -> Option<bool>;
        try_outcome(budget: Budget) -> Found<Outcome<Color>>;
        try_best_move(budget: Budget) -> Found<Option<NodeIndex>>;
        try_strongest_move(budget: Budget) -> Found<Option<NodeIndex>>;
    }

    fn play(&mut self, mv: NodeIndex) -> Result<(), IllegalMove> {
        self.0.play(mv)
    }

    fn undo(&mut self) -> Option<NodeIndex> {
        self.0.undo()
    }
}
