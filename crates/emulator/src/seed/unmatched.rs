//! An outcome that nothing meets is likely misspelt, and the run that it was to fail has passed.

use crate::Snapshot;

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Pipeline,
    Workflow,
    Connector,
}

/// An entry of `runs` or `connection_tests`.
#[derive(Clone)]
pub(crate) struct Awaited {
    pub(super) subject: Subject,
    pub(super) name: String,
    pub(super) warning: String,
}

impl Snapshot {
    pub(crate) fn unmatched_outcomes(&self) -> Vec<String> {
        let is_met = |Awaited { subject, name, .. }: &Awaited| match subject {
            Subject::Pipeline => {
                self.platform.started.contains(name) || self.first_gen.has_started(name)
            }
            Subject::Workflow => self.first_gen.has_started(name),
            Subject::Connector => self.platform.tested.contains(name),
        };
        let unmatched = self.outcomes.iter().filter(|entry| !is_met(entry));
        unmatched.map(|entry| entry.warning.clone()).collect()
    }
}
