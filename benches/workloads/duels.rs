//! `Opponent::choose_within` against textbook players and against its own lower levels, on rules as a
//! user would write them.

use std::time::{Duration, Instant};

use fastrand::Rng;
use graph_games::hex::Board;
use graph_games::search::{Budget, MinimaxGame, Position};
use graph_games::{Color, CombinatorialGame, Opponent, Outcome, Seat, Status};

use super::Work;
use super::breakthrough::{Breakthrough, deepening};
use super::domineering::example::Domineering;
use super::graphs::seeded;

#[expect(dead_code, reason = "the example's main")]
#[path = "../../examples/connect_four.rs"]
mod example;

const TIME: Duration = Duration::from_millis(20);

/// The answer is our share of the points in this many games, in percent. Each opening of four
/// random plies is played from both sides, or the better seat would decide every game. The rival is
/// `uct`, `alpha-beta`, or for a number the level below that one.
pub fn work(rival: &str, family: &str, games: usize) -> Work {
    fn duels<P: Position<Player = Seat> + 'static>(
        start: P,
        rival: &str,
        games: usize,
        rng: Rng,
    ) -> Work {
        let textbook = |game: &mut MinimaxGame<P>, _: &mut Rng| deepening(game.position(), TIME);
        let start = MinimaxGame::new(start);
        match rival {
            "uct" => series(
                start,
                Opponent::TOP_LEVEL,
                |game, rng| uct(game.position(), rng),
                games,
                rng,
            ),
            "alpha-beta" => series(start, Opponent::TOP_LEVEL, textbook, games, rng),
            level => ladder(start, level, games, rng),
        }
    }
    let connect_four = example::ConnectFour::default();
    match (seeded(family), rival) {
        (("connect-four", rng), "uct") => duels(Blind(connect_four), rival, games, rng),
        (("connect-four", rng), _) => duels(connect_four, rival, games, rng),
        (("breakthrough", rng), _) => duels(Breakthrough::START, rival, games, rng),
        (("domineering", rng), _) => duels(Domineering::new(8, 7, Seat::First), rival, games, rng),
        (("hex", rng), "uct") => duels(Hex::default(), rival, games, rng),
        (("hex", rng), level) => {
            ladder(Board::new(9, 9).unwrap().game(Color::Red), level, games, rng)
        }
        _ => panic!("there is no game {family}"),
    }
}

fn choose<G: CombinatorialGame>(level: u8, game: &mut G, rng: &mut Rng) -> Option<G::Move> {
    Opponent::new(level).seed(rng.u64(..)).choose_within(game, Budget::default().time(TIME))
}

fn ladder<G: CombinatorialGame + Clone + 'static>(
    start: G,
    level: &str,
    games: usize,
    rng: Rng,
) -> Work {
    let level: u8 = level.parse().unwrap();
    series(start, level, move |game, rng| choose(level - 1, game, rng), games, rng)
}

/// Each side has a game of its own, so that neither gains from the other's search.
fn series<G: CombinatorialGame + Clone + 'static>(
    start: G,
    level: u8,
    rival: impl Fn(&mut G, &mut Rng) -> Option<G::Move> + 'static,
    games: usize,
    mut rng: Rng,
) -> Work {
    Box::new(move |_| {
        let (mut opening, mut points) = (start.clone(), 0);
        for we_start in [true, false].into_iter().cycle().take(games) {
            if we_start {
                opening = start.clone();
                (0..4).for_each(|_| {
                    opening
                        .play(rng.choice(Vec::from_iter(opening.legal_moves())).unwrap())
                        .unwrap()
                });
            }
            let (mut ours, mut theirs) = (opening.clone(), opening.clone());
            let is_ours = |player| (opening.status() == Status::ToMove(player)) == we_start;
            while let Status::ToMove(mover) = ours.status() {
                let chosen = if is_ours(mover) {
                    choose(level, &mut ours, &mut rng)
                } else {
                    rival(&mut theirs, &mut rng)
                };
                ours.play(chosen.clone().unwrap())
                    .and_then(|()| theirs.play(chosen.unwrap()))
                    .unwrap();
            }
            points += ours.outcome().winner().map_or(1, |winner| 2 * usize::from(is_ours(winner)));
        }
        50 * points / games
    })
}

/// The same rules without their estimate.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Blind<P>(P);

impl<P: Position> Position for Blind<P> {
    type Player = P::Player;
    type Move = P::Move;

    fn status(&self) -> Status<P::Player> {
        self.0.status()
    }

    fn moves(&self) -> impl Iterator<Item = P::Move> {
        self.0.moves()
    }

    fn after(&self, mv: P::Move) -> Self {
        Self(self.0.after(mv))
    }
}

fn half_points(outcome: Outcome<Seat>, player: Seat) -> usize {
    outcome.winner().map_or(1, |winner| 2 * usize::from(winner == player))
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
