//! What a proof costs: to solve a game, to solve and prove it, and to check the proof.

use std::fmt::Debug;

use graph_games::hex::Board;
use graph_games::search::{Budget, MinimaxGame};
use graph_games::{
    ArcKaylesGame, Certified, ColGame, Color, CombinatorialGame, NodeKaylesGame, Seat, SnortGame,
    pursuit,
};

use super::domineering::example::Domineering;
use super::{Work, connect_four, graphs};

pub const GAMES: [&str; 9] = [
    "connect-four:5x5",
    "domineering:6x6",
    "snort:grid-5x5",
    "col:grid-5x5",
    "node-kayles:grid-3x22",
    "node-kayles:grid-6x7",
    "arc-kayles:grid-5x6",
    "hex:7x7",
    "cops:petersen-10x2",
];

/// The answer of `prove` is the size of the proof in bytes, as text.
pub fn work(task: &str, family: &str) -> Work {
    let (game, shape) = family.split_once(':').expect("a game and a shape");
    let graph = if shape.starts_with(char::is_alphabetic) {
        graphs::named(shape)
    } else {
        Default::default()
    };
    let all = Budget::default;
    macro_rules! kayles {
        ($game:ty) => {{
            let new = move || <$game>::new(&graph).unwrap();
            let prove = move |game: &$game| game.try_nimber_certificate(all()).unwrap();
            timed(task, new, <$game>::nimber, prove, |game, it| game.verify_nimber(it).unwrap())
        }};
    }
    match game {
        "connect-four" => {
            certified(task, || MinimaxGame::new(connect_four::Board::<false, 5>::default()))
        }
        "domineering" => certified(task, || MinimaxGame::new(Domineering::new(6, 6, Seat::First))),
        "snort" => certified(task, move || SnortGame::new(&graph, Color::Blue).unwrap()),
        "col" => certified(task, move || ColGame::new(&graph, Color::Blue).unwrap()),
        "node-kayles" => kayles!(NodeKaylesGame),
        "arc-kayles" => kayles!(ArcKaylesGame),
        "hex" => certified(task, || Board::new(7, 7).unwrap().game(Color::Red)),
        _ => timed(
            task,
            move || graph.clone(),
            move |graph| pursuit::cop_number(graph, all()).unwrap(),
            move |graph| pursuit::cop_certificate(graph, all()).unwrap(),
            |graph, proof| proof.verify(graph).unwrap(),
        ),
    }
}

fn certified<G: Certified<Certificate: Debug> + 'static>(
    task: &str,
    new: impl Fn() -> G + 'static,
) -> Work {
    timed(task, new, <G as CombinatorialGame>::outcome, G::certificate, |game, it| {
        game.verify(it).unwrap()
    })
}

fn timed<G: 'static, Answer: PartialEq + Debug + 'static, Proof: Debug + 'static>(
    task: &str,
    new: impl Fn() -> G + 'static,
    solve: impl Fn(&G) -> Answer + 'static,
    prove: impl Fn(&G) -> Proof + 'static,
    check: impl Fn(&G, &Proof) -> Answer + 'static,
) -> Work {
    if task == "solve" {
        return Box::new(move |_| usize::from(std::hint::black_box(Some(solve(&new()))).is_some()));
    }
    let (proof, answer) = (prove(&new()), solve(&new()));
    let size = format!("{proof:?}").len();
    match task {
        "prove" => Box::new(move |_| std::hint::black_box((prove(&new()), size)).1),
        _ => Box::new(move |_| usize::from(check(&new(), &proof) == answer)),
    }
}
