//! The value of a partizan game.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::adder::Adder;
use super::atom::Atom;
use super::error::{ValueError, ValueLimit};
use super::forms::FormTable;
use super::store::{Form, FormId, FormStore};
use super::{Number, print, thermograph};
use crate::model::{ByColor, Color};

/// A short game in canonical form: all that matters about a position, in any sum.
///
/// Two values are equal exactly if they can stand in for each other. `+`, `-` and `<` are the
/// theory's, so some values are neither less, equal nor greater. A value owns its whole form, and a
/// clone shares it.
///
/// ```
/// use graph_games::Color;
/// use graph_games::partizan::Value;
///
/// // Whoever moves first gains: Blue two spare moves, or Red half of one.
/// let switch: Value = "{2|-1/2}".parse()?;
/// assert_eq!([Color::Blue, Color::Red].map(|first| switch.winner(first)), [Color::Blue, Color::Red]);
/// assert_eq!(switch.partial_cmp(&Value::from(0)), None);
/// assert_eq!(switch.stop(Color::Red).to_string(), "-1/2");
/// assert_eq!(switch.temperature().to_string(), "5/4");
///
/// // With two of them, each player takes one.
/// assert_eq!((&switch + &switch).to_string(), "3/2");
/// assert!(&switch + &switch > Value::from(1));
/// # Ok::<(), graph_games::partizan::ValueError>(())
/// ```
///
/// # Notation
///
/// It prints, parses and serializes as this text.
///
/// | Text | Is |
/// |---|---|
/// | `3`, `-3/4` | a number; the denominator is a power of two |
/// | `*`, `*2` | a nimber |
/// | `^`, `v`, `^3` | up, down, and three ups |
/// | `1*`, `v*`, `1/2^2*3` | the sum of those, in that order |
/// | `{1, {3\|0}\|-1}` | Blue's options, and then Red's; a side may be empty |
///
/// The parser also takes what books and other programs write:
///
/// | Text | Is |
/// |---|---|
/// | `↑`, `↓`, `∗`, `−` | `^`, `v`, `*`, `-` |
/// | `^^`, `↑↑`, `⇑`, and the same downwards | `^2` |
/// | `{3\|\|2\|1}` | `{3\|{2\|1}}`, since fewer bars bind tighter |
/// | `G + H`, `G - H`, `-G`, `(G)` | sums and negatives; but the sign in `-1^` is the number's alone |
/// | `±G`, `+-G` | `{G\|-G}`, which is added to what stands before it, as in `2±1` |
/// | `±(A, B)`, `±{A, B}` | `{A, B\|-A, -B}` |
/// | `Tiny(G)`, `Miny(G)` | `{0\|{0\|-G}}` and its negative |
/// | `^<n>`, `^[n]`, and the same downwards | up to the nth power, and the sum of the first n powers |
/// | `3Tiny(1)`, `1^[2]*` | the sum of a number, one of those names and a nimber |
///
/// # Limits
///
/// | What | Limit |
/// |---|---|
/// | a number | less than 2⁶⁴ either way, with a denominator of at most 2⁶⁰ |
/// | ups or downs in one term, or their power | 1,000 |
/// | a nimber | `*255` in any value or sum that needs braces, and else any [`Nimber`](crate::impartial::Nimber) |
/// | text | 2²⁴ bytes, braces 1,000 deep, and 1,000 options on one side |
/// | a text with sums, powers or names | 2²² steps to work it out, and a value whose own text is within the limits |
///
/// Past them the operators, `mean` and `temperature` panic, as integers do. Each has a checked
/// form.
///
/// # Complexity
///
/// The *size* of a value is the number of options in its form, with a shared one counted once.
/// Equality and negation take about the size, and comparison the product of the two sizes. A sum
/// makes some comparisons for each pair of positions, and can be far larger than its terms. The
/// text spells shared options out each time, so it can be exponentially longer than the size.
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias = "CanonicalForm", alias = "surreal")]
pub struct Value(pub(super) Arc<FormStore>);

impl Value {
    /// The value of a position in which Blue can move to each of `blue`, and Red to each of `red`.
    ///
    /// ```
    /// use graph_games::Color;
    /// use graph_games::partizan::Value;
    ///
    /// let half = Value::from_options([Value::from(-3), Value::from(0)], [Value::from(1)])?;
    /// assert_eq!(half.to_string(), "1/2");
    /// assert!(half.options(Color::Blue).eq([Value::from(0)]));
    /// # Ok::<(), graph_games::partizan::ValueError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// It is past the [limits](Self#limits).
    pub fn from_options(
        blue: impl IntoIterator<Item = Self>,
        red: impl IntoIterator<Item = Self>,
    ) -> Result<Self, ValueError> {
        let mut forms = FormTable::new();
        let blue: Vec<_> = blue.into_iter().map(|option| forms.import(&option.0)).collect();
        let red = red.into_iter().map(|option| forms.import(&option.0)).collect();
        let game = forms.canonical(&mut ByColor([blue, red]))?;
        Ok(Self::of(forms.store.extract(game)))
    }

