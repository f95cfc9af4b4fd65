//! The numbers that a proof by search consists of, and their text.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::{CertificateError, ensure};

/// The digits of Base64 for URLs.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The content of a proof by search. Each kind of proof says what its numbers mean.
///
/// It prints, parses and serializes as a text with about one character for each number. A character
/// is a digit of Base64 for URLs. It holds five bits of a number, the lowest first, and is 32 or more
/// if another follows.
///
/// ```
/// use graph_games::Numbers;
///
/// let numbers = Numbers(vec![0, 31, 32]);
/// assert_eq!(numbers.to_string(), "AfgB");
/// assert_eq!("AfgB".parse(), Ok(numbers));
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Numbers(pub Vec<u32>);

impl Numbers {
    pub(crate) fn reader(&self) -> NumberReader<'_> {
        NumberReader(&self.0)
    }

    /// Adds a number that counts things in memory. A larger one would spoil the proof.
    pub(crate) fn push(&mut self, number: usize) {
        self.0.push(number.try_into().unwrap_or(u32::MAX));
    }

    /// Adds the length of a list, and then the list.
    pub(crate) fn push_list(&mut self, list: impl IntoIterator<Item = usize>) {
        let start = self.0.len();
        self.0.push(0);
        list.into_iter().for_each(|number| self.push(number));
        self.0[start] = (self.0.len() - start - 1) as u32;
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<u32>()
    }
}

/// The numbers that a checker has yet to read.
pub(crate) struct NumberReader<'a>(&'a [u32]);

impl NumberReader<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn next(&mut self) -> Result<usize, CertificateError> {
        let (&first, rest) = self.0.split_first().ok_or_else(ends_early)?;
        self.0 = rest;
        Ok(first as usize)
    }

    /// The length of a list, and then the list.
    pub fn list(&mut self) -> Result<Vec<usize>, CertificateError> {
        let length = self.next()?;
        let (list, rest) = self.0.split_at_checked(length).ok_or_else(ends_early)?;
        self.0 = rest;
        Ok(list.iter().map(|&number| number as usize).collect())
    }
}

fn ends_early() -> CertificateError {
    CertificateError::new("the proof ends too early")
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &(mut number) in &self.0 {
            while number >= 32 {
                f.write_char(DIGITS[32 + number as usize % 32].into())?;
                number /= 32;
            }
            f.write_char(DIGITS[number as usize].into())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Numbers(\"{self}\")")
    }
}

impl FromStr for Numbers {
    type Err = CertificateError;

    fn from_str(text: &str) -> Result<Self, CertificateError> {
        let (mut numbers, mut number, mut shift) = (Vec::new(), 0_u64, 0);
        for (at, byte) in text.bytes().enumerate() {
            let digit = DIGITS.iter().position(|&digit| digit == byte).unwrap_or(DIGITS.len());
            ensure!(digit < DIGITS.len(), "byte {at} of the proof is not a digit of Base64");
            (number, shift) = (number | (digit as u64 % 32) << shift, shift + 5);
            ensure!(number <= u32::MAX.into() && shift <= 35, "a number has more than 32 bits");
            if digit < 32 {
                numbers.push(number as u32);
                (number, shift) = (0, 0);
            }
        }
        if shift == 0 { Ok(Self(numbers)) } else { Err(ends_early()) }
    }
}

#[cfg(feature = "serde")]
mod stored {
    use alloc::string::String;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    impl Serialize for super::Numbers {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_str(self)
        }
    }

    impl<'de> Deserialize<'de> for super::Numbers {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
        }
    }
}
