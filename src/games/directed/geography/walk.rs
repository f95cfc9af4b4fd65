//! The real position of either geography, with every arc that the search may ignore.
//!
//! A win of the token game never returns to a vertex: each move goes to one of a lower rank. So its
//! verdict holds here too, as long as the token has not been on a vertex of a lower rank than its
//! own.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt::Debug;

use super::super::Verdict;
use super::links::{Link, Links, UsesUp};
use super::reduced::ReducedPosition;
use super::solver::{GeographySolver, Root};
use super::trail::Trail;
use crate::graph::Vertex;
use crate::model::{IllegalMove, Outcome, Seat, Status};
use crate::search::{Meter, Query, SearchError, SearchGame, Searchable, Strategy, StrategyProver};

/// Converts between the caller's moves and the links.
pub(crate) trait MoveNames: Clone {
    type Move: Copy + Eq + Debug;

    /// The link of a legal move, or why the move is illegal.
    fn link(walk: &Walk<Self>, mv: Self::Move) -> Result<Link, IllegalMove>;

    /// The moves along these links, which are ascending and have arcs, in ascending order.
    fn moves(
        walk: &Walk<Self>,
        links: impl Iterator<Item = Link>,
    ) -> impl Iterator<Item = Self::Move>;

    fn set_played(&mut self, _mv: Self::Move, _is_played: bool) {}
}

#[derive(Clone)]
pub(crate) struct Walk<N> {
    pub(super) links: Arc<Links>,
    pub(super) names: N,
    /// `None` where the first move may take any arc.
    pub(super) start: Option<Vertex>,
    /// Each link's unused arcs.
    counts: Vec<u32>,
    /// Each move, with the lowest rank of the vertices that the token has been on since the start.
    path: Vec<(Link, u32)>,
}

impl<N: MoveNames> Walk<N> {
    pub(super) fn game(links: Links, names: N, start: Option<Vertex>) -> SearchGame<Self> {
        let counts = start.map_or_else(|| links.counts.clone(), |start| counts_from(&links, start));
        let walk = Self { links: Arc::new(links), names, start, counts, path: Vec::new() };
        let solver = GeographySolver::new(ReducedPosition::new(walk.links.clone()));
        SearchGame::new(walk, solver)
    }

    pub(super) fn token(&self) -> Option<Vertex> {
        self.path.last().map(|&(link, _)| self.links.head(link)).or(self.start)
    }

    pub(super) fn has_arcs(&self, link: Link) -> bool {
        self.counts[link as usize] > 0
    }

    pub(super) fn has_visited(&self, vertex: Vertex) -> bool {
        self.start == Some(vertex) || self.path.iter().any(|it| self.links.head(it.0) == vertex)
    }

    pub(super) fn trail(&self) -> Trail {
        Trail::new(
            self.links.clone(),
            self.counts.clone(),
            self.token(),
            Seat::after(self.path.len()),
        )
    }

    pub(super) fn prove(&self, query: &mut Query<'_, Self>) -> Result<Strategy, SearchError> {
        let goal = (self.trail(), query.outcome()?);
        let (unfinished, solver, meter) = query.prove()?;
        let root = |trail: &Trail| {
            Some((self.links.all().map(|it| trail.arcs(it)).collect(), trail.token?))
        };
        StrategyProver::prove(unfinished, goal, meter, |choice, meter| {
            let by_rank = |trail: &Trail| self.wins_by_rank(trail.token?);
            if choice.position.is_untouched() && by_rank(choice.position) == Some(true) {
                let lost =
                    choice.options.iter().enumerate().filter(|(_, it)| by_rank(it) == Some(false));
                let nearest = lost.min_by_key(|(_, option)| option.token.map(|it| self.rank(it)));
                return nearest.map(|(place, _)| place).ok_or(SearchError::unprovable(()));
            }
            let Some(here) = root(choice.position) else {
                return choice.first_good(
                    |_| (),
                    |option| root(option).map_or(Ok(false), |it| Ok(!solver.wins(it, meter)?)),
                );
            };
            let winning = solver.solve(here, meter)?.winning_move;
            let mut moves = crate::search::Position::moves(choice.position);
            moves.position(|link| Some(link) == winning).ok_or(SearchError::unprovable(()))
        })
    }

