//! The letters of a word, in any script.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// One spelling for all cases and encodings of a word. Going through the upper case also joins the
/// two Greek sigmas, and Hebrew's five final letters each stand just before their usual forms.
pub fn folded(word: &str) -> String {
    let lower = word.nfkc().flat_map(char::to_lowercase);
    let caseless = lower.flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc();
    let usual = |mark: char| char::from_u32(u32::from(mark) + u32::from("ךםןףץ".contains(mark)));
    caseless.filter_map(usual).collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The first and the last letter of a folded word. The last is none of the `skipped`, unless all
/// are.
pub fn ends(word: &str, skipped: &str) -> Option<[char; 2]> {
    let letters = word.chars().filter(|&mark| mark.is_alphabetic() && !is_combining_mark(mark));
    let (first, last) = (letters.clone().next()?, letters.clone().next_back()?);
    Some([first, letters.rev().find(|&letter| !skipped.contains(letter)).unwrap_or(last)])
}

/// What a language's own game does with a word that ends in this letter, where we just go on with
/// it.
pub fn custom_for(last: char) -> Option<&'static str> {
    Some(match last {
        'ь' | 'ъ' | 'ы' | 'й' => "which Russian rules pass over, as --skip-letters ьъый would",
        'ー' => "which Japanese rules pass over, as --skip-letters ー would, or read as a vowel",
        'ん' | 'ン' => {
            "which loses at once by Japanese rules, so leave such words out of the list"
        }
        _ if "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ".contains(last) => {
            "which Japanese rules read as the large kana, or join to the one before; we do neither"
        }
        _ if changes_at_the_start(last) => {
            "which may begin the next word in another form by Korean's initial-sound rule; here it may not"
        }
        _ => return None,
    })
}

/// Whether a Hangul syllable starts with ㄹ, or with ㄴ before ㅣ or a vowel that begins with y.
fn changes_at_the_start(syllable: char) -> bool {
    let mut sounds = syllable.nfd();
    match (sounds.next(), sounds.next()) {
        (Some('ᄅ'), Some(_)) => true,
        (Some('ᄂ'), Some(vowel)) => "ᅣᅤᅧᅨᅭᅲᅵ".contains(vowel),
        _ => false,
    }
}
