//! Checks each operation of the client's own descriptions, whether or not a test called it.

use serde_json::Value;

use super::checker::Checker;
use super::openapi::{Operation, elements, members, operations, text};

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
        if let Some(theirs) = self.operation(route) {
            let known = theirs.bodies();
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
        for parameter in added_parameters(ours) {
            let place = if parameter.contains('-') {
                "header"
            } else {
                "query"
            };
            self.parameter(route, place, parameter);
        }
    }
}

/// How many of the organization and the project the operation takes in the usual way.
fn depth(ours: &Operation) -> usize {
    match ours.get("x-scope").and_then(Value::as_str) {
        _ if ours.get("x-address").is_some() => 0,
        Some("account") => 0,
        Some("org") => 1,
        _ => 2,
    }
}

/// The path at the deepest scope, with an example in place of each parameter that has one.
fn deepest_path(ours: &Operation) -> String {
    let scope: String = ["/orgs/{org}", "/projects/{project}"]
        .into_iter()
        .take(depth(ours))
        .collect();
    let mut path = match split_at_scope(&ours.path) {
        Some((service, rest)) => format!("{service}{scope}/{rest}"),
        None => ours.path.clone(),
    };
    for (name, parameter) in ours.parameters("path") {
        if let Some(example) = text(parameter, "example") {
            path = path.replace(&format!("{{{name}}}"), example);
        }
    }
    path
}

/// For a service that takes the scope in the path: what comes before it and what comes after.
fn split_at_scope(path: &str) -> Option<(&str, &str)> {
    let mut services = ["/v1", "/iacm/api"].into_iter();
    services.find_map(|service| Some((service, path.strip_prefix(service)?.strip_prefix('/')?)))
}

/// The parameters that the client adds by itself.
fn added_parameters<'a>(ours: &Operation<'a>) -> Vec<&'a str> {
    let mut names = vec!["accountIdentifier", "orgIdentifier", "projectIdentifier"];
    names.truncate(1 + depth(ours));
    if split_at_scope(&ours.path).is_some() {
        names = vec!["Harness-Account"];
    }
    if ours.path.starts_with("/cv/") {
        names.retain(|name| *name != "accountIdentifier");
        names.push("Harness-Account");
        names.extend((!ours.path.starts_with("/cv/api/account/")).then_some("accountId"));
    }
    if let Some(own) = ours.get("x-address") {
        let own = elements(Some(own)).filter_map(Value::as_str);
        names = own.flat_map(|names| names.split(' ')).collect();
    }
    let has_routing_id = ours.get("x-routing-id") == Some(&Value::Bool(true));
    names.extend(has_routing_id.then_some("routingId"));
    names.extend(members(ours.get("x-git")).map(|(name, _)| name.as_str()));
    names.extend(elements(ours.get("x-paging")).filter_map(Value::as_str));
    names
}
