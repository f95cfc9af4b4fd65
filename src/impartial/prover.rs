//! Writes a [`NimberProof`] down, with a solver's advice.
//!
//! To prove a goal about a part, it lists what that *needs* of the part's options. Each need comes
//! down to goals about the parts of one option, which are proved first.

use alloc::vec::Vec;
use core::ops::Range;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::proof::{ENTER, Fact, Facts, IS, IS_NOT, SAME, bit};
use super::{Impartial, Nimber, NimberProof};
use crate::graph::GraphKey;
use crate::model::Numbers;
use crate::search::{Meter, SearchError, allocated, capacity_bytes};

/// What the prover asks of a solver. A question that is stopped goes on when it is asked again.
pub(crate) trait Adviser {
    type Rules: Impartial;

    fn rules(&self) -> &Self::Rules;

    /// What the solver knows without a search.
    fn recall(&self, part: &Part<Self>) -> Fact;

    fn nimber(&mut self, part: &Part<Self>, meter: &mut Meter) -> Result<Nimber, SearchError>;

    fn is_worth(
        &mut self,
        parts: &[Part<Self>],
        guess: Nimber,
        meter: &mut Meter,
    ) -> Result<bool, SearchError>;

    /// The part's key, and the places of its vertices in the key's order, if the checker can test a
    /// map between parts.
    fn shape(&self, _part: &Part<Self>) -> Option<(GraphKey, Vec<u8>)> {
        None
    }
}

type Part<A> = <<A as Adviser>::Rules as Impartial>::Part;

#[derive(Clone, Copy)]
enum Need {
    /// Some option is worth this. The number counts those that the solver has ruled out.
    Reach(Nimber, usize),
    /// This option is not worth that.
    Avoid(usize, Nimber),
    /// The nimber of this part of this option, or only that it keeps the option from being that.
    Term { option: usize, place: usize, avoided: Option<Nimber> },
}

/// A part with a goal. The first frame has no part, and the sum as its one option.
struct ProofFrame<Part> {
    part: Option<Part>,
    shape: Option<(GraphKey, Vec<u8>)>,
    /// The step that ends the frame, once the needs are met.
    step: [usize; 2],
    /// The parts of all options in a row, and where those of each are.
    parts: Vec<Part>,
    options: Vec<Range<usize>>,
    needs: Vec<Need>,
}

impl<Part> ProofFrame<Part> {
    fn option(&self, option: usize) -> &[Part] {
        &self.parts[self.options[option].clone()]
    }

    fn need_nimber(&mut self, nimber: Nimber) {
        self.step = [IS, nimber.get() as usize];
        self.needs.clear();
        self.needs.extend((0..self.options.len()).rev().map(|option| Need::Avoid(option, nimber)));
        self.needs.extend((0..nimber.get()).map(|smaller| Need::Reach(Nimber::new(smaller), 0)));
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + capacity_bytes(&self.parts) + 64 * self.options.len()
    }
}

/// A proof in the making.
pub(crate) struct NimberProver<Part> {
    /// The sum, and whether it is enough to prove that it is not 0.
    goal: (Vec<Part>, bool),
    frames: Vec<ProofFrame<Part>>,
    facts: Facts<Part>,
    /// By its key, a part's place among the facts, and the order of its vertices.
    shapes: HashMap<GraphKey, (usize, Vec<u8>), FixedState>,
    numbers: Numbers,
    /// The frames, and what parts and keys own on the heap.
    owned: usize,
}

impl<P: Clone + Eq + core::hash::Hash> NimberProver<P> {
    /// Proves the nimber of a sum, or if it is `only_won` that this is not 0. If the budget stops it,
    /// the work stays in `unfinished`.
    pub fn prove<A: Adviser<Rules: Impartial<Part = P>>>(
        unfinished: &mut Option<Self>,
        (parts, only_won): (Vec<P>, bool),
        adviser: &mut A,
        meter: &mut Meter,
    ) -> Result<NimberProof, SearchError> {
        let is_same = |it: &Self| it.goal.0 == parts && it.goal.1 == only_won;
        let mut prover = unfinished.take().filter(is_same).unwrap_or_else(|| {
            let (options, needs) = (Vec::from_iter(core::iter::once(0..parts.len())), Vec::new());
            let mut root =
                ProofFrame { part: None, shape: None, step: [0; 2], parts, options, needs };
            let (facts, shapes, numbers) = (Facts::new(), HashMap::default(), Numbers::default());
            need_terms(&mut root, 0, only_won.then_some(Nimber::ZERO), &facts, adviser);
            let (goal, owned) = ((root.parts.clone(), only_won), root.bytes());
            Self { goal, frames: [root].into(), facts, shapes, numbers, owned }
        });
        let mut run = || {
            while !prover.frames.is_empty() {
                meter.beside_proof(prover.bytes(), |meter| prover.step(adviser, meter))?;
                meter.step()?;
            }
            Ok(NimberProof(core::mem::take(&mut prover.numbers)))
        };
        let result = run();
        *unfinished = result.as_ref().is_err_and(SearchError::is_pause).then_some(prover);
        result
    }

