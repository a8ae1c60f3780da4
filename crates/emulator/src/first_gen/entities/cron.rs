//! Quartz cron expressions, without the field for seconds.

use std::ops::RangeInclusive;

/// Minute, hour, day of the month, month, day of the week and year: their numbers and their words.
const FIELDS: [(RangeInclusive<u32>, &str); 6] = [
    (0..=59, ""),
    (0..=23, ""),
    (1..=31, "? L LW"),
    (1..=12, "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC"),
    (1..=7, "? L SUN MON TUE WED THU FRI SAT"),
    (1970..=2199, ""),
];

/// The expression in words, or None if it is not valid.
pub fn describe(expression: &str) -> Option<String> {
    let upper = expression.to_uppercase();
    let fields: Vec<_> = upper.split_whitespace().collect();
    let ([minute, hour, day, month, weekday] | [minute, hour, day, month, weekday, _]) =
        fields.as_slice()
    else {
        return None;
    };
    let valid = fields.iter().zip(&FIELDS).all(|(field, (numbers, words))| {
        field.split(',').all(|term| is_term(term, numbers, words))
    });
    // Quartz cannot take both kinds of day, so exactly one is `?`.
    (valid && (*day == "?") != (*weekday == "?")).then(|| {
        format!(
            "At minute {minute} of hour {hour}, on day {day} of month {month}, weekday {weekday}"
        )
    })
}

fn is_term(term: &str, numbers: &RangeInclusive<u32>, words: &str) -> bool {
    let (span, step) = term.split_once(['/', '#']).unwrap_or((term, "1"));
    let is_value = |value: &str| {
        let number = if words.contains('L') {
            value.trim_end_matches(['L', 'W'])
        } else {
            value
        };
        words.split_whitespace().any(|word| word == value)
            || number.parse().is_ok_and(|number| numbers.contains(&number))
    };
    step.parse::<u32>().is_ok() && (span == "*" || span.splitn(2, '-').all(is_value))
}
