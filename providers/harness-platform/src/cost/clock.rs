//! Days of the week, times of day and dates, as schedules take them.

use provider_core::{Codec, Error, Json, Result, Text, TextKind};
use serde_json::json;

use super::service::each;

pub(super) type Day = Text<DayRule>;
pub(super) type TimeOfDay = Text<TimeRule>;
pub(super) type DateTime = Text<DateTimeRule>;

pub(super) struct DayRule;
pub(super) struct TimeRule;
pub(super) struct DateTimeRule;

impl TextKind for DayRule {
    const ALLOWED: &[&str] = &["SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"];
}

impl TextKind for TimeRule {
    fn check(text: &str) -> Result<()> {
        let refusal = || Error::new("It must be a time from `00:00` to `24:00`, such as `13:15`.");
        hour_and_minute(text).map(drop).ok_or_else(refusal)
    }

    fn canonical(text: &str) -> String {
        hour_and_minute(text).map_or_else(|| text.to_owned(), show_time)
    }
}

impl TextKind for DateTimeRule {
    fn check(text: &str) -> Result<()> {
        let refusal = |_| Error::new("It must be a date and time such as `2030-01-31 18:00:00`.");
        let parsed = humantime::parse_rfc3339(&stamp(text));
        parsed.map(drop).map_err(refusal)
    }

    fn canonical(text: &str) -> String {
        stamp(text)
    }
}

/// Days as their numbers, from 0 for Sunday.
pub(super) const DAY_NUMBERS: Codec = Codec {
    encode: |days| {
        let chosen = days.as_array().map_or(&[][..], Vec::as_slice);
        let week = DayRule::ALLOWED.iter().enumerate();
        let chosen = week.filter(|(_, day)| chosen.iter().any(|chosen| chosen == **day));
        Ok(chosen.map(|(number, _)| number).collect())
    },
    decode: |numbers| {
        let name = |number: u64| DayRule::ALLOWED.get(usize::try_from(number).ok()?);
        Ok(each(numbers, |number| {
            Some((*name(number.as_u64()?)?).into())
        }))
    },
};

/// A time as `{"hour": 13, "min": 15}`.
pub(super) const HOUR_MIN: Codec = Codec {
    encode: |time| Ok(split_time(&time, "min")),
    decode: |parts| Ok(join_time(parts, "min")),
};

/// A time as `{"hour": 13, "minute": 15}`.
pub(super) const HOUR_MINUTE: Codec = Codec {
    encode: |time| Ok(split_time(&time, "minute")),
    decode: |parts| Ok(join_time(parts, "minute")),
};

/// A date and time as `2030-01-31T18:00:00Z`. The schedule's own time zone is sent beside it.
pub(super) const STAMP: Codec = Codec {
    encode: |written| Ok(written.as_str().map(stamp).into()),
    decode: |stored| {
        Ok(match stored.as_str().and_then(|stored| stored.get(..19)) {
            // The service's spelling of "none".
            Some("0001-01-01T00:00:00") => Json::Null,
            Some(local) => local.replace('T', " ").into(),
            None => stored.clone(),
        })
    },
};

fn stamp(text: &str) -> String {
    format!("{}Z", text.replacen(' ', "T", 1))
}

fn hour_and_minute(text: &str) -> Option<(u64, u64)> {
    let (hour, minute) = text.trim().split_once(':')?;
    let (hour, minute) = (hour.parse().ok()?, minute.parse().ok()?);
    (hour <= 24 && minute < 60).then_some((hour, minute))
}

fn show_time((hour, minute): (u64, u64)) -> String {
    format!("{hour:02}:{minute:02}")
}

fn split_time(time: &Json, minute_key: &str) -> Json {
    let parts = time.as_str().and_then(hour_and_minute);
    (parts.map(|(hour, minute)| json!({"hour": hour, minute_key: minute}))).into()
}

/// A part that is 0 may be left out.
fn join_time(parts: &Json, minute_key: &str) -> Json {
    let part = |key| parts.get(key).and_then(Json::as_u64).unwrap_or(0);
    match parts {
        Json::Object(_) => show_time((part("hour"), part(minute_key))).into(),
        other => other.clone(),
    }
}