    /// Works on the top frame's last need. It changes nothing before the solver has answered.
    fn step<A: Adviser<Rules: Impartial<Part = P>>>(
        &mut self,
        adviser: &mut A,
        meter: &mut Meter,
    ) -> Result<(), SearchError> {
        let (Some(frame), facts) = (self.frames.last_mut(), &self.facts) else { return Ok(()) };
        match frame.needs.last().copied() {
            None => return self.close::<A::Rules>().and_then(|()| meter.spend_node()),
            Some(Need::Reach(nimber, tried)) => {
                reach(frame, (nimber, tried), facts, adviser, meter)?
            }
            Some(Need::Avoid(option, nimber)) => {
                frame.needs.pop();
                if !facts.of_sum(frame.option(option).iter().cloned()).rules_out(nimber) {
                    need_terms(frame, option, Some(nimber), facts, adviser);
                }
            }
            Some(Need::Term { option, place, avoided }) => {
                return self.open((option, place), avoided, adviser, meter);
            }
        }
        Ok(())
    }

    /// Starts a frame for a part of an option, unless enough is proved of it or of one like it.
    fn open<A: Adviser<Rules: Impartial<Part = P>>>(
        &mut self,
        (option, place): (usize, usize),
        avoided: Option<Nimber>,
        adviser: &mut A,
        meter: &mut Meter,
    ) -> Result<(), SearchError> {
        let parent = self.frames.last_mut().expect("the need is a frame's");
        let part = parent.option(option)[place].clone();
        let avoided = avoided.map(|nimber| {
            let others = parent.option(option).iter().enumerate().filter(|it| it.0 != place);
            nimber + others.filter_map(|(_, other)| self.facts.of(other).exact).sum()
        });
        let fact = self.facts.of(&part);
        if avoided.map_or(fact.exact.is_some(), |nimber| fact.rules_out(nimber)) {
            parent.needs.pop();
            return Ok(());
        }
        let is_new = !self.facts.places.contains_key(&part);
        let shape = is_new.then(|| adviser.shape(&part)).flatten();
        if let Some(((_, order), (earlier, images))) =
            shape.as_ref().and_then(|shape| Some((shape, self.shapes.get(&shape.0)?)))
        {
            let mut map = alloc::vec![0; order.len()];
            order.iter().zip(images).for_each(|(&from, &to)| map[usize::from(from)] = to.into());
            [ENTER, option, place, SAME, *earlier].into_iter().for_each(|it| self.numbers.push(it));
            self.numbers.push_list(map);
            self.owned += allocated(A::Rules::heap_size(&part));
            self.facts.places.insert(part, *earlier);
            return meter.spend_node();
        }
        // A part has moves to the nimbers below its own, and maybe to no other.
        let can_reach = |&guess: &Nimber| {
            bit(guess) != 0 && adviser.recall(&part).exact.is_none_or(|it| it > guess)
        };
        let goal = match avoided.filter(can_reach) {
            Some(guess) => Err(guess),
            None => Ok(adviser.nimber(&part, meter)?),
        };
        parent.needs.pop();
        [ENTER, option, place].into_iter().for_each(|number| self.numbers.push(number));
        let (rules, mut parts, mut options) = (adviser.rules(), Vec::new(), Vec::new());
        for mv in rules.moves(&part) {
            let first = parts.len();
            parts.extend(rules.after(&part, mv));
            options.push(first..parts.len());
        }
        let (part, needs) = (Some(part), Vec::new());
        let mut frame = ProofFrame { part, shape, step: [IS_NOT, 0], parts, options, needs };
        match goal {
            Ok(nimber) => frame.need_nimber(nimber),
            Err(guess) => frame.needs.push(Need::Reach(guess, 0)),
        }
        // A line that goes round in a circle is sooner or later twice as long as some turns of it.
        let half_way = self.frames.get(self.frames.len() / 2);
        if half_way.is_some_and(|earlier| earlier.part == frame.part) {
            return Err(SearchError::repetition(self.frames.len()));
        }
        self.owned += frame.bytes();
        self.frames.push(frame);
        Ok(())
    }

