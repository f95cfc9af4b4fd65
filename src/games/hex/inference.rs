//! How one lemma of a [`Certificate`](super::Certificate) follows, and that as numbers.

use alloc::vec::Vec;

use crate::model::{CertificateError, NumberReader, Numbers, ensure};

/// Lemmas go by their places in the proof.
#[derive(Clone)]
pub(super) enum Inference {
    Path(Vec<usize>),
    Cut(Vec<usize>),
    Join([usize; 2]),
    /// Keys, each with a lemma.
    Answer(Vec<(usize, usize)>),
    /// A lemma, two vertices of which it needs only one, and the stones that this takes.
    Pair(usize, [usize; 2], Vec<usize>),
}

impl Inference {
    /// Reads one that names only these many earlier `lemmas` and `vertices`.
    pub fn read(
        numbers: &mut NumberReader<'_>,
        lemmas: usize,
        vertices: usize,
    ) -> Result<Self, CertificateError> {
        let lemma = |between: usize| {
            ensure!(between < lemmas, "a lemma rests on one that is not there");
            Ok(lemmas - 1 - between)
        };
        let vertex = |vertex: usize| {
            ensure!(vertex < vertices, "the graph has no vertex {vertex}");
            Ok(vertex)
        };
        let all = |list: Vec<usize>| list.into_iter().map(vertex).collect::<Result<_, _>>();
        Ok(match numbers.next()? {
            0 => Self::Path(all(numbers.list()?)?),
            1 => Self::Cut(all(numbers.list()?)?),
            2 => Self::Join([lemma(numbers.next()?)?, lemma(numbers.next()?)?]),
            3 => {
                let answer = |pair: &[usize]| Ok((vertex(pair[0])?, lemma(pair[1])?));
                Self::Answer(numbers.list()?.chunks_exact(2).map(answer).collect::<Result<_, _>>()?)
            }
            4 => {
                let (premise, pair) = (lemma(numbers.next()?)?, [numbers.next()?, numbers.next()?]);
                Self::Pair(premise, [vertex(pair[0])?, vertex(pair[1])?], all(numbers.list()?)?)
            }
            _ => return Err(CertificateError::new("a lemma is of no known kind")),
        })
    }

    /// `between` tells how many lemmas lie between an earlier one and this.
    pub fn write(&self, numbers: &mut Numbers, between: impl Fn(usize) -> usize) {
        let (head, list): (&[usize], _) = match self {
            Self::Path(path) => (&[0], Some(path.clone())),
            Self::Cut(cut) => (&[1], Some(cut.clone())),
            &Self::Join([one, other]) => (&[2, between(one), between(other)], None),
            Self::Answer(all) => {
                (&[3], Some(all.iter().flat_map(|it| [it.0, between(it.1)]).collect()))
            }
            Self::Pair(lemma, [u, v], added) => {
                (&[4, between(*lemma), *u, *v], Some(added.clone()))
            }
        };
        head.iter().for_each(|&number| numbers.push(number));
        list.into_iter().for_each(|list| numbers.push_list(list));
    }

    /// The lemmas that it rests on.
    pub fn premises(&self) -> Vec<usize> {
        match self {
            Self::Path(_) | Self::Cut(_) => Vec::new(),
            Self::Join(both) => both.into(),
            Self::Answer(answers) => answers.iter().map(|answer| answer.1).collect(),
            Self::Pair(lemma, ..) => [*lemma].into(),
        }
    }
}
