use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::error::{Error, Result};

/// A rate limit over a sliding window. A refused call does not count.
#[derive(Clone, Default)]
pub(super) struct Limit(VecDeque<Instant>);

impl Limit {
    pub fn spend(&mut self, allowed: Option<u32>, window: Duration, now: Instant) -> Result<()> {
        let Some(allowed) = allowed else {
            return Ok(());
        };
        self.0.retain(|call| now.duration_since(*call) < window);
        if self.0.len() >= allowed as usize {
            return Err(Error::for_status(429, None));
        }
        self.0.push_back(now);
        Ok(())
    }
}
