//! What a check found.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// The findings for one generation. A finding that repeats is kept once.
#[derive(Debug, Default)]
pub struct Report {
    /// How many operations and exchanges were compared with the reference.
    pub checked: usize,
    /// What contradicts the reference. Any of these fails the run.
    pub failures: BTreeSet<String>,
    /// What the reference does not describe, each with the source that vouches for it.
    pub undescribed: BTreeMap<String, String>,
}

impl Report {
    pub fn fail(&mut self, failure: impl Into<String>) {
        self.failures.insert(failure.into());
    }

    pub fn except(&mut self, what: impl Into<String>, source: impl Into<String>) {
        self.undescribed.insert(what.into(), source.into());
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (undescribed, failures) = (self.undescribed.len(), self.failures.len());
        let checked = self.checked;
        writeln!(
            formatter,
            "{checked} checked, {undescribed} undescribed, {failures} failed"
        )?;
        for (what, source) in &self.undescribed {
            writeln!(formatter, "  undescribed: {what} ({source})")?;
        }
        for failure in &self.failures {
            writeln!(formatter, "  FAILED: {failure}")?;
        }
        Ok(())
    }
}
