//! Counts memory as the allocator sees it.

use alloc::vec::Vec;

/// What a typical allocator takes for a block of the given size.
#[inline]
pub(crate) fn allocated(bytes: usize) -> usize {
    if bytes == 0 { 0 } else { (bytes.saturating_add(8 + 15) & !15).max(32) }
}

/// The bytes of a list, with the room that it does not use yet.
#[inline]
pub(crate) fn capacity_bytes<T>(list: &Vec<T>) -> usize {
    list.capacity() * size_of::<T>()
}

/// Pushes an item. A full list grows by an eighth, since doubling could leave half of a budget
/// idle.
#[inline]
pub(crate) fn push_tight<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        grow(list);
    }
    list.push(item);
}

#[cold]
fn grow<T>(list: &mut Vec<T>) {
    list.reserve_exact(list.len() / 8 + (1024 / size_of::<T>().max(1)).max(1));
}