    /// The links that the token can take, in ascending order.
    fn exits(&self) -> impl Iterator<Item = Link> {
        let links = self.token().map_or(self.links.all(), |at| self.links.out_of(at));
        links.filter(|&link| self.has_arcs(link))
    }

    fn move_along(&self, link: Link) -> Option<N::Move> {
        N::moves(self, [link].into_iter()).next()
    }

    fn outcome_if(&self, mover_wins: bool) -> Outcome<Seat> {
        Outcome::Win(Seat::after(self.path.len()).or_opponent(mover_wins))
    }

    fn rank(&self, vertex: Vertex) -> u32 {
        match self.links.verdicts[vertex as usize] {
            Verdict::Win(rank) | Verdict::Loss(rank) => rank,
            Verdict::Draw => u32::MAX,
        }
    }

    fn lowest_rank(&self) -> u32 {
        let at_start = || self.start.map_or(u32::MAX, |start| self.rank(start));
        self.path.last().map_or_else(at_start, |&(_, lowest)| lowest)
    }

    /// Whether the mover wins with the token on `vertex`, now or after a move, if the token game
    /// tells.
    fn wins_by_rank(&self, vertex: Vertex) -> Option<bool> {
        match self.links.verdicts[vertex as usize] {
            _ if self.rank(vertex) > self.lowest_rank() => None,
            Verdict::Win(_) => Some(true),
            Verdict::Loss(_) => Some(false),
            Verdict::Draw => None,
        }
    }

    fn root_after(&self, link: Link) -> Root {
        let mut counts = self.counts.clone();
        self.links.used_up_by(&link).iter().for_each(|&spent| counts[spent as usize] -= 1);
        (counts, self.links.head(link))
    }

    /// The moves that are left after a short line of moves.
    fn replies(&self, line: &[Link]) -> impl Iterator<Item = Link> {
        let links = &self.links;
        let next = line.last().into_iter().flat_map(|&last| links.out_of(links.head(last)));
        next.filter(move |&reply| {
            let uses =
                line.iter().filter(|link| links.used_up_by(link).binary_search(&reply).is_ok());
            self.counts[reply as usize] as usize > uses.count()
        })
    }

    fn is_safe(&self, link: Link) -> bool {
        self.replies(&[link]).all(|reply| self.replies(&[link, reply]).next().is_some())
    }

    /// A loser avoids a win in one, then a win that takes no search to see, and then leaves the
    /// most replies to choose from.
    fn hardest_to_answer(&self, query: &mut Query<'_, Self>) -> Result<Option<Link>, SearchError> {
        let mut best = None;
        for link in self.exits() {
            let merit = query.measure(|solver, _| {
                let needs_no_search = solver.needs_no_search(&self.root_after(link));
                Ok(2 * usize::from(self.is_safe(link)) + usize::from(!needs_no_search))
            })?;
            best = best.max(Some((merit, self.replies(&[link]).count(), Reverse(link))));
        }
        Ok(best.map(|(.., Reverse(link))| link))
    }
}

impl<N: MoveNames> Searchable for Walk<N> {
    type Player = Seat;
    type Move = N::Move;
    type Solver = GeographySolver;
    type Prover = StrategyProver<Trail>;

    fn status(&self) -> Status<Seat> {
        match self.exits().next() {
            Some(_) => Status::ToMove(Seat::after(self.path.len())),
            None => Status::Over(self.outcome_if(false)),
        }
    }

    fn moves(&self) -> impl Iterator<Item = N::Move> {
        N::moves(self, self.exits())
    }

    /// Those that take no search come first.
    fn moves_to_search(&self) -> impl Iterator<Item = N::Move> {
        let needs_no_search = |link: &Link| self.wins_by_rank(self.links.head(*link)).is_some();
        let links = self
            .exits()
            .filter(needs_no_search)
            .chain(self.exits().filter(move |it| !needs_no_search(it)));
        links.filter_map(|link| self.move_along(link))
    }

