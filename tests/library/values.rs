//! Conway's values against the definitions, on games that are plain trees.

use std::cmp::Ordering;

use fastrand::Rng;
use graph_games::Color::{self, Blue, Red};
use graph_games::impartial::Nimber;
use graph_games::partizan::Value;
use graph_games::search::{Budget, Minimax, Position};
use graph_games::{Outcome, Status};

use crate::support::for_seeds;

pub fn value(text: &str) -> Value {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Blue's options and Red's, with nothing simplified.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Tree([Vec<Tree>; 2]);

impl Tree {
    fn random(rng: &mut Rng, depth: u32) -> Self {
        let is_all_small = rng.u8(..3) == 0;
        Self::grow(rng, depth, usize::from(is_all_small))
    }

    fn grow(rng: &mut Rng, depth: u32, least: usize) -> Self {
        if depth == 0 || rng.u8(..6) == 0 {
            return Self::default();
        }
        Self([(); 2].map(|()| {
            (0..rng.usize(least..3)).map(|_| Self::grow(rng, depth - 1, least)).collect()
        }))
    }

    fn of(value: &Value) -> Self {
        Self([Blue, Red].map(|side| value.options(side).map(|option| Self::of(&option)).collect()))
    }

    fn value(&self) -> Value {
        Value::from_options(self.0[0].iter().map(Self::value), self.0[1].iter().map(Self::value))
            .unwrap()
    }

    fn negated(&self) -> Self {
        Self([1, 0].map(|side| self.0[side].iter().map(Self::negated).collect()))
    }
}

/// A sum of trees in play.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Sum<'a>(Vec<&'a Tree>, Color);

impl Position for Sum<'_> {
    type Player = Color;
    type Move = (usize, usize);

    fn status(&self) -> Status<Color> {
        let over = Status::Over(Outcome::Win(self.1.opponent()));
        self.moves().next().map_or(over, |_| Status::ToMove(self.1))
    }

    fn moves(&self) -> impl Iterator<Item = (usize, usize)> {
        let count = |at: usize| self.0[at].0[usize::from(self.1 == Red)].len();
        (0..self.0.len()).flat_map(move |at| (0..count(at)).map(move |option| (at, option)))
    }

    fn after(&self, (at, option): (usize, usize)) -> Self {
        let mut trees = self.0.clone();
        trees[at] = &trees[at].0[usize::from(self.1 == Red)][option];
        Self(trees, self.1.opponent())
    }
}

/// How the sum compares with 0, by playing it out.
fn sign(trees: &[&Tree]) -> Option<Ordering> {
    let winner = |first| {
        let solution = Minimax::new(Budget::default()).solve(&Sum(trees.to_vec(), first));
        solution.unwrap().outcome().winner().unwrap()
    };
    match [Blue, Red].map(winner) {
        [Blue, Blue] => Some(Ordering::Greater),
        [Red, Red] => Some(Ordering::Less),
        [Red, Blue] => Some(Ordering::Equal),
        [Blue, Red] => None,
    }
}

/// Numbers, ups and nimbers, and games of those.
pub fn random_value(rng: &mut Rng, depth: u32) -> Value {
    if depth == 0 || rng.u8(..5) == 0 {
        let number = ["0", "0", "0", "1", "-1", "1/2", "2", "-3/4", "-3", "5"][rng.usize(..10)];
        let ups = ["", "", "", "", "^", "v", "^2", "v3"][rng.usize(..8)];
        return value(&format!("{number}{ups}{}", ["", "", "*", "*", "*2", "*3"][rng.usize(..6)]));
    }
    let mut options =
        || (0..rng.usize(1..3)).map(|_| random_value(rng, depth - 1)).collect::<Vec<_>>();
    Value::from_options(options(), options()).unwrap()
}

