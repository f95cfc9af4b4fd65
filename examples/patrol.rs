//! A robot must visit the office and the lab forever, while someone works the doors against it.
//!
//! It prints the robot's first rounds. With the argument `dot` it prints the solved arena for
//! Graphviz.

use std::error::Error;
use std::fmt;

use graph_games::arena::{Arena, Player};
use graph_games::petgraph::graph::DiGraph;
use graph_games::search::Budget;
use graph_games::{ArenaGame, CombinatorialGame, draw};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Office,
    /// The robot has come to the door, and the other player opens or shuts it.
    Door,
    Open,
    Shut,
    /// The long way round, where a lift may take it to the lab or to the cellar.
    Lift,
    Stairs,
    Cellar,
    Lab,
}

use State::*;

const MOVES: [(State, State); 13] = [
    (Office, Door),
    (Door, Open),
    (Door, Shut),
    (Open, Lab),
    (Open, Office),
    (Shut, Door),
    (Shut, Lift),
    (Shut, Stairs),
    (Lift, Lab),
    (Lift, Cellar),
    (Cellar, Cellar),
    (Stairs, Lab),
    (Lab, Office),
];
const STATES: [State; 8] = [Office, Door, Open, Shut, Lift, Stairs, Cellar, Lab];

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["office", "door", "open", "shut", "lift", "stairs", "cellar", "lab"][*self as usize])
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let graph = DiGraph::<(), ()>::from_edges(MOVES.map(|(from, to)| (from as u32, to as u32)));
    let state = |vertex: graph_games::petgraph::graph::NodeIndex| STATES[vertex.index()];
    let owner =
        |vertex| if [Door, Lift].contains(&state(vertex)) { Player::Odd } else { Player::Even };
    // The only way out of the lab leads to the office, so to visit the lab forever is to visit
    // both.
    let arena = Arena::buchi(&graph, owner, |vertex| state(vertex) == Lab)?;
    let mut game = ArenaGame::new(&arena, (Office as u32).into(), Budget::default())?;
    if std::env::args().any(|word| word == "dot") {
        print!("{}", draw::arena_dot(&arena, &arena.solve(Budget::default())?, state));
        return Ok(());
    }
    println!("{}, and the robot is Even.", game.outcome());
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..16 {
        let next = match game.status().mover() {
            Some(Player::Even) => game.best_move(),
            _ => rng.choice(game.legal_moves().collect::<Vec<_>>()),
        };
        print!("{} ", state(game.token()));
        game.play(next.ok_or("nobody is ever stuck")?)?;
    }
    println!("...");
    Ok(())
}
