//! Errors and warnings, as the user gets them.

use std::fmt;
use std::ops::Deref;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

/// The diagnostics of one run, sorted, without the notice about `dev_overrides`.
///
/// They display in a form that is the same from run to run, for snapshots.
#[derive(Debug, Default)]
pub struct Diagnostics(Vec<Diagnostic>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// The resource that it is about.
    pub address: Option<String>,
    pub summary: String,
    #[serde(default)]
    pub detail: String,
    pub range: Option<Range>,
    pub snippet: Option<Snippet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Range {
    pub filename: String,
}

/// The configuration that a diagnostic points at.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Snippet {
    pub code: String,
}

impl Diagnostics {
    pub fn new(mut all: Vec<Diagnostic>) -> Self {
        all.retain(|d| d.summary != "Provider development overrides are in effect");
        all.sort();
        all.dedup();
        Self(all)
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.iter().filter(|d| d.severity == Severity::Error)
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.iter().filter(|d| d.severity == Severity::Warning)
    }

    /// Whether any summary or detail has `text` in it.
    pub fn mention(&self, text: &str) -> bool {
        self.iter().any(|diagnostic| diagnostic.mentions(text))
    }
}

impl Diagnostic {
    pub fn mentions(&self, text: &str) -> bool {
        self.summary.contains(text) || self.detail.contains(text)
    }
}

impl Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|d| writeln!(f, "{d}"))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:?}: {}", self.severity, steady(&self.summary))?;
        if let Some(address) = &self.address {
            writeln!(f, "  with {address}")?;
        }
        if let Some(line) = self.snippet.iter().flat_map(|s| s.code.lines()).next() {
            writeln!(f, "  at {}", steady(line.trim()))?;
        }
        steady(&self.detail)
            .lines()
            .try_for_each(|line| writeln!(f, "{}", format!("  {line}").trim_end()))
    }
}

/// Hides ports and correlation ids.
pub(crate) fn steady(text: &str) -> String {
    const VARYING: [(&str, &str); 2] = [
        (r"(127\.0\.0\.1|localhost):\d+", "$1:[port]"),
        (r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", "[uuid]"),
    ];
    static PATTERNS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
        let compile = |(pattern, with)| Some((Regex::new(pattern).ok()?, with));
        VARYING.into_iter().filter_map(compile).collect()
    });
    PATTERNS.iter().fold(text.into(), |text, (pattern, with)| {
        pattern.replace_all(&text, *with).into_owned()
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn ports_and_correlation_ids_are_hidden() {
        let text = "http://127.0.0.1:4312/ng said no (0a1b2c3d-0000-4000-8000-00000000002a)";
        let expected = "http://127.0.0.1:[port]/ng said no ([uuid])";
        assert_eq!(super::steady(text), expected);
    }
}
