//! The types of scalars that have no quotes.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Number;

pub(super) struct Pattern(LazyLock<Option<Regex>>);

macro_rules! pattern {
    ($($alternative:literal),+ $(,)?) => {
        $crate::yaml::scalar::Pattern::new(|| {
            regex::Regex::new(&format!("^(?-u:{})$", [$($alternative),+].join("|"))).ok()
        })
    };
}
pub(super) use pattern;

impl Pattern {
    pub const fn new(compile: fn() -> Option<Regex>) -> Self {
        Self(LazyLock::new(compile))
    }

    /// Each pattern is for numbers, so most text needs none compiled.
    pub fn matches(&self, text: &str) -> bool {
        text.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first))
            && self.0.as_ref().is_some_and(|regex| regex.is_match(text))
    }
}

static INTEGER: Pattern = pattern!(
    r"[-+]?0b_*[01][01_]*",
    r"[-+]?0x_*[[:xdigit:]][[:xdigit:]_]*",
    r"[-+]?0_*[0-7][0-7_]*",
    r"[-+]?(0|[1-9][\d_]*)",
);

static FLOAT: Pattern = pattern!(
    r"[-+]?(\d[\d_]*\.[\d_]*|\.[\d_]+)([eE][-+]?\d+)?",
    r"[-+]?\d[\d_]*[eE][-+]?\d+",
);

/// Base 60, what JSON has no number for, and dates.
static OTHER: Pattern = pattern!(
    r"[-+]?[1-9][\d_]*(:[0-5]?\d)+",
    r"[-+]?\d[\d_]*(:[0-5]?\d)+\.[\d_]*",
    r"[-+]?\.(inf|Inf|INF|nan|NaN|NAN)",
    r"\d{4}-\d\d-\d\d",
    r"\d{4}-\d\d?-\d\d?[Tt \t]+\d\d?:\d\d:\d\d[-+.:\dZ \t]*",
);

pub fn is_null(text: &str) -> bool {
    ["", "~", "null", "Null", "NULL"].contains(&text)
}

pub fn boolean(text: &str) -> Option<bool> {
    let is_among = |words: &str| words.split(' ').any(|word| word == text);
    if is_among("yes Yes YES true True TRUE on On ON") {
        return Some(true);
    }
    is_among("no No NO false False FALSE off Off OFF").then_some(false)
}

/// `None` also for a number that is too large for JSON, which then stays as it was written.
pub fn number(text: &str) -> Option<Number> {
    if FLOAT.matches(text) {
        return Number::from_f64(text.replace('_', "").parse().ok()?);
    }
    if !INTEGER.matches(text) {
        return None;
    }
    let digits = text.replace(['_', '+', '-'], "");
    let size = match digits.split_at_checked(2) {
        Some(("0x", digits)) => i64::from_str_radix(digits, 16),
        Some(("0b", digits)) => i64::from_str_radix(digits, 2),
        _ if digits.starts_with('0') => i64::from_str_radix(&digits, 8),
        _ => digits.parse(),
    };
    let sign = if text.starts_with('-') { -1 } else { 1 };
    size.ok().map(|size| (sign * size).into())
}

/// Whether SnakeYAML gives it another type than text.
pub fn has_type(text: &str) -> bool {
    let is_numeric = [&INTEGER, &FLOAT, &OTHER].iter().any(|p| p.matches(text));
    is_numeric || is_null(text) || boolean(text).is_some() || text == "<<"
}
