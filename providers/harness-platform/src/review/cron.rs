//! Cron expressions that Harness's parser, cron-utils, refuses.
//!
//! That parser is lax in ways of its own, so a stricter one from a crate would refuse schedules that
//! Harness takes. Only plain numbers, names, ranges and steps are judged here.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Unix,
    Quartz,
}

struct Field {
    name: &'static str,
    range: RangeInclusive<u32>,
    words: &'static [&'static str],
}

const MONTHS: &[&str] = &[
    "JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC",
];
const DAYS: &[&str] = &["SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"];

impl Dialect {
    /// By the trigger's `type`.
    pub fn of(name: Option<&str>) -> Self {
        match name.is_some_and(|name| name.eq_ignore_ascii_case("QUARTZ")) {
            true => Self::Quartz,
            false => Self::Unix,
        }
    }

    fn fields(self) -> Vec<Field> {
        let field = |name, range, words| Field { name, range, words };
        let is_quartz = self == Self::Quartz;
        let usual = [
            field("minute", 0..=59, &[]),
            field("hour", 0..=23, &[]),
            field("day of the month", 1..=31, &[]),
            field("month", 1..=12, MONTHS),
            field("day of the week", u32::from(is_quartz)..=7, DAYS),
        ];
        let second = is_quartz.then(|| field("second", 0..=59, &[]));
        let year = is_quartz.then(|| field("year", 1970..=2099, &[]));
        second.into_iter().chain(usual).chain(year).collect()
    }
}

/// The error says why `expression` does not parse.
pub fn check(expression: &str, dialect: Dialect) -> Result<(), String> {
    // A bar joins several schedules, and Java has its own idea of blanks and digits.
    if expression.contains(|c: char| c == '|' || !c.is_ascii() || (c.is_control() && c != '\n')) {
        return Ok(());
    }
    let expression = expression.to_ascii_uppercase();
    let parts: Vec<_> = expression.split_whitespace().collect();
    let count = parts.len();
    match (dialect, parts.as_slice()) {
        (Dialect::Unix, [_, _, _, _, _]) => {}
        (Dialect::Unix, _) => {
            return Err(format!(
                "it needs 5 fields and has {count}. One with seconds needs `type: QUARTZ`"
            ));
        }
        (Dialect::Quartz, [_, _, _, day, _, weekday] | [_, _, _, day, _, weekday, _]) => {
            if [day, weekday].iter().all(|it| **it == "?") || !expression.contains('?') {
                return Err(
                    "just one of the day of the month and the day of the week must be `?`".into(),
                );
            }
        }
        (Dialect::Quartz, _) => return Err(format!("it needs 6 or 7 fields and has {count}")),
    }
    for (field, part) in dialect.fields().iter().zip(parts) {
        let mut items = part.split(',');
        if let Some(why) = items.find_map(|item| field.fault(item, dialect)) {
            return Err(format!("the {} {why}", field.name));
        }
    }
    Ok(())
}

impl Field {
    /// What is wrong with one item of a list, such as `1-5/2`.
    fn fault(&self, item: &str, dialect: Dialect) -> Option<String> {
        let (span, step) = item
            .split_once('/')
            .map_or((item, None), |(a, b)| (a, Some(b)));
        let (first, last) = (self.range.start(), self.range.end());
        if let Some(step) = step.and_then(|step| step.parse::<u32>().ok())
            && (step == 0 || step > *last)
        {
            return Some(format!("cannot have a step of {step}"));
        }
        let bounds: Vec<_> = span.split('-').collect();
        if bounds.len() > 2 || bounds.contains(&"") || item.matches('/').count() > 1 {
            return None;
        }
        let is_word = |text: &str| text.chars().all(|c| c.is_ascii_alphabetic());
        // Quartz gives `L` and `W` meanings of their own.
        let is_special = |text: &str| dialect == Dialect::Quartz && text.contains(['L', 'W']);
        if is_special(span) && !self.words.iter().any(|word| span.contains(word)) {
            return None;
        }
        bounds.into_iter().find_map(|bound| match bound.parse() {
            Ok(number) if self.range.contains(&number) => None,
            Ok(_) => Some(format!("must be from {first} to {last}, not {bound}")),
            Err(_) if item == "?" && dialect == Dialect::Unix => {
                Some("can be `?` only with `type: QUARTZ`".to_owned())
            }
            Err(_) if is_word(bound) && !is_special(bound) && !self.words.contains(&bound) => {
                Some(format!("cannot be `{bound}`"))
            }
            Err(_) => None,
        })
    }
}
