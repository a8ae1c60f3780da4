//! Checks each operation of the client's own descriptions, whether or not a test called it.

use anyhow::{Context, Result};
use serde_json::Value;

use super::checker::Checker;
use super::openapi::{Operation, elements, operations, text};

const DEEPEST_PATH: &str = "x-deepest-path";
const ADDED: &str = "x-added-parameters";

impl Checker<'_> {
    pub fn description(&mut self, description: &Value) {
        for ours in operations(description, "") {
            self.own_operation(&ours);
        }
    }

    fn own_operation(&mut self, ours: &Operation) {
        let path = deepest_path(ours);
        let Some(route) = self.route(ours.method, &path) else {
            return;
        };
        let name = self.name(route);
        let known = self.bodies(route);
        if let Some(theirs) = self.operation(route) {
            let unknown: Vec<_> = (ours.bodies().into_iter())
                .filter(|(ours, _)| {
                    !known
                        .iter()
                        .any(|(known, _)| known == ours || *known == "*/*")
                })
                .collect();
            // A misspelt last word would otherwise pass as an identifier.
            if theirs.path.matches('{').count() != path.matches('{').count() {
                self.report
                    .fail(format!("{} is not a known route", ours.route()));
            }
            for (media_type, _) in unknown {
                self.report
                    .fail(format!("{name} takes no {media_type} body"));
            }
        }
        for place in ["query", "header"] {
            for (parameter, described) in ours.parameters(place) {
                let our_type = described.pointer("/schema/type").and_then(Value::as_str);
                if let Some(wanted) = self.parameter(route, place, parameter)
                    && our_type != Some(wanted)
                {
                    self.fail_parameter(&name, parameter, &format!("is not of type {wanted}"));
                }
            }
        }
        for parameter in elements(ours.get(ADDED)).filter_map(Value::as_str) {
            let place = if parameter.contains('-') {
                "header"
            } else {
                "query"
            };
            self.parameter(route, place, parameter);
        }
    }
}

/// The client's descriptions. Each operation also has the path and the parameters that the client
/// makes of its service's conventions.
pub fn as_sent() -> Result<Value> {
    let mut description: Value = serde_json::from_str(harness_platform_api::DESCRIPTION)?;
    for it in harness_platform_api::operations::ALL {
        let method = it.method.to_lowercase();
        let described = ["paths", it.path, &method]
            .into_iter()
            .try_fold(&mut description, |within, key| within.get_mut(key))
            .and_then(Value::as_object_mut)
            .with_context(|| format!("{method} {} is not described", it.path))?;
        described.insert(DEEPEST_PATH.into(), it.deepest_path().into());
        described.insert(ADDED.into(), it.added_parameters().into());
    }
    Ok(description)
}

/// The path at the deepest scope, with an example in place of each parameter that has one.
fn deepest_path(ours: &Operation) -> String {
    let path = ours.get(DEEPEST_PATH).and_then(Value::as_str);
    let mut path = path.unwrap_or(&ours.path).to_owned();
    for (name, parameter) in ours.parameters("path") {
        if let Some(example) = text(parameter, "example") {
            path = path.replace(&format!("{{{name}}}"), example);
        }
    }
    path
}
