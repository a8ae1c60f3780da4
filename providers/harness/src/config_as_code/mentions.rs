//! The entities that a config-as-code file names.

use provider_core::yaml::{Document, Node};
use provider_core::{Mention, Target, Value};

use crate::to;

/// No plan looks for these, since a name may stand for a variable of the workflow.
static KEYS: [(&str, Target); 7] = [
    ("cloudProviderName", to::CLOUD_PROVIDER_NAME.unsought()),
    ("envName", to::ENVIRONMENT_NAME),
    ("gitConnectorName", to::GIT_CONNECTOR_NAME.unsought()),
    ("infraDefinitionName", to::INFRASTRUCTURE_NAME),
    ("provisionerName", to::PROVISIONER_NAME),
    ("serviceName", to::SERVICE_NAME.unsought()),
    ("workflowName", to::WORKFLOW_NAME),
];

pub fn in_content(document: &Document) -> Vec<Mention> {
    let (mut found, mut pending) = (Vec::new(), vec![document.root()]);
    while let Some(node) = pending.pop() {
        for (key, value) in node.entries() {
            let target = KEYS.iter().find(|(name, _)| *name == key);
            found.extend(target.and_then(|(_, target)| mention(target, value)));
            pending.push(value);
        }
        pending.extend(node.items());
    }
    found
}

fn mention(target: &'static Target, node: &Node) -> Option<Mention> {
    Some(Mention {
        target,
        text: node.text().filter(|text| !text.is_empty())?.to_owned(),
        line: node.line(),
        context: Value::Null,
    })
}
