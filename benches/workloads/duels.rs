//! `Opponent::choose_within` against a textbook UCT, on rules as a user would write them.

use std::time::{Duration, Instant};

use fastrand::Rng;
use graph_games::search::{Budget, MinimaxGame, Position};
use graph_games::{CombinatorialGame, Opponent, Outcome, Seat, Status};

use super::Work;
use super::domineering::example::Domineering;
use super::graphs::seeded;

#[expect(dead_code, reason = "the example's main")]
#[path = "../../examples/connect_four.rs"]
mod example;

const TIME: Duration = Duration::from_millis(20);

/// The answer is our share of the points in this many games, in percent. Each opening of four
/// random plies is played from both sides, or the better seat would decide every game.
pub fn work(family: &str, games: usize) -> Work {
    fn duels<P: Position<Player = Seat> + 'static>(start: P, games: usize, mut rng: Rng) -> Work {
        Box::new(move |_| {
            let pair = |_| {
                let random = |it: P, _| it.after(rng.choice(Vec::from_iter(it.moves())).unwrap());
                let opening = (0..4).fold(start.clone(), random);
                duel(&opening, Seat::First, &mut rng) + duel(&opening, Seat::Second, &mut rng)
            };
            50 * (0..games / 2).map(pair).sum::<usize>() / games
        })
    }
    match seeded(family) {
        ("connect-four", rng) => duels(example::ConnectFour::default(), games, rng),
        ("domineering", rng) => duels(Domineering::new(8, 7, Seat::First), games, rng),
        ("hex", rng) => duels(Hex::default(), games, rng),
        _ => panic!("there is no game {family}"),
    }
}

fn half_points(outcome: Outcome<Seat>, player: Seat) -> usize {
    outcome.winner().map_or(1, |winner| 2 * usize::from(winner == player))
}

fn duel<P: Position<Player = Seat>>(start: &P, ours: Seat, rng: &mut Rng) -> usize {
    let mut game = MinimaxGame::new(start.clone());
    let mut opponent = Opponent::new(Opponent::TOP_LEVEL).seed(rng.u64(..));
    loop {
        let chosen = match game.status() {
            Status::Over(outcome) => return half_points(outcome, ours),
            Status::ToMove(mover) if mover == ours => {
                opponent.choose_within(&mut game, Budget::default().time(TIME))
            }
            Status::ToMove(_) => uct(game.position(), rng),
        };
        game.play(chosen.unwrap()).unwrap();
    }
}

struct Node<P: Position> {
    position: P,
    untried: Vec<P::Move>,
    children: Vec<(P::Move, usize)>,
    visits: f64,
    /// Of the player who moved here.
    points: f64,
}

impl<P: Position> Node<P> {
    fn new(position: P) -> Self {
        let untried = position.moves().collect();
        Self { position, untried, children: Vec::new(), visits: 0.0, points: 0.0 }
    }
}

/// UCB1 with the constant √2, one new node and one random playout an iteration.
fn uct<P: Position<Player = Seat>>(root: &P, rng: &mut Rng) -> Option<P::Move> {
    let (start, mut nodes) = (Instant::now(), vec![Node::new(root.clone())]);
    let (mut path, mut moves) = (Vec::new(), Vec::new());
    while start.elapsed() < TIME || nodes[0].children.is_empty() {
        let mut at = 0;
        while nodes[at].untried.is_empty() && !nodes[at].children.is_empty() {
            let log = 2.0 * nodes[at].visits.ln();
            let bound = |node: &Node<P>| node.points / node.visits + (log / node.visits).sqrt();
            let bounds = nodes[at].children.iter().map(|it| (bound(&nodes[it.1]), it.1));
            let next = bounds.max_by(|a, b| a.0.total_cmp(&b.0))?.1;
            path.push((std::mem::replace(&mut at, next), next));
        }
        if let Some(pick) = rng.choice(0..nodes[at].untried.len()) {
            let (mv, new) = (nodes[at].untried.swap_remove(pick), nodes.len());
            nodes.push(Node::new(nodes[at].position.after(mv.clone())));
            nodes[at].children.push((mv, new));
            path.push((std::mem::replace(&mut at, new), new));
        }
        let mut position = nodes[at].position.clone();
        let outcome = loop {
            if let Status::Over(outcome) = position.status() {
                break outcome;
            }
            moves.clear();
            moves.extend(position.moves());
            position = position.after(moves.swap_remove(rng.usize(..moves.len())));
        };
        nodes[0].visits += 1.0;
        for (parent, child) in path.drain(..) {
            nodes[child].points +=
                half_points(outcome, nodes[parent].position.status().mover()?) as f64 / 2.0;
            nodes[child].visits += 1.0;
        }
    }
    nodes[0].children.iter().max_by_key(|it| nodes[it.1].visits as u64).map(|it| it.0.clone())
}

/// Hex on 7 × 7. Cell (row, column) is bit `8 * row + column`, and the first player goes downwards.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Hex {
    stones: [u64; 2],
    winner: Option<Seat>,
}

const TOP: u64 = 0x7f;
const LEFT: u64 = 0x01_0101_0101_0101;

impl Hex {
    fn turn(&self) -> usize {
        (self.stones[0] | self.stones[1]).count_ones() as usize % 2
    }
}

impl Position for Hex {
    type Player = Seat;
    type Move = u8;

    fn status(&self) -> Status<Seat> {
        let mover = Status::ToMove([Seat::First, Seat::Second][self.turn()]);
        self.winner.map_or(mover, |winner| Status::Over(Outcome::Win(winner)))
    }

    fn moves(&self) -> impl Iterator<Item = u8> {
        let board = if self.winner.is_some() { 0 } else { TOP * LEFT };
        let mut empty = board & !(self.stones[0] | self.stones[1]);
        std::iter::from_fn(move || {
            let cell = (empty != 0).then(|| empty.trailing_zeros() as u8)?;
            empty &= empty - 1;
            Some(cell)
        })
    }

    fn after(&self, cell: u8) -> Self {
        let (mut stones, turn) = (self.stones, self.turn());
        stones[turn] |= 1 << cell;
        let (mut group, mut before) = (1_u64 << cell, 0);
        while group != before {
            before = group;
            group = [1, 7, 8].iter().fold(group, |all, step| all | group << step | group >> step);
            group &= stones[turn];
        }
        let sides = [[TOP, TOP << 48], [LEFT, LEFT << 6]][turn];
        let has_won = sides.iter().all(|side| group & side != 0);
        Self { stones, winner: self.status().mover().filter(|_| has_won) }
    }
}
