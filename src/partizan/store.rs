//! Canonical forms in flat lists, so that a shared option is kept once and no depth needs
//! recursion.
//!
//! A form's options come before it, and each side's are in ascending order.

use alloc::vec;
use alloc::vec::Vec;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::Number;
use super::atom::Atom;
use super::error::ValueLimit;
use crate::model::{ByColor, Color};

/// The place of a form in its store.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct FormId(pub u32);

impl FormId {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Form<'a> {
    Atom(Atom),
    /// Any other value, by its options. Each side has some, or it would be an integer.
    Braces(ByColor<&'a [FormId]>),
}

impl<'a> Form<'a> {
    #[inline]
    pub fn as_atom(self) -> Option<Atom> {
        if let Self::Atom(atom) = self { Some(atom) } else { None }
    }

    pub fn as_number(self) -> Option<Number> {
        self.as_atom()?.as_number()
    }

    /// Refuses a nimber that is too large to stand within braces.
    #[inline]
    pub fn check_star(self) -> Result<(), ValueLimit> {
        ValueLimit::STAR.check(self.as_atom().map_or(0, |atom| atom.star as usize))
    }

    /// What stands between the braces.
    #[inline]
    pub fn inner(self) -> ByColor<&'a [FormId]> {
        if let Self::Braces(options) = self { options } else { ByColor::default() }
    }

    pub fn all_inner(self) -> impl Iterator<Item = FormId> + use<'a> {
        self.inner().0.into_iter().flatten().copied()
    }

    /// The same with other names for the options, which are written to `scratch`.
    pub fn renamed<'b>(
        self,
        name: impl Fn(FormId) -> FormId,
        scratch: &'b mut ByColor<Vec<FormId>>,
    ) -> Form<'b> {
        for side in Color::BOTH {
            scratch[side].clear();
            scratch[side].extend(self.inner()[side].iter().map(|&option| name(option)));
            scratch[side].sort_unstable();
        }
        self.as_atom().map_or(Form::Braces(scratch.as_slices()), Form::Atom)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct StoredForm {
    stops: ByColor<Number>,
    body: Body,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Body {
    /// Its number is its stops.
    Atom { ups: i32, star: u32 },
    /// Where Blue's options start, where Red's start, and where they end.
    Braces([u32; 3]),
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct FormStore {
    entries: Vec<StoredForm>,
    options: Vec<FormId>,
}

impl FormStore {
    #[inline]
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The number of forms and options.
    pub fn size(&self) -> usize {
        self.entries.len() + self.options.len()
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries) + size_of_val(&*self.options)
    }

    pub fn last(&self) -> FormId {
        FormId(self.len() as u32 - 1)
    }

    pub fn iter(&self) -> impl Iterator<Item = Form<'_>> {
        (0..self.len() as u32).map(|id| self.get(FormId(id)))
    }

    #[inline]
    pub fn get(&self, id: FormId) -> Form<'_> {
        let entry = &self.entries[id.index()];
        match entry.body {
            Body::Atom { ups, star } => Form::Atom(Atom { number: entry.stops.0[0], ups, star }),
            Body::Braces(bounds) => {
                let [start, middle, end] = bounds.map(|bound| bound as usize);
                Form::Braces(ByColor([&self.options[start..middle], &self.options[middle..end]]))
            }
        }
    }

    /// For each first player, the number at which best play arrives.
    #[inline]
    pub fn stops(&self, id: FormId) -> ByColor<Number> {
        self.entries[id.index()].stops
    }

    /// The best stop that a side can reach with one of these options.
    #[inline]
    pub fn best_stop(&self, side: Color, options: &[FormId]) -> Option<Number> {
        let stops = options.iter().map(|&option| self.stops(option)[side.opponent()]);
        if side == Color::Blue { stops.max() } else { stops.min() }
    }

    pub fn push(&mut self, form: Form<'_>) -> FormId {
        let entry = match form {
            Form::Atom(Atom { number, ups, star }) => {
                StoredForm { stops: ByColor([number; 2]), body: Body::Atom { ups, star } }
            }
            Form::Braces(options @ ByColor([blue, red])) => {
                let stop = |side| self.best_stop(side, options[side]).unwrap_or_default();
                let (stops, start) = (ByColor::new(stop), self.options.len());
                self.options.extend(blue.iter().chain(red));
                let bounds = [start, start + blue.len(), self.options.len()];
                StoredForm { stops, body: Body::Braces(bounds.map(|bound| bound as u32)) }
            }
        };
        self.entries.push(entry);
        self.last()
    }

    /// The negative of each form, in its place.
    pub fn negated(&self) -> Self {
        let mut negated = Self::default();
        for form in self.iter() {
            negated.push(match form {
                Form::Atom(atom) => Form::Atom(atom.negated()),
                Form::Braces(ByColor([blue, red])) => Form::Braces(ByColor([red, blue])),
            });
        }
        negated
    }

    /// `root` and the forms below it, ordered by nesting and then by content. So equal values give
    /// equal stores, with the root last.
    pub fn extract(&self, root: FormId) -> Self {
        let mut names = HashMap::with_hasher(FixedState::default());
        let (mut extract, mut scratch) = (Self::default(), ByColor::default());
        for mut level in self.levels(root) {
            level.sort_by_cached_key(|&id| {
                let atom = self.get(id).renamed(|option| names[&option], &mut scratch).as_atom();
                (atom, scratch.clone())
            });
            for id in level {
                let name =
                    extract.push(self.get(id).renamed(|option| names[&option], &mut scratch));
                names.insert(id, name);
            }
        }
        extract
    }

    /// `root` and the forms below it, by how deep their braces nest.
    pub fn levels(&self, root: FormId) -> Vec<Vec<FormId>> {
        let mut nesting = HashMap::with_hasher(FixedState::default());
        let (mut reached, mut next) = (vec![root], 0);
        while let Some(&id) = reached.get(next) {
            reached.extend(self.get(id).all_inner().filter(|&it| nesting.insert(it, 0).is_none()));
            next += 1;
        }
        reached.sort_unstable();
        let mut levels: Vec<Vec<FormId>> = Vec::new();
        for id in reached {
            let level = self.get(id).all_inner().map(|it| nesting[&it] + 1).max().unwrap_or(0);
            nesting.insert(id, level);
            levels.resize(levels.len().max(level + 1), Vec::new());
            levels[level].push(id);
        }
        levels
    }
}
