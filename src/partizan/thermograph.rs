//! Mean and temperature, from how the stops move as each move is taxed more.
//!
//! A *wall* is what one player gets by moving first, for each tax from 0 on, as that player sees
//! it. So Red's is the negative of the usual right wall, and both only ever fall or stay level. The
//! temperature is the tax at which they meet, and from there on both stay at the mean.

use alloc::vec;
use alloc::vec::Vec;

use super::Number;
use super::error::ValueLimit;
use super::store::{Form, FormStore};
use crate::model::{ByColor, Color};

#[derive(Clone, Copy)]
pub(super) struct Mast {
    pub mean: Number,
    pub temperature: Number,
}

/// A straight piece of a wall, in the units of [`Number`].
#[derive(Clone, Copy)]
struct Piece {
    tax: i128,
    height: i128,
    /// By as much as the tax rises.
    falls: bool,
}

/// The pieces by their tax, the first at 0.
struct Wall(Vec<Piece>);

impl Wall {
    fn level(height: i128) -> Self {
        Self(vec![Piece { tax: 0, height, falls: false }])
    }

    /// The piece from this tax on.
    fn at(&self, tax: i128) -> Piece {
        let piece = self.0[self.0.partition_point(|piece| piece.tax <= tax) - 1];
        Piece { tax, height: piece.height - i128::from(piece.falls) * (tax - piece.tax), ..piece }
    }

    /// What the other player gets by paying the tax to move here.
    fn for_opponent(&self) -> Self {
        let turned =
            |&Piece { tax, height, falls }| Piece { tax, height: -height - tax, falls: !falls };
        Self(self.0.iter().map(turned).collect())
    }

    /// The stretches on which two walls are both straight, each with its length.
    fn stretches(&self, other: &Self) -> impl Iterator<Item = ([Piece; 2], i128)> {
        let mut corners: Vec<i128> = self.0.iter().chain(&other.0).map(|it| it.tax).collect();
        corners.sort_unstable();
        corners.dedup();
        (0..corners.len()).map(move |at| {
            let length = corners.get(at + 1).map_or(i128::MAX, |next| next - corners[at]);
            ([self.at(corners[at]), other.at(corners[at])], length)
        })
    }

    fn higher(self, other: Self) -> Self {
        let mut pieces = Vec::new();
        for (mut pair, length) in self.stretches(&other) {
            pair.sort_by_key(|piece| (piece.height, !piece.falls));
            let [lower, upper] = pair;
            pieces.push(upper);
            let gap = upper.height - lower.height;
            if upper.falls && !lower.falls && gap < length {
                pieces.push(Piece { tax: lower.tax + gap, ..lower });
            }
        }
        pieces.dedup_by_key(|piece| piece.falls);
        Self(pieces)
    }

    /// The least tax at which neither player gains by moving first.
    fn meeting(&self, other: &Self) -> Result<i128, ValueLimit> {
        for ([ours, theirs], length) in self.stretches(other) {
            let gap = ours.height + theirs.height;
            match i128::from(ours.falls) + i128::from(theirs.falls) {
                _ if gap == 0 => return Ok(ours.tax),
                speed if gap > length.saturating_mul(speed) => {}
                speed if gap % speed == 0 => return Ok(ours.tax + gap / speed),
                _ => break,
            }
        }
        Err(ValueLimit::PLACES)
    }

    fn level_from(&mut self, tax: i128) {
        let top = Piece { falls: false, ..self.at(tax) };
        self.0.retain(|piece| piece.tax < tax);
        self.0.push(top);
    }
}

/// The mast of the store's last form.
pub(super) fn mast(store: &FormStore) -> Result<Mast, ValueLimit> {
    if let Form::Atom(atom) = store.get(store.last()) {
        let temperature = atom.as_number().map_or_else(Number::default, Number::temperature);
        return Ok(Mast { mean: atom.number, temperature });
    }
    let (walls, tax) = walls(store)?;
    let mean = walls[Color::Blue].at(tax).height;
    Ok(Mast { mean: Number::from_units(mean)?, temperature: Number::from_units(tax)? })
}

/// The corners of the last form's walls, each as a value and a tax.
pub(super) fn corners(store: &FormStore) -> Result<ByColor<Vec<[Number; 2]>>, ValueLimit> {
    let (walls, _) = walls(store)?;
    let [blue, red] = [(Color::Blue, 1), (Color::Red, -1)].map(|(side, sign)| {
        let corner =
            |it: &Piece| Ok([Number::from_units(sign * it.height)?, Number::from_units(it.tax)?]);
        walls[side].0.iter().map(corner).collect::<Result<_, ValueLimit>>()
    });
    Ok(ByColor([blue?, red?]))
}

/// The walls of the store's last form, and the tax at which they meet.
fn walls(store: &FormStore) -> Result<(ByColor<Wall>, i128), ValueLimit> {
    let (mut walls, mut tax) = (Vec::<ByColor<Wall>>::with_capacity(store.len()), 0);
    for form in store.iter() {
        walls.push(match form {
            Form::Atom(atom) => {
                ByColor([1, -1].map(|sign| Wall::level(sign * atom.number.units())))
            }
            Form::Braces(options) => {
                let ByColor([mut blue, mut red]) = ByColor::new(|side| {
                    let replies =
                        options[side].iter().map(|it| &walls[it.index()][side.opponent()]);
                    replies
                        .map(Wall::for_opponent)
                        .reduce(Wall::higher)
                        .expect("a side has options")
                });
                tax = blue.meeting(&red)?;
                blue.level_from(tax);
                red.level_from(tax);
                ByColor([blue, red])
            }
        });
    }
    Ok((walls.swap_remove(store.last().index()), tax))
}
