//! A pair of values, one for Blue and one for Red.

use core::ops::{Index, IndexMut};

use super::Color;

/// Blue's comes first, as on the left of `{Blue's|Red's}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ByColor<T>(pub [T; 2]);

impl<T> ByColor<T> {
    #[inline]
    pub fn new(mut of: impl FnMut(Color) -> T) -> Self {
        Self([of(Color::Blue), of(Color::Red)])
    }
}

impl<T> ByColor<alloc::vec::Vec<T>> {
    #[inline]
    pub fn as_slices(&self) -> ByColor<&[T]> {
        ByColor::new(|side| &*self[side])
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Color) -> &T {
        &self.0[usize::from(side == Color::Red)]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline]
    fn index_mut(&mut self, side: Color) -> &mut T {
        &mut self.0[usize::from(side == Color::Red)]
    }
}
