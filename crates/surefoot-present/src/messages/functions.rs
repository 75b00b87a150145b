//! The functions that a catalogue may call.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

/// - `COUNT($n)` writes a number with commas.
/// - `JOSA($value, "이/가")` writes a value and the Korean particle that fits it.
pub fn add_to(bundle: &mut FluentBundle<FluentResource>) {
    let count = bundle.add_function("COUNT", |arguments, _| match arguments {
        [FluentValue::Number(number)] => grouped(number.value as u64).into(),
        _ => FluentValue::Error,
    });
    let josa = bundle.add_function("JOSA", |arguments, _| match arguments {
        [FluentValue::Number(number), FluentValue::String(forms)] => {
            with_particle(&number.as_string(), forms).into()
        }
        [FluentValue::String(text), FluentValue::String(forms)] => with_particle(text, forms).into(),
        _ => FluentValue::Error,
    });
    debug_assert!(count.and(josa).is_ok(), "each name is added once");
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

#[derive(PartialEq)]
enum LastSound {
    Vowel,
    /// ㄹ, after which 으로 is 로.
    Rieul,
    OtherConsonant,
}

/// `forms` gives the particle after a consonant, a slash, and the one after a vowel.
fn with_particle(text: &str, forms: &str) -> String {
    let (after_consonant, after_vowel) = forms.split_once('/').unwrap_or((forms, forms));
    let particle = match last_sound(text) {
        LastSound::Vowel => after_vowel,
        LastSound::Rieul if after_consonant.starts_with("으로") => after_vowel,
        _ => after_consonant,
    };
    format!("{text}{particle}")
}

/// How `text` ends when read aloud in Korean. Brackets and quotes are silent.
fn last_sound(text: &str) -> LastSound {
    const FINALS_PER_SYLLABLE: u32 = 28;
    const FINAL_RIEUL: u32 = 8;
    let spoken = text.trim_end_matches(|character: char| !character.is_alphanumeric());
    match spoken.chars().next_back().unwrap_or_default() {
        syllable @ '가'..='힣' => match (u32::from(syllable) - u32::from('가')) % FINALS_PER_SYLLABLE {
            0 => LastSound::Vowel,
            FINAL_RIEUL => LastSound::Rieul,
            _ => LastSound::OtherConsonant,
        },
        // 일, 칠, 팔, 엘, 알.
        '1' | '7' | '8' | 'l' | 'L' | 'R' => LastSound::Rieul,
        // 조 and 해 are the only powers of ten that end in a vowel.
        '0' if matches!(spoken.len() - spoken.trim_end_matches('0').len(), 12..=15 | 20..=23) => {
            LastSound::Vowel
        }
        // 영, 십, 백, 천 and 만; 삼, 육, 엠, 엔.
        '0' | '3' | '6' | 'm' | 'M' | 'n' | 'N' => LastSound::OtherConsonant,
        // 블록, 쉽, 랭.
        _ if ["oc", "ck", "eep", "ng"].iter().any(|end| spoken.ends_with(end)) => LastSound::OtherConsonant,
        _ => LastSound::Vowel,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn particles_fit_numbers_letters_and_hangul() {
        let subjects = ["0", "2", "3", "9", "10", "A", "B", "[1,2]", "[2,1]", "양", "늑대", "'aloc'"];
        assert_eq!(
            subjects.map(|text| with_particle(text, "이/가")).join(" "),
            "0이 2가 3이 9가 10이 A가 B가 [1,2]가 [2,1]이 양이 늑대가 'aloc'이"
        );
        let places = ["1", "2", "3", "7", "20", "줄"];
        assert_eq!(
            places.map(|text| with_particle(text, "으로/로")).join(" "),
            "1로 2로 3으로 7로 20으로 줄로"
        );
    }

    #[test]
    fn particles_fit_names_and_round_numbers_as_they_are_read() {
        let topics = |texts: &str| {
            texts.split(' ').map(|text| with_particle(text, "은/는")).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(
            topics("minimax parity frontier subsets board info edges bloc sheep"),
            "minimax는 parity는 frontier는 subsets는 board는 info는 edges는 bloc은 sheep은"
        );
        assert_eq!(
            topics("100000000000 1000000000000 10000000000000000 -2 1.50"),
            "100000000000은 1000000000000는 10000000000000000은 -2는 1.50은"
        );
    }

    #[test]
    fn large_numbers_get_commas() {
        assert_eq!([0, 999, 1000, 820_019_200].map(grouped), ["0", "999", "1,000", "820,019,200"]);
    }
}
