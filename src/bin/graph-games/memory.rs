//! Turns what would be an abort for lack of memory into a message.

/// Less than this is not worth a look, since a census has millions of small graphs.
const LITTLE: usize = 1 << 20;

/// Whether `count` things can have `bytes_each`. Their memory is reserved once beforehand, without
/// touching it.
pub fn check(count: usize, bytes_each: usize, things: &str) -> Result<(), String> {
    let (bytes, mut probe) = (count.saturating_mul(bytes_each), Vec::<u8>::new());
    let fits = bytes < LITTLE || std::hint::black_box(&mut probe).try_reserve(bytes).is_ok();
    fits.then_some(()).ok_or_else(|| format!("there is not enough memory for {count} {things}"))
}
