//! When to send a request again, and after how long.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use http::StatusCode;

use crate::{Error, ErrorKind, Reply};

/// Jitter makes each delay up to twice as long.
const FIRST_DELAY: Duration = Duration::from_millis(100);
const LONGEST_DELAY: Duration = Duration::from_secs(20);

/// A rate limit or an outage ends by itself. A fault may not, so it is reported within seconds.
const MOST_RETRIES_OF_A_FAULT: usize = 4;

/// In these, FME says in how many seconds each of its rate limits starts anew.
const RESET_HEADERS: [&str; 2] = [
    "x-ratelimit-reset-seconds-org",
    "x-ratelimit-reset-seconds-ip",
];
const LONGEST_RESET: Duration = Duration::from_secs(60);

/// The retries that one request has left.
pub(crate) struct Retries {
    left: u32,
    read_only: bool,
    turned_away: ExponentialBackoff,
    faulted: ExponentialBackoff,
}

impl Retries {
    pub fn new(max_retries: u32, read_only: bool) -> Self {
        let delays = ExponentialBuilder::new()
            .with_min_delay(FIRST_DELAY)
            .with_max_delay(LONGEST_DELAY)
            .with_jitter();
        Self {
            left: max_retries,
            read_only,
            turned_away: delays.without_max_times().build(),
            faulted: delays.with_max_times(MOST_RETRIES_OF_A_FAULT).build(),
        }
    }

    /// Starts the count again. The delays go on growing.
    pub fn allow(&mut self, max_retries: u32) {
        self.left = max_retries;
    }

    /// How long to wait before another attempt, or `None` if `outcome` is final.
    pub fn after(&mut self, outcome: &Result<Reply, Error>) -> Option<Duration> {
        let may_have_worked = match outcome {
            Ok(reply) if reply.status == StatusCode::TOO_MANY_REQUESTS => false,
            Ok(reply) if reply.is_fault() => true,
            Err(error) if error.kind == ErrorKind::Unavailable => false,
            Err(error) if error.kind == ErrorKind::Uncertain => true,
            _ => return None,
        };
        self.left = self.left.checked_sub(1)?;
        let is_outage = outcome.as_ref().is_ok_and(Reply::is_outage);
        match (may_have_worked, self.read_only) {
            (false, _) => {
                let reset = outcome.as_ref().map_or(Duration::ZERO, time_to_reset);
                self.turned_away.next().map(|delay| delay.max(reset))
            }
            (true, true) if is_outage => self.turned_away.next(),
            (true, true) => self.faulted.next(),
            (true, false) => None,
        }
    }
}

fn time_to_reset(reply: &Reply) -> Duration {
    let seconds = |name| reply.headers.get(name)?.to_str().ok()?.trim().parse().ok();
    let longest = RESET_HEADERS.into_iter().filter_map(seconds).max();
    Duration::from_secs(longest.unwrap_or(0)).min(LONGEST_RESET)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::DEFAULT_MAX_RETRIES;

    fn delays(kind: ErrorKind) -> Vec<Duration> {
        let mut retries = Retries::new(DEFAULT_MAX_RETRIES, true);
        std::iter::from_fn(|| retries.after(&Err(Error::new(kind, "")))).collect()
    }

    #[test]
    fn the_default_retries_start_short_and_outlast_a_minute() {
        let delays = delays(ErrorKind::Unavailable);
        assert_eq!(delays.len(), 10);
        assert!(delays[0] <= Duration::from_millis(201));
        assert!(delays.iter().sum::<Duration>() > Duration::from_secs(65));
    }

    #[test]
    fn the_delays_for_a_broken_server_add_up_to_seconds() {
        let total: Duration = delays(ErrorKind::Uncertain).iter().sum();
        assert!((1..=3).contains(&total.as_secs()), "{total:?}");
    }

    #[test]
    fn a_rate_limit_that_says_when_it_ends_is_waited_out() {
        let delay = |seconds: [&'static str; 2]| {
            let mut headers = http::HeaderMap::new();
            for (name, value) in RESET_HEADERS.into_iter().zip(seconds) {
                headers.insert(name, http::HeaderValue::from_static(value));
            }
            let reply = Reply {
                status: StatusCode::TOO_MANY_REQUESTS,
                headers,
                body: bytes::Bytes::new(),
                url: "http://127.0.0.1/fme".parse().unwrap(),
            };
            Retries::new(1, false).after(&Ok(reply)).unwrap()
        };
        assert_eq!(delay(["3", "7"]), Duration::from_secs(7));
        assert_eq!(delay(["86400", "0"]), LONGEST_RESET);
        assert!(delay(["soon", "-1"]) < Duration::from_secs(1));
    }

    #[test]
    fn two_requests_do_not_retry_in_step() {
        assert_ne!(
            delays(ErrorKind::Unavailable),
            delays(ErrorKind::Unavailable)
        );
    }
}