    /// Ends the top frame with its step.
    fn close<R: Impartial<Part = P>>(&mut self) -> Result<(), SearchError> {
        let Some(frame) = self.frames.pop() else { return Ok(()) };
        self.owned -= frame.bytes();
        let (Some(part), [step, number]) = (frame.part.clone(), frame.step) else { return Ok(()) };
        self.owned += 2 * allocated(R::heap_size(&part));
        if step == IS {
            self.facts.entry(part).exact = Some(Nimber::new(number as u32));
        } else {
            let reached = self.facts.of_sum(frame.option(number).iter().cloned()).nimber();
            self.facts.entry(part).ruled_out |= bit(reached.map_err(SearchError::unprovable)?);
        }
        frame.step.into_iter().for_each(|number| self.numbers.push(number));
        if let Some((key, order)) = frame.shape {
            self.owned += allocated(key.heap_size()) + allocated(order.capacity());
            self.shapes.insert(key, (self.facts.proved.len() - 1, order));
        }
        Ok(())
    }

    fn bytes(&self) -> usize {
        let places = self.facts.places.allocation_size() + self.shapes.allocation_size();
        places + capacity_bytes(&self.facts.proved) + self.numbers.bytes() + self.owned
    }
}

/// Finds the option that is cheapest to prove worth `nimber`.
fn reach<A: Adviser>(
    frame: &mut ProofFrame<Part<A>>,
    (nimber, mut tried): (Nimber, usize),
    facts: &Facts<Part<A>>,
    adviser: &mut A,
    meter: &mut Meter,
) -> Result<(), SearchError> {
    let options = || 0..frame.options.len();
    let cost = |option: usize, adviser: &A| -> usize {
        let open = frame.option(option).iter().filter(|part| facts.of(part).exact.is_none());
        open.map(|part| 1 + adviser.rules().size(part).pow(2)).sum()
    };
    let known = |option: usize, adviser: &A| {
        let fact = |part| Some(facts.of(part)).filter(|it| it.exact.is_some());
        let terms = frame.option(option).iter();
        Fact::of_sum(terms.map(|part| fact(part).unwrap_or_else(|| adviser.recall(part))))
    };
    let solved = options().filter(|&option| known(option, adviser).exact == Some(nimber));
    let mut found = solved.min_by_key(|&option| cost(option, adviser));
    if found.is_none() {
        let mut order = Vec::from_iter(options());
        order.sort_by_cached_key(|&option| cost(option, adviser));
        while let Some(&option) = order.get(tried).filter(|_| found.is_none()) {
            let is_open = !known(option, adviser).rules_out(nimber);
            match is_open.then(|| adviser.is_worth(frame.option(option), nimber, meter)) {
                Some(Err(stop)) => {
                    frame
                        .needs
                        .last_mut()
                        .into_iter()
                        .for_each(|it| *it = Need::Reach(nimber, tried));
                    return Err(stop);
                }
                answer => found = (answer == Some(Ok(true))).then_some(option),
            }
            tried += 1;
        }
    }
    frame.needs.pop();
    match (found, frame.step[0], frame.part.clone()) {
        (Some(option), step, _) => {
            frame.step[1] = if step == IS { frame.step[1] } else { option };
            need_terms(frame, option, None, facts, adviser);
        }
        (None, IS_NOT, Some(part)) => {
            let own = adviser.nimber(&part, meter);
            frame.needs.push(Need::Reach(nimber, tried));
            frame.need_nimber(own?);
        }
        _ => return Err(SearchError::unprovable(())),
    }
    Ok(())
}

/// Needs the nimber of each part of an option. If the option is only to avoid a nimber, less will do
/// for the largest.
fn need_terms<A: Adviser>(
    frame: &mut ProofFrame<Part<A>>,
    option: usize,
    avoided: Option<Nimber>,
    facts: &Facts<Part<A>>,
    adviser: &A,
) {
    let parts = &frame.parts[frame.options[option].clone()];
    let open = (0..parts.len()).filter(|&place| facts.of(&parts[place]).exact.is_none());
    let size =
        |&place: &usize| if parts.len() > 1 { adviser.rules().size(&parts[place]) } else { 0 };
    let largest = avoided.and_then(|_| open.clone().max_by_key(size));
    frame.needs.extend(largest.map(|place| Need::Term { option, place, avoided }));
    let others = open.rev().filter(|&place| Some(place) != largest);
    frame.needs.extend(others.map(|place| Need::Term { option, place, avoided: None }));
}
