//! The faults that a definition shows without a request. One is certain only where Harness's source
//! shows that it refuses the text.

mod cron;
mod stages;

use provider_core::yaml::{Document, Node};
use provider_core::{Finding, TextKind, Value};

use crate::common::IdentifierRule;
use crate::pipeline::{is_v1_pipeline, is_v1_template};

/// The root key of each type's YAML, and that type.
const ROOTS: [(&str, &str); 11] = [
    ("environment", "harness_environment"),
    ("environmentGroup", "harness_environment_group"),
    ("freeze", "harness_manual_freeze"),
    ("infrastructureDefinition", "harness_infrastructure"),
    ("inputSet", "harness_input_set"),
    ("overlayInputSet", "harness_overlay_input_set"),
    ("pipeline", "harness_pipeline"),
    ("service", "harness_service"),
    ("serviceOverrides", "harness_environment_service_overrides"),
    ("template", "harness_template"),
    ("trigger", "harness_triggers"),
];

pub fn pipeline(document: &Document, object: &Value) -> Vec<Finding> {
    let mut found = root(document, "pipeline");
    let definition = document.root().get("pipeline");
    if let Some(pipeline) = definition.filter(|_| !is_v1_pipeline(Some(document.source()))) {
        found.extend(stages::own_identifier(pipeline, object));
        found.extend(stages::of_pipeline(pipeline));
    }
    found
}

pub fn template(document: &Document, object: &Value) -> Vec<Finding> {
    let mut found = root(document, "template");
    let definition = document.root().get("template");
    if let Some(template) = definition.filter(|_| !is_v1_template(Some(document.source()))) {
        found.extend(stages::of_template(template, object));
    }
    found
}

pub fn trigger(document: &Document, _: &Value) -> Vec<Finding> {
    let mut found = root(document, "trigger");
    let source = at(document.root(), "trigger.source");
    let schedule = source.filter(|source| text(source, "type") == Some("Scheduled"));
    if let Some(spec) = schedule.and_then(|source| at(source, "spec.spec"))
        && let Some(expression) = spec.get("expression")
        && let Some(written) = expression.text()
        && let Err(why) = cron::check(written, cron::Dialect::of(text(spec, "type")))
    {
        let message = format!("The cron expression {written:?} does not parse: {why}.");
        found.push(certain(message, expression));
    }
    found
}

/// For a type that takes its identifier from the YAML, where no argument has been checked for it.
pub fn entity(document: &Document, key: &str) -> Vec<Finding> {
    let mut found = root(document, key);
    if let Some(node) = document.root().get(key).and_then(|it| it.get("identifier"))
        && let Some(identifier) = node.text().filter(|it| !it.is_empty())
        && let Err(why) = IdentifierRule::check(identifier)
    {
        let message = format!("Harness refuses the identifier {identifier:?}. {why}");
        found.push(certain(message, node));
    }
    found
}

/// YAML that says its `version` or its `kind` may have a layout without a root key.
pub fn root(document: &Document, own: &str) -> Vec<Finding> {
    let top = document.root();
    let is_newer = top.get("version").is_some() || top.get("kind").is_some();
    let other = ROOTS.iter().find(|(key, _)| top.get(key).is_some());
    let finding = match other {
        _ if top.get(own).is_some_and(Node::is_mapping) => return Vec::new(),
        _ if top.get(own).is_some() => Finding {
            message: format!("Its root key `{own}` holds no mapping of keys."),
            line: document.line_of(&[own].into_iter().collect()),
            is_certain: own == "pipeline" && !is_newer,
        },
        Some((key, type_name)) => Finding {
            message: format!(
                "Its root key is `{key}`, which is for `{type_name}`, and not `{own}`."
            ),
            line: document.line_of(&[*key].into_iter().collect()),
            is_certain: !is_newer,
        },
        None if is_newer => return Vec::new(),
        None => Finding {
            message: format!("It lacks the root key `{own}`."),
            line: None,
            is_certain: false,
        },
    };
    vec![finding]
}

fn certain(message: String, node: &Node) -> Finding {
    Finding {
        message,
        line: Some(node.line()),
        is_certain: true,
    }
}

fn at<'a>(node: &'a Node, path: &str) -> Option<&'a Node> {
    path.split('.').try_fold(node, Node::get)
}

fn text<'a>(node: &'a Node, path: &str) -> Option<&'a str> {
    at(node, path)?.text()
}
