//! The times and the time zones of a freeze, as Harness's Java reads them.

use chrono::NaiveDateTime;
use chrono_tz::TZ_VARIANTS;
use provider_core::{Error, Result, TextKind};
use regex::Regex;

/// A time on the clock, such as `2030-11-29 06:00 AM`.
pub struct ClockTime;

impl ClockTime {
    pub fn read(text: &str) -> Option<NaiveDateTime> {
        // Harness needs the leading zeros.
        let is_padded = text.len() == "2030-11-29 06:00 AM".len();
        (NaiveDateTime::parse_from_str(text, "%Y-%m-%d %I:%M %p").ok()).filter(|_| is_padded)
    }
}

impl TextKind for ClockTime {
    fn check(text: &str) -> Result<()> {
        Self::read(text).map(drop).ok_or_else(|| {
            Error::new(format!("`{text}` is no date and time."))
                .with_hint("Write one such as `2030-11-29 06:00 AM`.")
        })
    }
}

pub struct Zone;

/// What Java takes beside the names of the IANA database: its old abbreviations, and an offset.
const JAVA_ZONES: &str = "^(ACT|AET|AGT|ART|AST|BET|BST|CAT|CNT|CST|CTT|EAT|ECT|IET|IST|JST|MIT|\
    NET|NST|PLT|PNT|PRT|PST|SST|VST|SystemV/.+|GMT[+-]([01]?[0-9]|2[0-3])(:?[0-5][0-9])?)$";

impl TextKind for Zone {
    fn check(text: &str) -> Result<()> {
        let mut names = TZ_VARIANTS.iter().map(|zone| zone.name());
        let hint = match names.find(|name| name.eq_ignore_ascii_case(text)) {
            Some(name) if name == text => return Ok(()),
            Some(name) => format!("Write `{name}`."),
            None if Regex::new(JAVA_ZONES)?.is_match(text) => return Ok(()),
            None => "Write a name of the IANA database, such as `America/New_York`.".to_owned(),
        };
        Err(Error::new(format!("`{text}` is no time zone.")).with_hint(hint))
    }
}
