//! One line for each difference between two texts. It is short, and shows no secret.

use redact::REDACTED;

use crate::Structure;
use crate::yaml::{self, Change, Changed, Meaning, Moment, Printer, Reading};

/// The most characters that are shown of a value, and of a path.
const LONGEST_VALUE: usize = 60;
const LONGEST_PATH: usize = 200;

/// How many characters of a long value are shown before its first difference.
const LEAD: usize = 20;

/// The keys that hold a value which the entries beside them describe, as a variable's name does.
const VALUE_KEYS: [&str; 6] = [
    "value",
    "values",
    "default",
    "defaultValue",
    "data",
    "stringData",
];

pub(super) struct Line {
    pub text: String,
    pub likelihood: Likelihood,
}

/// Whether a person made a difference, or the server's printing of the text did.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likelihood {
    Edited,
    Either,
    Printed,
}

pub(super) fn between(structure: &Structure, is_reprinted: bool, texts: [&str; 2]) -> Vec<Line> {
    let printer = (structure.printer).filter(|it| is_reprinted || it.reading == Reading::Classes);
    let mut lines = Vec::new();
    if let [Some(mut before), Some(mut after)] = texts.map(structure.read) {
        if printer.is_some_and(|it| it.reading == Reading::Tree) {
            (before, after) = (before.resolved(), after.resolved());
        }
        for change in before.changes(&after) {
            let likelihood = likelihood(printer, &change);
            let texts = described(&change, false).into_iter();
            lines.extend(texts.map(|text| Line { text, likelihood }));
        }
    }
    let sequels = texts.map(|text| Some(yaml::read(text).ok()?.sequel()?.trim().to_owned()));
    // What cannot be read, or lies past the first document, cannot be searched for secrets.
    let rest = match sequels {
        _ if lines.is_empty() => Some(format!("line {}: changed", first_difference(texts).0)),
        [before, after] if before != after => Some("after the first document: changed".to_owned()),
        _ => None,
    };
    let likelihood = Likelihood::Edited;
    lines.extend(rest.map(|text| Line { text, likelihood }));
    lines
}

fn likelihood(printer: Option<Printer>, change: &Change<'_>) -> Likelihood {
    let may_make = |moment| printer.is_some_and(|printer| printer.may_make(change, moment));
    let is_empty_key = match change.what {
        Changed::Entry([None, Some(value)] | [Some(value), None]) => match value {
            Meaning::Map(entries) => entries.is_empty(),
            Meaning::List(items) => items.is_empty(),
            _ => false,
        },
        _ => false,
    };
    match (may_make(Moment::Later), may_make(Moment::JustWritten)) {
        (true, _) => Likelihood::Printed,
        (_, true) => Likelihood::Either,
        _ if is_empty_key => Likelihood::Either,
        _ => Likelihood::Edited,
    }
}

/// `is_embedded` for a change in YAML that is itself the value of a key.
fn described(change: &Change<'_>, is_embedded: bool) -> Vec<String> {
    let path = match redact::scrub_own(&change.path, "") {
        path if path.is_empty() => "the whole text".to_owned(),
        path => cut(&path, 0, LONGEST_PATH),
    };
    let key = change.within.last().map_or("", |(_, key)| key);
    let what = match change.what {
        Changed::Order([ref old, ref new]) if old == new => "reordered".to_owned(),
        Changed::Order([ref old, ref new]) => {
            let [old, new] = near_difference([old, new]);
            format!("order {old} -> {new}")
        }
        Changed::Entry(pair) | Changed::Element(pair) => match pair {
            [None, Some(new)] if is_collection(new) => "added".to_owned(),
            [Some(old), None] if is_collection(old) => "removed".to_owned(),
            _ if is_secret(change) => format!("changed {REDACTED}"),
            _ if !is_embedded && let Some(lines) = embedded(&path, key, pair) => return lines,
            _ => values(key, pair),
        },
    };
    vec![format!("{path}: {what}")]
}

