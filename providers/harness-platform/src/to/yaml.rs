//! The keys of Harness's YAML that refer to other objects.

use provider_core::yaml::{Document, Node};
use provider_core::{Located, Mention, Site, Target, Value};

use super::scope::{Scope, prefixed_strictly};
use crate::to;

/// Deep in a definition, a reference with no prefix always means a project.
const fn strictly(target: Target) -> Target {
    target.located_by(prefixed_strictly)
}

/// Each key holds one reference, or a list of them.
static KEYS: [(&str, Target); 10] = [
    ("connectorRef", strictly(to::CONNECTOR)),
    ("credentialsRef", strictly(to::SECRET)),
    ("envGroupRef", strictly(to::ENVIRONMENT_GROUP)),
    ("environmentRef", strictly(to::ENVIRONMENT)),
    ("harnessImageConnectorRef", strictly(to::CONNECTOR)),
    ("inputSetRefs", to::INPUT_SET),
    ("policySets", strictly(to::POLICY_SET)),
    ("serviceRef", strictly(to::SERVICE)),
    ("templateRef", strictly(to::TEMPLATE)),
    ("userGroups", strictly(to::USER_GROUP)),
];

/// The keys just under the root, where no prefix means the object's own scope.
static OWN_KEYS: [(&str, Target); 3] = [
    ("envIdentifiers", to::ENVIRONMENT),
    ("environmentRef", to::ENVIRONMENT),
    ("serviceRef", to::SERVICE),
];

/// A secret is resolved when a pipeline runs, so a template may leave it to each project.
static SECRET: Target =
    to::SECRET.located_by(|site| prefixed_strictly(site).filter(|it| matches!(it, Located::At(_))));

/// The pipeline that a stage runs, in the project that the stage gives.
static CHAINED_PIPELINE: Target = to::PIPELINE.located_by(chained);

static INFRASTRUCTURE: Target = to::INFRASTRUCTURE;

/// The keys under these are the user's own.
const FREE_FORM: [&str; 7] = [
    "annotations",
    "envVariables",
    "labels",
    "matrix",
    "nodeSelector",
    "settings",
    "tags",
];

const SECRET_EXPRESSION: &str = "<+secrets.getValue(";

fn chained(site: &Site<'_>) -> Option<Located> {
    let is_literal = |it: &Value| !it.text().is_empty() && !it.text().contains("<+");
    let scope = Scope::of(site.block, ["org", "project"])?;
    (site.block.entries().values().all(is_literal)).then(|| scope.find(site.text))?
}

pub fn in_yaml(document: &Document) -> Vec<Mention> {
    let mut found = Mentions(Vec::new());
    found.node(document.root(), 0, false);
    found.0
}

struct Mentions(Vec<Mention>);

impl Mentions {
    fn node(&mut self, node: &Node, depth: usize, is_free_form: bool) {
        self.secret_expressions(node);
        if !is_free_form {
            self.mapping(node, depth);
        }
        for item in node.items() {
            self.node(item, depth + 1, is_free_form);
        }
        for (key, value) in node.entries() {
            self.node(value, depth + 1, is_free_form || FREE_FORM.contains(&key));
        }
    }

    fn mapping(&mut self, node: &Node, depth: usize) {
        let own_keys = OWN_KEYS.iter().filter(|_| depth == 1);
        for (key, value) in node.entries() {
            let known = (own_keys.clone().chain(&KEYS)).find(|(name, _)| *name == key);
            if let Some((_, target)) = known {
                for reference in [value].into_iter().chain(value.items()) {
                    self.add(target, Some(reference), Value::Null);
                }
            }
        }
        let infrastructures = node.get("infrastructureDefinitions").map(Node::items);
        for infrastructure in infrastructures.unwrap_or_default() {
            let context = context(node, &[("env_id", "environmentRef")]);
            self.add(&INFRASTRUCTURE, infrastructure.get("identifier"), context);
        }
        match (node.get("type").and_then(Node::text), node.get("spec")) {
            (Some("Secret"), _) => self.add(&SECRET, node.get("value"), Value::Null),
            (Some("Pipeline"), Some(spec)) => {
                let context = context(spec, &[("org", "org"), ("project", "project")]);
                self.add(&CHAINED_PIPELINE, spec.get("pipeline"), context);
            }
            _ => {}
        }
    }

    fn add(&mut self, target: &'static Target, node: Option<&Node>, context: Value) {
        let text = node.and_then(Node::text).filter(|text| !text.is_empty());
        self.0.extend(node.zip(text).map(|(node, text)| Mention {
            target,
            text: text.to_owned(),
            line: node.line(),
            context,
        }));
    }

    /// Only a name that is one quoted text. The line is that on which the scalar starts.
    fn secret_expressions(&mut self, node: &Node) {
        let calls = node.text().unwrap_or_default().split(SECRET_EXPRESSION);
        for call in calls.skip(1) {
            let argument = call.split_once(")>").map_or("", |(argument, _)| argument);
            let unquoted = |quote| argument.strip_prefix(quote)?.strip_suffix(quote);
            let is_name = |it: &&str| !it.is_empty() && !it.contains(['"', '\'']);
            let name = unquoted('"').or_else(|| unquoted('\'')).filter(is_name);
            self.0.extend(name.map(|name| Mention {
                target: &SECRET,
                text: name.to_owned(),
                line: node.line(),
                context: Value::Null,
            }));
        }
    }
}

/// The texts at some keys of `node`, each under the name of an argument.
fn context(node: &Node, keys: &[(&str, &str)]) -> Value {
    let text = |key| node.get(key).and_then(Node::text).unwrap_or_default();
    (keys.iter().map(|(name, key)| (*name, text(key).into()))).collect()
}
