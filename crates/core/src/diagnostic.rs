//! Errors and warnings as the CLI shows them.

use std::fmt;

use crate::Error;

/// A message for the user. Its summary holds only our own words and the object's address.
///
/// The detail is scrubbed as our own words are, so whoever quotes a server in it scrubs that first.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub summary: String,
    pub detail: String,
    pub path: Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

impl Diagnostic {
    pub fn error(summary: impl AsRef<str>, detail: impl AsRef<str>) -> Self {
        Self {
            severity: Severity::Error,
            summary: summary.as_ref().to_owned(),
            detail: redact::scrub_own(detail.as_ref(), summary.as_ref()),
            path: Path::default(),
        }
    }

    pub fn warning(summary: impl AsRef<str>, detail: impl AsRef<str>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(summary, detail)
        }
    }

    /// Reports `error` under `summary`, pointing into the block at `block`.
    pub(crate) fn failed(summary: impl AsRef<str>, error: &Error, block: &Path) -> Self {
        let advice = error.advice();
        let detail = match &advice.hint {
            Some(hint) => format!("{error}\n\n{hint}"),
            None => error.to_string(),
        };
        let path = advice.attribute.map(|name| block.attribute(name));
        Self::error(summary, detail).at(path.unwrap_or_else(|| block.clone()))
    }

    #[must_use]
    pub(crate) fn at(mut self, path: Path) -> Self {
        self.path = path;
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// A place in a configuration.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Step>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Attribute(&'static str),
    Index(usize),
    /// An element of a set, which has no address.
    Element,
}

impl Path {
    pub(crate) fn attribute(&self, name: &'static str) -> Self {
        self.then(Step::Attribute(name))
    }

    pub(crate) fn then(&self, step: Step) -> Self {
        Self(self.0.iter().copied().chain([step]).collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, step) in self.0.iter().enumerate() {
            match step {
                Step::Attribute(name) if position == 0 => write!(formatter, "{name}")?,
                Step::Attribute(name) => write!(formatter, ".{name}")?,
                Step::Index(index) => write!(formatter, "[{index}]")?,
                Step::Element => write!(formatter, "[*]")?,
            }
        }
        Ok(())
    }
}

/// Names as prose: `` `a`, `b` or `c` ``.
pub(crate) fn listed(names: &[impl AsRef<str>], conjunction: &str) -> String {
    let quoted: Vec<_> = names.iter().map(|n| format!("`{}`", n.as_ref())).collect();
    match quoted.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => quoted.concat(),
    }
}
