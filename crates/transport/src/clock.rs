//! The server's clock, as its replies show it.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use http::HeaderMap;
use http::header::DATE;

/// `Date` counts whole seconds, and a server may keep one for a second more.
const DATE_LAG: Duration = Duration::from_secs(2);

/// The same moment by our clock and by the server's, if they were seen to differ.
#[derive(Default)]
pub(crate) struct Clock(Mutex<Option<(SystemTime, SystemTime)>>);

impl Clock {
    /// Takes note of a reply that has just come for a request that left at `sent`.
    pub fn observe(&self, sent: SystemTime, headers: &HeaderMap) {
        let date = headers.get(DATE).and_then(|date| date.to_str().ok());
        let Some(date) = date.and_then(|date| httpdate::parse_http_date(date).ok()) else {
            return;
        };
        let now = SystemTime::now();
        // Clocks that agree as far as `Date` can tell are nearly always far closer than that.
        let agrees = date <= now && date.checked_add(DATE_LAG).is_some_and(|late| sent < late);
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = (!agrees).then_some((now, date));
    }

    /// What the server's clock showed when ours showed `local`, or up to a second less.
    pub fn server_time(&self, local: SystemTime) -> SystemTime {
        let seen = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let shifted = seen.and_then(|(ours, theirs)| {
            theirs.checked_sub(ours.duration_since(local).unwrap_or_default())
        });
        shifted.unwrap_or(local)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    fn after_a_reply_dated(date: SystemTime) -> Clock {
        let date = httpdate::fmt_http_date(date).parse().unwrap();
        let clock = Clock::default();
        clock.observe(SystemTime::now(), &HeaderMap::from_iter([(DATE, date)]));
        clock
    }

    #[test]
    fn a_clock_that_agrees_keeps_its_milliseconds() {
        let now = SystemTime::now();
        assert_eq!(after_a_reply_dated(now).server_time(now), now);
    }

    #[test]
    fn one_that_does_not_gives_way_to_the_servers() {
        let now = SystemTime::now();
        for theirs in [now + HOUR, now - HOUR] {
            let told = after_a_reply_dated(theirs).server_time(now);
            assert!(theirs.duration_since(told).unwrap() < HOUR / 60);
        }
    }
}
