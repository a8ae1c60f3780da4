//! The differences from the Go provider that we mean, one file per family.
//!
//! An entry that matches no difference fails the check too, so the lists cannot go stale.

mod access;
mod chaos;
mod connector;
mod cost;
mod delivery;
mod feature_flag;
mod first_gen;
mod gitops;
mod iacm;
mod notification;
mod pipeline;
mod secret;
mod settings;

use std::fmt;

use super::{Difference, Kind, names};

const FAMILIES: &[&[Intended]] = &[
    access::INTENDED,
    chaos::INTENDED,
    connector::INTENDED,
    cost::INTENDED,
    delivery::INTENDED,
    feature_flag::INTENDED,
    first_gen::INTENDED,
    gitops::INTENDED,
    notification::INTENDED,
    iacm::INTENDED,
    pipeline::INTENDED,
    secret::INTENDED,
    settings::INTENDED,
];

/// Written as `compat` prints the difference. A final `*` in `subject` or `path` matches any ending.
pub struct Intended {
    pub subject: &'static str,
    pub path: &'static str,
    pub kind: Kind,
    pub reason: &'static str,
}

/// The peer plans a change on the state of an example.
const fn swap(subject: &'static str, example: &'static str, reason: &'static str) -> Intended {
    Intended {
        subject,
        path: example,
        kind: Kind::Swap,
        reason,
    }
}

pub fn all() -> impl Iterator<Item = &'static Intended> {
    FAMILIES.iter().copied().flatten()
}

impl Intended {
    pub fn covers(&self, difference: &Difference) -> bool {
        self.kind == difference.kind
            && names::matches(self.subject, &difference.subject)
            && names::matches(self.path, &difference.path)
    }
}

impl fmt::Display for Intended {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {:?} {:?} ({})",
            self.subject, self.path, self.kind, self.reason
        )
    }
}