    fn is_forced(&self) -> bool {
        self.exits().nth(1).is_none()
    }

    fn move_id(&self, &mv: &N::Move) -> Result<usize, IllegalMove> {
        N::link(self, mv).map(|link| link as usize)
    }

    fn play(&mut self, &mv: &N::Move, _: &mut GeographySolver) {
        let link = N::link(self, mv).expect("the move is legal");
        self.links.used_up_by(&link).iter().for_each(|&spent| self.counts[spent as usize] -= 1);
        self.path.push((link, self.lowest_rank().min(self.rank(self.links.head(link)))));
        self.names.set_played(mv, true);
    }

    fn undo(&mut self, &mv: &N::Move, _: &mut GeographySolver) {
        let Some((link, _)) = self.path.pop() else { return };
        self.links.used_up_by(&link).iter().for_each(|&spent| self.counts[spent as usize] += 1);
        self.names.set_played(mv, false);
    }

    fn allows_win_in_one(&self, &mv: &N::Move) -> bool {
        N::link(self, mv).is_ok_and(|link| !self.is_safe(link))
    }

    fn outcome(&self, query: &mut Query<'_, Self>) -> Result<Outcome<Seat>, SearchError> {
        let wins = match self.token() {
            None => {
                query.first_to_achieve(self.moves_to_search(), self.outcome_if(true))?.is_some()
            }
            Some(token) => match (self.wins_by_rank(token), query.search()?) {
                (Some(wins), (_, meter)) => meter.spend_node().map(|()| wins)?,
                (None, (solver, meter)) => solver.wins((self.counts.clone(), token), meter)?,
            },
        };
        Ok(self.outcome_if(wins))
    }

    fn outcome_after(
        &self,
        &mv: &N::Move,
        _: Outcome<Seat>,
        solver: &mut GeographySolver,
        meter: &mut Meter,
    ) -> Result<Option<Outcome<Seat>>, SearchError> {
        let link = N::link(self, mv).expect("the move is legal");
        let opponent_wins = match self.wins_by_rank(self.links.head(link)) {
            Some(wins) => wins,
            None => solver.wins(self.root_after(link), meter)?,
        };
        Ok(Some(self.outcome_if(!opponent_wins)))
    }

    fn best_move(
        &self,
        win: Outcome<Seat>,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<N::Move>, SearchError> {
        let Some(token) = self.token() else {
            return query.first_to_achieve(self.exits().filter_map(|it| self.move_along(it)), win);
        };
        // A search scans the graph. That is the price of the first move, but too much for each.
        let wins_by_rank = |link: &Link| self.wins_by_rank(self.links.head(*link)) == Some(false);
        let plain =
            self.exits().filter(wins_by_rank).min_by_key(|&it| self.rank(self.links.head(it)));
        let link = match plain.filter(|_| !self.path.is_empty()) {
            None => {
                let (solver, meter) = query.search()?;
                solver.winning_move((self.counts.clone(), token), meter)?
            }
            plain => plain,
        };
        Ok(link.and_then(|link| self.move_along(link)))
    }

    fn strongest_move(
        &self,
        outcome: Outcome<Seat>,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<N::Move>, SearchError> {
        if outcome == self.outcome_if(false) {
            return Ok(self.hardest_to_answer(query)?.and_then(|link| self.move_along(link)));
        }
        match self.exits().find(|&link| self.replies(&[link]).next().is_none()) {
            Some(ends_game) => Ok(self.move_along(ends_game)),
            None => query.best_move(),
        }
    }
}

/// Each link's arcs once the token has been put on `start`.
pub(super) fn counts_from(links: &Links, start: Vertex) -> Vec<u32> {
    let mut counts = links.counts.clone();
    if links.uses_up == UsesUp::Vertex {
        links.entering(start).iter().for_each(|&link| counts[link as usize] = 0);
    }
    counts
}