#[test]
fn comparison_agrees_with_playing_out_the_difference() {
    for_seeds(1500, |rng| {
        let [one, other] = [(); 2].map(|()| Tree::random(rng, 4));
        assert_eq!(one.value().partial_cmp(&other.value()), sign(&[&one, &other.negated()]));
        assert_eq!(sign(&[&one, &Tree::of(&-one.value())]), Some(Ordering::Equal));

        let [one, other] = [(); 2].map(|()| random_value(rng, 2));
        assert_eq!(one.partial_cmp(&other), sign(&[&Tree::of(&one), &Tree::of(&other).negated()]));
        let wins = |first| one.winner(first) == first;
        let signs = [[false, false], [true, false], [false, true]].iter().zip([0, 1, -1]);
        let by_winners =
            signs.clone().find(|(wins_first, _)| **wins_first == [Blue, Red].map(wins));
        assert_eq!(by_winners.map(|(_, sign)| sign.cmp(&0)), sign(&[&Tree::of(&one)]));
    });
}

#[test]
fn a_sum_plays_like_its_terms_side_by_side() {
    for_seeds(400, |rng| {
        let [one, other] = [1, 2].map(|depth| random_value(rng, depth));
        let sum = Tree::of(&(&one + &other));
        assert_eq!(
            sign(&[&Tree::of(&one), &Tree::of(&other), &sum.negated()]),
            Some(Ordering::Equal)
        );
        assert_eq!(sum.value(), one + other);
    });
}

#[test]
fn values_form_an_ordered_group() {
    for_seeds(400, |rng| {
        let [a, b, c] = [3, 2, 2].map(|depth| random_value(rng, depth));
        assert_eq!(&a + &b, &b + &a);
        assert_eq!((&a + &b) + &c, &a + (&b + &c));
        assert_eq!((&a + Value::default(), &a - &a, -(-&a)), (a.clone(), 0.into(), a.clone()));
        assert_eq!((&a + &c).partial_cmp(&(&b + &c)), a.partial_cmp(&b));
        assert_eq!((-&b).partial_cmp(&-&a), a.partial_cmp(&b));
        assert!(!(a <= b && b <= c) || a <= c);

        let mut total: Value = [&a, &b].into_iter().sum();
        total += &c;
        total -= b;
        assert_eq!(total, a + c);
    });
}

#[test]
fn no_option_is_dominated_or_reversible() {
    for_seeds(500, |rng| {
        let game = random_value(rng, 4) + random_value(rng, 1);
        for game in [-&game, game] {
            let options: Vec<Value> = game.options(Blue).collect();
            for option in &options {
                assert_eq!(options.iter().filter(|&rival| option <= rival).count(), 1);
                assert!(!option.options(Red).any(|answer| answer <= game));
            }
        }
    });
}

#[test]
fn the_games_of_the_first_days_are_as_many_as_the_books_say() {
    let mut born = vec![Value::default()];
    for count in [4, 22] {
        let subset = |set: usize| (0..born.len()).filter(move |at| set >> at & 1 == 1);
        let some = |set| subset(set).map(|at| born[at].clone());
        let sets = || 0..1 << born.len();
        let games = sets().flat_map(|blue| sets().map(move |red| (blue, red)));
        let games = games.map(|(blue, red)| Value::from_options(some(blue), some(red)).unwrap());
        born = games.collect::<std::collections::HashSet<_>>().into_iter().collect();
        assert_eq!(born.len(), count);
    }

    // Only antichains matter on day 3.
    let mut antichains: Vec<Vec<Value>> = vec![vec![]];
    for game in &born {
        let fits = |chain: &&Vec<Value>| chain.iter().all(|it| it.partial_cmp(game).is_none());
        let with = |chain: &Vec<Value>| [chain, &[game.clone()][..]].concat();
        antichains.extend(antichains.iter().filter(fits).map(with).collect::<Vec<_>>());
    }
    let pairs = antichains.iter().flat_map(|blue| antichains.iter().map(move |red| (blue, red)));
    let games = pairs.map(|(blue, red)| Value::from_options(blue.clone(), red.clone()).unwrap());
    assert_eq!(games.collect::<std::collections::HashSet<_>>().len(), 1474);
}

