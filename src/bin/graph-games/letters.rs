//! Which word may follow which, in any script and by each country's rules.

use caseless::Caseless;
use clap::ValueEnum;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Rules {
    /// The next word starts with the last letter, whatever that is
    Plain,
    /// ь, ъ, ы and й are passed over at the end of a word
    Russian,
    /// ー is passed over, small kana count as large and katakana as hiragana, and a word that ends in ん loses
    Japanese,
    /// The next word may also start with the form that the initial-sound rule gives
    Korean,
    /// I is the capital of ı, and İ that of i
    Turkish,
}

/// What matters of a word.
#[derive(Clone, Copy)]
pub struct Ends {
    pub first: char,
    pub last: char,
    /// Another letter with which the next word may start. It is often the same.
    pub other_last: char,
    /// Whether whoever says it loses at once.
    pub loses: bool,
}

impl Rules {
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }

    /// Whether the letter shows that a list may be in this language.
    pub fn is_suggested_by(self, letter: char) -> bool {
        match self {
            Self::Plain => false,
            Self::Russian => ('а'..='я').contains(&letter) || ('А'..='Я').contains(&letter),
            Self::Japanese => ('ぁ'..='ー').contains(&letter) || ('ｦ'..='ﾝ').contains(&letter),
            Self::Korean => ('가'..='힣').contains(&letter) || ('ᄀ'..='ᄒ').contains(&letter),
            Self::Turkish => "ıİğĞ".contains(letter),
        }
    }

    /// One spelling for all cases and encodings of a word. Hebrew's five final letters each stand
    /// just before their usual forms.
    pub fn folded(self, word: &str) -> String {
        let dotted = word.nfkc().map(|mark| match (self, mark) {
            (Self::Turkish, 'I') => 'ı',
            (Self::Turkish, 'İ') => 'i',
            (Self::Japanese, 'ァ'..='ヶ') => shifted(mark, 'ぁ' as i32 - 'ァ' as i32),
            _ => mark,
        });
        let usual = |mark| shifted(mark, "ךםןףץ".contains(mark).into());
        let folded: String = dotted.default_case_fold().nfc().map(usual).collect();
        folded.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The ends of a folded word, if it has a letter. Its last is none of the `skipped`, unless all
    /// are.
    pub fn ends(self, word: &str, skipped: &str) -> Option<Ends> {
        let passed_over = match self {
            Self::Russian => "ьъый",
            Self::Japanese => "ー",
            _ => "",
        };
        let letters = word.chars().filter(|&mark| mark.is_alphabetic() && !is_combining_mark(mark));
        let counts = |&letter: &char| !skipped.contains(letter) && !passed_over.contains(letter);
        let last = letters.clone().rev().find(counts).or(letters.clone().next_back())?;
        let [first, last] = [letters.clone().next()?, last]
            .map(|it| if self == Self::Japanese { large(it) } else { it });
        let other_last = if self == Self::Korean { initial_form(last) } else { last };
        Some(Ends { first, last, other_last, loses: self == Self::Japanese && last == 'ん' })
    }
}

fn shifted(mark: char, by: i32) -> char {
    char::from_u32(u32::from(mark).saturating_add_signed(by)).unwrap_or(mark)
}

/// The large form of a small hiragana.
fn large(kana: char) -> char {
    let mut pairs = "ぁぃぅぇぉっゃゅょゎゕゖ".chars().zip("あいうえおつやゆよわかけ".chars());
    pairs.find(|&(small, _)| small == kana).map_or(kana, |(_, large)| large)
}

/// A Hangul syllable by the initial-sound rule: ㄹ and ㄴ fall silent before ㅣ or a vowel that begins
/// with y, and any other ㄹ becomes ㄴ.
fn initial_form(syllable: char) -> char {
    let mut sounds: Vec<char> = syllable.nfd().collect();
    match &mut sounds[..] {
        [initial @ ('ᄅ' | 'ᄂ'), vowel, ..] if "ᅣᅤᅧᅨᅭᅲᅵ".contains(*vowel) => {
            *initial = 'ᄋ'
        }
        [initial @ 'ᄅ', _, ..] => *initial = 'ᄂ',
        _ => {}
    }
    sounds.into_iter().nfc().next().unwrap_or(syllable)
}
