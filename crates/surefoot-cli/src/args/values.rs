//! The values of flags.

use std::fmt;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use surefoot::{Format, PuzzleKind, platforms, sheep};
use surefoot_present::messages::{Language, Messages, t};

use crate::exit::Failure;

/// What a flag takes, when it was given something else.
#[derive(Clone, Copy, Debug)]
pub enum Expected {
    Positive,
    Seed,
    Port,
    Seconds,
    Bytes,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Expected {}

pub fn positive(text: &str) -> Result<usize, Expected> {
    text.replace([',', '_'], "").parse().ok().filter(|&number| number > 0).ok_or(Expected::Positive)
}

pub fn seed(text: &str) -> Result<u64, Expected> {
    text.parse().map_err(|_| Expected::Seed)
}

pub fn port(text: &str) -> Result<u16, Expected> {
    text.parse().map_err(|_| Expected::Port)
}

pub fn seconds(text: &str) -> Result<Duration, Expected> {
    // A century is as good as no limit, and can be added to any clock.
    const LONGEST: f64 = 100.0 * 365.0 * 86_400.0;
    let seconds = text.strip_suffix('s').unwrap_or(text).parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    seconds.map(|seconds| Duration::from_secs_f64(seconds.min(LONGEST))).ok_or(Expected::Seconds)
}

/// A unit is required, since a bare `64` could be bytes or megabytes.
pub fn bytes(text: &str) -> Result<usize, Expected> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).ok_or(Expected::Bytes)?);
    let unit: u64 = match unit.to_ascii_lowercase().as_str() {
        "b" => 1,
        "k" | "kb" => 1_000,
        "m" | "mb" => 1_000_000,
        "g" | "gb" => 1_000_000_000,
        "t" | "tb" => 1_000_000_000_000,
        "kib" => 1 << 10,
        "mib" => 1 << 20,
        "gib" => 1 << 30,
        _ => return Err(Expected::Bytes),
    };
    let bytes = number.trim().parse::<f64>().ok().map(|number| (number * unit as f64) as usize);
    bytes.filter(|&bytes| bytes > 0).ok_or(Expected::Bytes)
}

pub fn puzzle() -> impl TypedValueParser<Value = PuzzleKind> {
    one_of([PuzzleKind::Platforms, PuzzleKind::Sheep].map(|kind| (kind.name(), kind)))
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    one_of(Language::ALL.map(|language| (language.code(), language)))
}

pub fn format() -> impl TypedValueParser<Value = Format> {
    one_of([
        ("json", Format::Json),
        ("table", Format::Table),
        ("python", Format::Python),
        ("javascript", Format::JavaScript),
        ("java", Format::Java),
        ("cpp", Format::Cpp),
    ])
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(|(name, _)| name))
        .map(move |given| choices.iter().find(|(name, _)| *name == given).unwrap_or(&choices[0]).1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum MethodName {
    Auto,
    Minimax,
    Parity,
    Frontier,
    Subsets,
}

impl MethodName {
    pub fn for_platforms(self, messages: &Messages) -> Result<platforms::Method, Failure> {
        match self {
            Self::Auto => Ok(platforms::Method::Auto),
            Self::Minimax => Ok(platforms::Method::Textbook(platforms::Textbook::Minimax)),
            Self::Parity => Ok(platforms::Method::Textbook(platforms::Textbook::Parity)),
            Self::Frontier | Self::Subsets => Err(Failure::new(
                t!(messages, "usage-method-is-for-sheep", method = self.to_string()),
                t!(messages, "usage-choose-from", choices = "auto, minimax, parity"),
            )),
        }
    }

    pub fn for_sheep(self, messages: &Messages) -> Result<sheep::Method, Failure> {
        match self {
            Self::Auto => Ok(sheep::Method::Auto),
            Self::Frontier => Ok(sheep::Method::Textbook(sheep::Textbook::Frontier)),
            Self::Subsets => Ok(sheep::Method::Textbook(sheep::Textbook::Subsets)),
            Self::Minimax | Self::Parity => Err(Failure::new(
                t!(messages, "usage-method-is-for-platforms", method = self.to_string()),
                t!(messages, "usage-choose-from", choices = "auto, frontier, subsets"),
            )),
        }
    }
}

impl fmt::Display for MethodName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_need_a_unit() {
        let read = ["64MB", "2gb", "1.5 G", "16MiB"].map(|text| bytes(text).unwrap());
        assert_eq!(read, [64_000_000, 2_000_000_000, 1_500_000_000, 16 << 20]);
        assert!(
            ["64", "MB", "-1MB", "0MB", "12 apples", "nanMB", ""].iter().all(|text| bytes(text).is_err())
        );
    }

    #[test]
    fn seconds_are_positive() {
        assert_eq!(seconds("0.5").unwrap(), Duration::from_millis(500));
        assert!(seconds("1e300").is_ok());
        assert!(["0", "-1", "nan", "ten"].iter().all(|text| seconds(text).is_err()));
    }
}
