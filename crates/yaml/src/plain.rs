//! What a scalar with no quotes may be taken for.

use serde_json::Number;

pub fn is_null(text: &str) -> bool {
    matches!(text, "" | "~" | "null" | "Null" | "NULL")
}

/// Whether YAML 1.1 and 1.2 both read `text` as text, so that quotes would change nothing.
pub fn is_text(text: &str) -> bool {
    let is_symbol = matches!(text, "y" | "Y" | "n" | "N" | "<<" | "=");
    !(is_symbol || is_null(text) || boolean(text).is_some() || is_number(text) || is_time(text))
}

pub fn boolean(text: &str) -> Option<bool> {
    match text {
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Some(true),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => Some(false),
        _ => None,
    }
}

/// The value under YAML 1.1, if JSON can hold it. Jackson leaves base 60, as in `1:30`, as text.
pub fn number(text: &str) -> Option<Number> {
    if !is_number(text) {
        return None;
    }
    let text = text.replace('_', "");
    let (radix, digits) = match unsigned(&text) {
        whole if let Some(based) = in_other_base(whole) => based,
        whole if whole.contains(['.', 'e', 'E']) => return Number::from_f64(text.parse().ok()?),
        whole if whole.starts_with('0') => (8, whole),
        whole => (10, whole),
    };
    let size = i128::from_str_radix(digits, radix).ok()?;
    Number::from_i128(if text.starts_with('-') { -size } else { size })
}

fn is_number(text: &str) -> bool {
    let text = unsigned(text);
    if let Some((radix, digits)) = in_other_base(text) {
        return !digits.is_empty() && is_digits(digits, radix);
    }
    if matches!(text, ".inf" | ".Inf" | ".INF" | ".nan" | ".NaN" | ".NAN") {
        return true;
    }
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let mut places = whole.split(':');
    let first = places.next().unwrap_or_default();
    let has_digits = first.starts_with(|c: char| c.is_ascii_digit())
        || (whole.is_empty() && !fraction.is_empty());
    has_digits
        && is_digits(first, 10)
        && is_digits(fraction, 10)
        && is_decimal(unsigned(exponent))
        && places.all(|place| is_decimal(place) && matches!(place.as_bytes(), [_] | [..=b'5', _]))
}

/// A date, or a date and what looks like a time.
fn is_time(text: &str) -> bool {
    let (date, time) = text.split_once(['T', 't', ' ', '\t']).unwrap_or((text, ""));
    let is_part = |part: Option<&str>, most| part.is_some_and(|p| is_decimal(p) && p.len() <= most);
    let mut parts = date.split('-');
    let is_clock = |c: char| c.is_ascii_digit() || ":.+-Z \t".contains(c);
    date.find('-') == Some(4)
        && [4, 2, 2].iter().all(|most| is_part(parts.next(), *most))
        && parts.next().is_none()
        && (date == text || (time.matches(':').count() >= 2 && time.chars().all(is_clock)))
}

fn in_other_base(text: &str) -> Option<(u32, &str)> {
    let bases = [(16, "0x"), (8, "0o"), (2, "0b")];
    (bases.into_iter()).find_map(|(radix, prefix)| Some((radix, text.strip_prefix(prefix)?)))
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn is_digits(text: &str, radix: u32) -> bool {
    text.chars().all(|c| c == '_' || c.is_digit(radix))
}

fn is_decimal(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