    /// The values that `mover` can move to in the canonical form. None is dominated or reversible.
    pub fn options(&self, mover: Color) -> impl Iterator<Item = Self> + '_ {
        (0..=u32::MAX).map_while(move |index| match self.form() {
            Form::Braces(options) => {
                options[mover].get(index as usize).map(|&option| Self::of(self.0.extract(option)))
            }
            Form::Atom(atom) => match atom.as_number() {
                Some(number) => number.option(mover).filter(|_| index == 0).map(Self::from),
                None => atom.option(mover, index).map(Self::of_atom),
            },
        })
    }

    /// Who wins with perfect play, if `first` moves first.
    pub fn winner(&self, first: Color) -> Color {
        let second = first.opponent();
        second.or_opponent(self.is_as_good_for(second, &Self::default()))
    }

    /// The number, if the value is one.
    pub fn as_number(&self) -> Option<Number> {
        self.form().as_number()
    }

    /// The first number that best play reaches, if `first` moves first. Blue's is the left stop,
    /// and is never less than Red's.
    #[doc(alias = "left_stop", alias = "right_stop")]
    pub fn stop(&self, first: Color) -> Number {
        self.0.stops(self.0.last())[first]
    }

    /// What each copy is worth in a sum of very many.
    ///
    /// # Panics
    ///
    /// It or the temperature is past the [limits](Self#limits), or that of a position within is.
    pub fn mean(&self) -> Number {
        expect(thermograph::mast(&self.0)).mean
    }

    /// How urgent a move is: the tax on moving at which the players stop wanting to.
    ///
    /// It is 0 for a value that differs from a number by an infinitesimal, such as `1*`. For a
    /// number it is -1 over the denominator.
    ///
    /// # Panics
    ///
    /// As for [`mean`](Self::mean).
    pub fn temperature(&self) -> Number {
        expect(thermograph::mast(&self.0)).temperature
    }

    /// The [`mean`](Self::mean), or `None` past the [limits](Self#limits).
    pub fn checked_mean(&self) -> Option<Number> {
        thermograph::mast(&self.0).ok().map(|mast| mast.mean)
    }

    /// The [`temperature`](Self::temperature), or `None` past the [limits](Self#limits).
    pub fn checked_temperature(&self) -> Option<Number> {
        thermograph::mast(&self.0).ok().map(|mast| mast.temperature)
    }

    /// The sum, or `None` past the [limits](Self#limits).
    pub fn checked_add(&self, other: &Self) -> Option<Self> {
        self.plus(other).ok()
    }

    /// The difference, or `None` past the [limits](Self#limits).
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        self.checked_add(&-other)
    }

    /// The text, which parses back to this value.
    ///
    /// # Errors
    ///
    /// The text would be past its [limits](Self#limits). Serializing then fails too, while
    /// `Display` writes all of it.
    pub fn try_to_string(&self) -> Result<String, ValueError> {
        Ok(print::within_limits(&self.0)?)
    }

    /// The corners of each player's wall of the thermograph from the bottom up, as a value and a
    /// tax. The last of each is the foot of the mast.
    pub(crate) fn walls(&self) -> Result<ByColor<Vec<[Number; 2]>>, ValueError> {
        Ok(thermograph::corners(&self.0)?)
    }

    /// `store` must be an [extract](FormStore::extract).
    pub(super) fn of(store: FormStore) -> Self {
        Self(Arc::new(store))
    }

    pub(super) fn of_atom(atom: Atom) -> Self {
        let mut store = FormStore::default();
        store.push(Form::Atom(atom));
        Self::of(store)
    }

    fn form(&self) -> Form<'_> {
        self.0.get(self.0.last())
    }

    /// A new table with both values in it.
    pub(super) fn beside(&self, other: &Self) -> (FormTable, [FormId; 2]) {
        let mut forms = FormTable::new();
        let pair = [self, other].map(|value| forms.import(&value.0));
        (forms, pair)
    }

    /// Whether it is at least as good for `side` as `other`.
    pub(crate) fn is_as_good_for(&self, side: Color, other: &Self) -> bool {
        let (mut forms, [ours, theirs]) = self.beside(other);
        forms.prefers(side, ours, theirs)
    }

    pub(super) fn plus(&self, other: &Self) -> Result<Self, ValueLimit> {
        let (mut forms, pair) = self.beside(other);
        let sum = Adder::sum(&mut forms, pair)?;
        Ok(Self::of(forms.store.extract(sum)))
    }
}

#[track_caller]
pub(super) fn expect<T>(result: Result<T, ValueLimit>) -> T {
    match result {
        Ok(result) => result,
        Err(limit) => panic!("{}", ValueError::from(limit)),
    }
}
