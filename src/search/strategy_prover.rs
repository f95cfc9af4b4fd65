//! Writes a [`Strategy`] down, on the checker's own walk and with a solver's advice.

use alloc::vec::Vec;

use super::strategy::{Claim, Strategy, Tour};
use super::{Meter, Position, SearchError, allocated, capacity_bytes};
use crate::model::{Numbers, Outcome, Status};

/// A position of the owner's, in which a solver must name a move that keeps the claim.
pub(crate) struct Choice<'a, P: Position> {
    pub claim: Claim<P::Player>,
    pub position: &'a P,
    /// What each move leads to. There are at least two.
    pub options: &'a [P],
    tried: &'a mut usize,
}

impl<P: Position> Choice<'_, P> {
    /// The first option that `is_good`, in ascending order of `rank`. After a stop it goes on with
    /// the same one.
    pub fn first_good<Rank: Ord>(
        self,
        rank: impl Fn(&P) -> Rank,
        mut is_good: impl FnMut(&P) -> Result<bool, SearchError>,
    ) -> Result<usize, SearchError> {
        let mut order = Vec::from_iter(0..self.options.len());
        order.sort_by_cached_key(|&place| rank(&self.options[place]));
        while *self.tried + 1 < order.len() && !is_good(&self.options[order[*self.tried]])? {
            *self.tried += 1;
        }
        Ok(order[*self.tried])
    }
}

/// A proof in the making.
pub(crate) struct StrategyProver<P: Position> {
    start: P,
    tour: Tour<P>,
    numbers: Numbers,
    /// The mover's half of the proof of a draw, once that is complete.
    movers: Option<Numbers>,
    /// The position whose number comes next, and how many of its options have been ruled out.
    waiting: Option<(P, usize)>,
    /// What the positions seen own on the heap.
    owned: usize,
}

impl<P: Position> StrategyProver<P> {
    /// Proves the `outcome` of `start`. If the budget stops it, the work stays in `unfinished`.
    pub fn prove(
        unfinished: &mut Option<Self>,
        (start, outcome): (P, Outcome<P::Player>),
        meter: &mut Meter,
        advise: impl FnMut(Choice<'_, P>, &mut Meter) -> Result<usize, SearchError>,
    ) -> Result<Strategy, SearchError> {
        let Some(mover) = start.status().mover() else {
            return Ok(Strategy::Draw(Default::default()));
        };
        let mut prover = unfinished.take().filter(|it| it.start == start).unwrap_or_else(|| {
            let value = outcome.value_for(&mover);
            let claim = Claim { mover, is_movers: value >= 0, must_win: value != 0 };
            let (tour, numbers) = (Tour::new(claim), Numbers::default());
            Self { waiting: Some((start.clone(), 0)), start, tour, numbers, movers: None, owned: 0 }
        });
        let result = prover.run(meter, advise);
        *unfinished = result.as_ref().is_err_and(SearchError::is_pause).then_some(prover);
        result
    }

    fn run(
        &mut self,
        meter: &mut Meter,
        mut advise: impl FnMut(Choice<'_, P>, &mut Meter) -> Result<usize, SearchError>,
    ) -> Result<Strategy, SearchError> {
        let mut options = Vec::new();
        loop {
            if self.waiting.is_none() {
                let next = self.tour.advance().map_err(SearchError::unprovable)?;
                self.waiting = next.map(|position| (position, 0));
            }
            let (claim, bytes) = (self.tour.claim, self.bytes());
            let Some((position, tried)) = &mut self.waiting else {
                let numbers = core::mem::take(&mut self.numbers);
                match (self.movers.take(), claim.must_win, claim.is_movers) {
                    (Some(movers), ..) => return Ok(Strategy::Draw([movers, numbers])),
                    (_, true, true) => return Ok(Strategy::MoverWins(numbers)),
                    (_, true, false) => return Ok(Strategy::MoverLoses(numbers)),
                    _ => (self.movers, self.owned) = (Some(numbers), 0),
                }
                self.tour = Tour::new(Claim { is_movers: false, ..claim });
                self.waiting = Some((self.start.clone(), 0));
                continue;
            };
            options.clear();
            if position.status().mover().is_some_and(|player| claim.is_owner(player)) {
                options.extend(position.moves().map(|mv| position.after(mv)));
            }
            let is_proved = |option: &P| match option.status() {
                Status::Over(end) => claim.is_met_by(end),
                _ => self.tour.seen.get(option).is_some_and(|&closed| closed || !claim.must_win),
            };
            let number = meter.beside_proof(bytes, |meter| match options.len() {
                ..2 => Ok(0),
                _ => options.iter().position(is_proved).map_or_else(
                    || advise(Choice { claim, position, options: &options, tried }, meter),
                    Ok,
                ),
            })?;
            self.owned += 2 * allocated(position.heap_size());
            self.numbers.push(number);
            let (position, _) = self.waiting.take().expect("it has just been looked at");
            self.tour.follow(position, number).map_err(SearchError::unprovable)?;
            meter.spend_node()?;
        }
    }

    fn bytes(&self) -> usize {
        let seen = self.tour.seen.capacity() * (size_of::<(P, bool, u64)>() + 16);
        let numbers = self.numbers.bytes() + self.movers.as_ref().map_or(0, Numbers::bytes);
        seen + capacity_bytes(&self.tour.tasks) + numbers + self.owned
    }
}
