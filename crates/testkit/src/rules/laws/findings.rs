//! What the loops find, and the exemptions that excuse some of it.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

/// A law that a type can be exempt from, at one argument. See `docs/architecture.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Law {
    /// An update leaves the server as a fresh create would.
    Sent,
    /// A change of a managed value shows, and the next apply undoes it.
    Drift,
    /// What the configuration does not manage is no change, and survives an update.
    Unmanaged,
    /// An undeclared property survives an update. The path is that of the remote object that has it.
    Undeclared,
    /// The plan at apply fits the first plan.
    Replan,
    /// The first refresh changes no attribute.
    Steady,
    /// A new description or name leaves known what does not follow from it.
    Known,
    /// An unchanged secret is not sent again in silence, and a write-only one is never stored.
    Secret,
    /// A create takes over nobody else's object, and loses none of its own.
    Ownership,
    /// Replacing a parent whose delete cascades to the object warns of it. The path is the parent's type.
    Dependents,
}

#[derive(Default)]
pub(crate) struct Findings {
    pub(super) variant: String,
    /// The first breach of each law at each argument.
    found: BTreeMap<(Law, String), String>,
    exemptions: Vec<Exemption>,
}

struct Exemption {
    law: Law,
    path: String,
    reason: String,
    /// It does not reach the arguments within `path`.
    is_exact: bool,
}

impl Findings {
    pub fn exempt(&mut self, law: Law, path: &str, reason: &str) {
        self.add_exemption(law, path, reason, false);
    }

    pub fn exempt_exactly(&mut self, law: Law, path: &str, reason: &str) {
        self.add_exemption(law, path, reason, true);
    }

    fn add_exemption(&mut self, law: Law, path: &str, reason: &str, is_exact: bool) {
        let (path, reason) = (path.to_owned(), reason.to_owned());
        self.exemptions.push(Exemption {
            law,
            path,
            reason,
            is_exact,
        });
    }

    pub(super) fn note(&mut self, law: Law, path: &str, detail: impl AsRef<str>) {
        let detail = || format!("{}.tf, {}", self.variant, detail.as_ref());
        (self.found.entry((law, path.to_owned()))).or_insert_with(detail);
    }

    /// Fails on a breach that nothing excuses, and on an exemption that excuses nothing.
    pub fn verdict(&self) -> Result<()> {
        let breaches = (self.found.iter())
            .filter(|(place, _)| !self.exemptions.iter().any(|e| e.covers(place)))
            .map(|((law, path), detail)| format!("{law:?} is broken at `{path}`: {detail}"));
        let needless = (self.exemptions.iter())
            .filter(|e| !self.found.keys().any(|place| e.covers(place)))
            .map(|e| format!("{:?} holds at `{}`, despite: {}", e.law, e.path, e.reason));
        let faults: Vec<_> = breaches.chain(needless).collect();
        ensure!(faults.is_empty(), "\n{}", faults.join("\n"));
        Ok(())
    }
}

impl Exemption {
    fn covers(&self, (law, path): &(Law, String)) -> bool {
        let is_whole = *law == Law::Undeclared && self.path.is_empty();
        let is_within = !self.is_exact && crate::json::is_within(path, &self.path);
        *law == self.law && (is_whole || is_within || *path == self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exemption_excuses_its_own_place_and_must_be_needed() {
        let mut findings = Findings::default();
        findings.exempt(Law::Sent, "git", "Nothing moves back.");
        assert!(findings.verdict().is_err());
        findings.note(Law::Sent, "git.branch", "it stayed");
        assert!(findings.verdict().is_ok());
        findings.note(Law::Drift, "git.branch", "it is not seen");
        assert!(findings.verdict().is_err());
    }
}