/// Both stops once each move pays `tax`, by the definition. It trusts the options' temperatures.
fn taxed_stops(game: &Value, tax: f64) -> [f64; 2] {
    let stop = |side, sign: f64| {
        let gain = |option: Value| {
            let is_frozen = tax >= option.temperature().to_f64();
            let reply = usize::from(side == Blue);
            sign * if is_frozen { option.mean().to_f64() } else { taxed_stops(&option, tax)[reply] }
        };
        sign * (game.options(side).map(gain).fold(f64::MIN, f64::max) - tax)
    };
    [stop(Blue, 1.0), stop(Red, -1.0)]
}

#[test]
fn the_temperature_is_the_least_tax_at_which_the_stops_meet_at_the_mean() {
    for_seeds(1500, |rng| {
        let (game, other) = (random_value(rng, 4), random_value(rng, 1));
        let (mean, temperature) = (game.mean().to_f64(), game.temperature().to_f64());
        let stops = [Blue, Red].map(|first| game.stop(first).to_f64());
        if let Some(number) = game.as_number() {
            assert_eq!([mean, temperature], [number.to_f64(), -1.0 / number.denominator() as f64]);
            return assert_eq!(stops, [mean; 2]);
        }
        assert_eq!(taxed_stops(&game, 0.0), stops);
        assert_eq!(taxed_stops(&game, temperature), [mean; 2]);
        if temperature > 0.0 {
            let [blue, red] = taxed_stops(&game, temperature - 0.5_f64.powi(20));
            assert!(blue > red);
        }
        let sum = &game + &other;
        assert_eq!(sum.mean().to_f64(), mean + other.mean().to_f64());
        assert!(sum.temperature() <= game.temperature().max(other.temperature()));
    });
}

#[test]
fn the_largest_nimber_compares_like_any_that_is_remote() {
    let [huge, remote] = [u32::MAX, 64].map(|size| Value::from(Nimber::new(size)));
    for_seeds(60, |rng| {
        let [one, other] = [(); 2].map(|()| Tree::grow(rng, 4, 1).value());
        let game = one + other;
        assert_eq!(game.partial_cmp(&huge), game.partial_cmp(&remote));
    });
    assert_eq!(&huge + &remote, Nimber::new(u32::MAX - 64).into());
    assert!(huge.options(Red).take(2).eq(["0", "*"].map(value)));

    let heaps = || (0..300).map(|size| Value::from(Nimber::new(size)));
    assert_eq!(Value::from_options(heaps(), heaps()), Ok(value("*300")));
}

#[test]
fn arithmetic_past_a_limit_has_a_checked_form() {
    let (most, finest) = (value("18446744073709551615"), value("1/1152921504606846976"));
    assert_eq!(most.checked_add(&i64::MIN.into()), Some(i64::MAX.into()));
    assert_eq!(most.checked_add(&1.into()), None);
    assert_eq!((-&most).checked_sub(&value("{1|0}")), None);
    assert_eq!(value("^1000").checked_add(&value("^")), None);
    assert_eq!(value("*256").checked_add(&value("{1|0}")), None);
    assert_eq!(value("*255").checked_add(&value("{1|0}")), Some(value("{1*255|*255}")));
    assert!(Value::from_options([most.clone()], []).is_err());

    let error = Value::from_options([0.into()], [finest.clone()]).unwrap_err();
    assert_eq!(error.to_string(), "the value has more than 60 binary places in a fraction");
    let switch = Value::from_options([finest], [0.into()]).unwrap();
    assert_eq!((switch.checked_mean(), switch.checked_temperature()), (None, None));
    let widest = Value::from_options([most.clone()], [-&most]).unwrap();
    assert_eq!(widest.checked_temperature(), most.as_number());
    assert_eq!(widest.checked_mean(), Some(Default::default()));
}

#[test]
#[should_panic(expected = "more than 64 binary digits")]
fn an_operator_past_a_limit_panics_as_on_integers() {
    let _ = value("18446744073709551615") + Value::from(1);
}