/// The differences within a value such as a trigger's `inputYaml`.
fn embedded(path: &str, key: &str, pair: [Option<&Meaning>; 2]) -> Option<Vec<String>> {
    key.to_lowercase().strip_suffix("yaml")?;
    let [before, after] = pair.map(|value| (Structure::YAML.read)(value?.text()?));
    let (before, after) = (before?, after?);
    let changes = before.changes(&after).into_iter();
    let lines = changes.flat_map(|change| described(&change, true));
    let lines: Vec<_> = lines.map(|line| format!("{path}.{line}")).collect();
    (!lines.is_empty()).then_some(lines)
}

/// Whether a key on the way to the value, or an entry beside one, speaks of a secret.
fn is_secret(change: &Change<'_>) -> bool {
    let is_marked = |mapping: &Meaning| match mapping {
        Meaning::Map(entries) => (entries.iter())
            .any(|(key, value)| redact::marks_secret(&key.text, value.text().unwrap_or(""))),
        _ => false,
    };
    let last = change.within.last().map_or("", |(_, key)| key);
    let holds_value = |key: &str| VALUE_KEYS.contains(&key);
    !redact::is_pointer(last)
        && (change.within.iter()).any(|(mapping, key)| {
            redact::may_name_secret(key) || (holds_value(key) && is_marked(mapping))
        })
}

fn values(key: &str, pair: [Option<&Meaning>; 2]) -> String {
    let scrub = match redact::is_pointer(key) {
        true => redact::scrub,
        false => redact::scrub_value,
    };
    let texts = pair.map(|value| value.and_then(Meaning::text).unwrap_or_default());
    let [old, new] = texts.map(scrub);
    let ([was, is], has_lines) = (texts, texts.iter().any(|text| text.contains('\n')));
    if old == new && was != is {
        return format!("changed {REDACTED}");
    }
    let (number, lines) = first_difference([&old, &new]);
    let [old, new] = near_difference(if has_lines { lines } else { [&old, &new] });
    let [before, after] = pair;
    let [old, new] = [shown(before, old), shown(after, new)];
    match has_lines {
        true if old == new => format!("line {number}: changed"),
        true => format!("line {number}: {old} -> {new}"),
        false => format!("{old} -> {new}"),
    }
}

/// `value`, of which `text` is the part to show. It has quotes wherever they tell something.
fn shown(value: Option<&Meaning>, text: String) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "._-/+<>[]".contains(c);
    match value {
        None => "(none)".to_owned(),
        Some(Meaning::Null) => "null".to_owned(),
        Some(Meaning::List(_) | Meaning::Set(_)) => "[...]".to_owned(),
        Some(Meaning::Map(_)) => "{...}".to_owned(),
        Some(Meaning::Alias(..)) => format!("*{text}"),
        Some(Meaning::Tagged(tag, inner)) => format!("{tag} {}", shown(Some(inner), text)),
        Some(Meaning::Bare(_)) => text,
        Some(Meaning::Text(_)) if yaml::is_text(&text) && text.chars().all(is_plain) => text,
        Some(Meaning::Text(_)) => format!("{text:?}"),
    }
}

fn is_collection(value: &Meaning) -> bool {
    matches!(value, Meaning::List(_) | Meaning::Set(_) | Meaning::Map(_))
}

/// The number of the first line that differs, and that line of each text.
fn first_difference([old, new]: [&str; 2]) -> (usize, [&str; 2]) {
    let same = old.lines().zip(new.lines()).take_while(|(a, b)| a == b);
    let at = same.count();
    (
        at + 1,
        [old, new].map(|it| it.lines().nth(at).unwrap_or("")),
    )
}

/// Each text, or if one is long, the part of each around the first difference.
fn near_difference([old, new]: [&str; 2]) -> [String; 2] {
    let same = old.chars().zip(new.chars()).take_while(|(a, b)| a == b);
    let start = match [old, new]
        .iter()
        .any(|it| it.chars().count() > LONGEST_VALUE)
    {
        true => same.count().saturating_sub(LEAD),
        false => 0,
    };
    [old, new].map(|text| cut(text, start, LONGEST_VALUE))
}

fn cut(text: &str, start: usize, most: usize) -> String {
    let mut rest = text.chars().skip(start);
    let part: String = rest.by_ref().take(most).collect();
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!("{}{part}{}", dots(start > 0), dots(rest.next().is_some()))
}
