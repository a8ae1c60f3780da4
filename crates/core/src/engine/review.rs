//! The faults that a definition shows by itself. They are sought in the plan, and not with
//! validation, which cannot tell a new text from one that the server has taken.

use std::collections::HashSet;

use super::ResourceType;
use super::destroying::is_destroying;
use crate::{Diagnostic, Finding, Layout, Path, Value, yaml};

/// The most faults that one message lists.
const MOST_FINDINGS: usize = 20;

impl ResourceType {
    /// Gives the warnings, or the error. A fault that the state's text has too is never an error.
    pub(super) fn review(
        &self,
        prior: &Value,
        config: &Value,
    ) -> Result<Vec<Diagnostic>, Diagnostic> {
        let mut warnings = Vec::new();
        for (field, layout) in self.block.layouts() {
            let found = findings(layout, field.name, config);
            if found.is_empty() || is_destroying() {
                continue;
            }
            let taken = findings(layout, field.name, prior).into_iter();
            let taken: HashSet<_> = taken.map(|finding| finding.message).collect();
            let (refused, doubted): (Vec<_>, _) =
                (found.into_iter()).partition(|it| it.is_certain && !taken.contains(&it.message));
            let (object, path) = (self.describe(config), Path::default().attribute(field.name));
            if !refused.is_empty() {
                let summary = format!("Invalid YAML in {object}");
                return Err(Diagnostic::error(summary, listed(&refused)).at(path));
            }
            let summary = format!("Doubtful YAML in {object}");
            warnings.push(Diagnostic::warning(summary, listed(&doubted)).at(path));
        }
        Ok(warnings)
    }
}

fn findings(layout: &Layout, argument: &str, object: &Value) -> Vec<Finding> {
    let text = Some(object.get(argument).text()).filter(|text| !text.is_empty());
    let document = text.and_then(|text| yaml::read(text).ok());
    document.map_or_else(Vec::new, |document| (layout.review)(&document, object))
}

fn listed(findings: &[Finding]) -> String {
    let shown = findings.iter().take(MOST_FINDINGS).map(|it| match it.line {
        Some(line) => format!("Line {line}: {}", it.message),
        None => it.message.clone(),
    });
    let more = findings.len().saturating_sub(MOST_FINDINGS);
    let more = (more > 0).then(|| format!("There are {more} more."));
    Vec::from_iter(shown.chain(more)).join("\n")
}
