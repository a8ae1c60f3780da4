//! The identifiers of stages, steps and step groups.
//!
//! Harness's schema gives their form. It also refuses two fields with one full name, in which
//! `parallel` does not count and the kind of an element does.

use std::collections::HashMap;

use provider_core::yaml::Node;
use provider_core::{Finding, TextKind, Value};

use super::{at, certain, text};
use crate::common::IdentifierRule;

/// The keys that wrap an element of a list, and what each is called.
const KINDS: [(&str, &str); 3] = [
    ("stage", "stage"),
    ("step", "step"),
    ("stepGroup", "step group"),
];

/// Where a stage has steps.
const STEP_HOLDERS: [&str; 3] = [
    "spec.execution",
    "spec.environment.provisioner",
    "spec.infrastructure.infrastructureDefinition.provisioner",
];

pub fn of_pipeline(pipeline: &Node) -> Vec<Finding> {
    let mut walk = Walk::default();
    walk.list(pipeline.get("stages"), "");
    walk.found
}

pub fn of_template(template: &Node, object: &Value) -> Vec<Finding> {
    let mut walk = Walk::default();
    match (text(template, "type"), template.get("spec")) {
        (Some("Pipeline"), Some(spec)) => walk.list(spec.get("stages"), ""),
        (Some("Stage"), Some(spec)) => walk.stage(spec, ""),
        (Some("StepGroup"), Some(spec)) => walk.list(spec.get("steps"), ""),
        _ => {}
    }
    // Which schema the server holds a template's own keys against depends on its type.
    let own = own_identifier(template, object).map(doubtful);
    own.into_iter().chain(walk.found).collect()
}

/// The schema is stricter than the rule that the argument is held to.
pub fn own_identifier(definition: &Node, object: &Value) -> Option<Finding> {
    let node = definition.get("identifier");
    let identifier = (node.and_then(Node::text)).unwrap_or(object.get("identifier").text());
    let why = misfit(identifier).filter(|_| !identifier.is_empty())?;
    Some(Finding {
        message: format!("Its identifier, {identifier:?}, {why}."),
        line: node.map(Node::line),
        is_certain: true,
    })
}

#[derive(Default)]
struct Walk {
    found: Vec<Finding>,
}

impl Walk {
    /// `place` is empty, or says what holds the list, as in ` in the stage "deploy"`.
    fn list(&mut self, list: Option<&Node>, place: &str) {
        let mut seen = HashMap::<_, Vec<_>>::new();
        for (kind, element) in list.into_iter().flat_map(elements) {
            let node = element.get("identifier");
            let identifier = node.and_then(Node::text).unwrap_or_default();
            if let Some(node) = node.filter(|_| !identifier.is_empty()) {
                let subject = format!("The identifier {identifier:?} of a {kind}{place}");
                self.form(&subject, identifier, node);
                let earlier = seen.entry(identifier).or_default();
                if earlier.contains(&kind) {
                    let message = format!("{subject} is that of an earlier {kind} too.");
                    self.found.push(certain(message, node));
                    continue;
                }
                if let Some(other) = earlier.first() {
                    let message = format!("{subject} is that of a {other} too.");
                    self.found.push(doubtful(certain(message, node)));
                }
                earlier.push(kind);
            }
            let within = format!(" in the {kind} {identifier:?}{place}");
            match kind {
                "stage" => self.stage(element, &within),
                "step group" => self.list(element.get("steps"), &within),
                _ => {}
            }
        }
    }

    fn stage(&mut self, stage: &Node, place: &str) {
        for holder in STEP_HOLDERS.iter().filter_map(|path| at(stage, path)) {
            self.list(holder.get("steps"), place);
            self.list(holder.get("rollbackSteps"), place);
        }
    }

    fn form(&mut self, subject: &str, identifier: &str, node: &Node) {
        if let Some(why) = misfit(identifier) {
            let finding = certain(format!("{subject} {why}."), node);
            // A template's inputs may fill it in before the schema is applied.
            let is_expression = identifier.contains("<+");
            self.found.push(if is_expression {
                doubtful(finding)
            } else {
                finding
            });
        } else if IdentifierRule::check(identifier).is_err() {
            let message = format!("{subject} is a word that Harness reserves.");
            self.found.push(doubtful(certain(message, node)));
        }
    }
}

/// The stages or steps of a list, parallel ones included, each with what it is called.
fn elements(list: &Node) -> Vec<(&'static str, &Node)> {
    let mut found = Vec::new();
    for item in list.items() {
        found.extend(item.get("parallel").into_iter().flat_map(elements));
        found.extend((KINDS.iter()).find_map(|(key, kind)| Some((*kind, item.get(key)?))));
    }
    found
}

/// Why the schema's pattern, `^[a-zA-Z_][0-9a-zA-Z_]{0,127}$`, does not match.
fn misfit(identifier: &str) -> Option<String> {
    // Java's `$` also matches before a final line end.
    let identifier = identifier.strip_suffix('\n').unwrap_or(identifier);
    let mut letters = identifier.chars();
    match letters.find(|c| !c.is_ascii_alphanumeric() && *c != '_') {
        Some(stray) => Some(format!("cannot hold {stray:?}")),
        None if identifier.starts_with(|c: char| c.is_ascii_digit()) => {
            Some("cannot start with a digit".to_owned())
        }
        None => (identifier.len() > IdentifierRule::LONGEST)
            .then(|| format!("can have at most {} characters", IdentifierRule::LONGEST)),
    }
}

fn doubtful(finding: Finding) -> Finding {
    Finding {
        is_certain: false,
        ..finding
    }
}
