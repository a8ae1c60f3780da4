//! Looks routes, parameters and bodies up in the reference, and then among the exceptions.

use serde_json::Value;

use super::exceptions::{Exception, Undescribed};
use super::openapi::{Operation, Reference, fits, members};
use super::schema;
use crate::conform::Report;

pub struct Checker<'a> {
    operations: Vec<Operation<'a>>,
    exceptions: Vec<&'a Exception>,
    pub report: Report,
}

/// What is known of a route.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    /// The operation's place in [`Checker::operation`].
    Described(usize),
    Excepted {
        route: &'a str,
        parameters: &'a [&'a str],
        request: &'a [&'a str],
    },
}

impl<'a> Checker<'a> {
    pub fn new(reference: &'a Reference, families: &[&'a [Exception]]) -> Self {
        Self {
            operations: reference.operations(),
            exceptions: families.iter().copied().flatten().collect(),
            report: Report::default(),
        }
    }

    pub fn operation(&self, route: Route) -> Option<&Operation<'a>> {
        match route {
            Route::Described(index) => self.operations.get(index),
            Route::Excepted { .. } => None,
        }
    }

    /// Finds a route, or reports that there is none. The one with the fewest `{names}` wins.
    pub fn route(&mut self, method: &str, path: &str) -> Option<Route<'a>> {
        self.report.checked += 1;
        let described = (self.operations.iter().enumerate())
            .filter(|(_, known)| {
                known.method.eq_ignore_ascii_case(method) && fits(&known.path, path)
            })
            .min_by_key(|(_, known)| known.path.matches('{').count());
        let given = format!("{} {path}", method.to_uppercase());
        // A last word such as `list` would otherwise pass as the identifier of a described route.
        let is_excepted = (self.exceptions.iter())
            .any(|it| matches!(it.what, Undescribed::Route { route, .. } if route == given));
        if let Some((index, _)) = described.filter(|_| !is_excepted) {
            return Some(Route::Described(index));
        }
        for exception in &self.exceptions {
            if let Undescribed::Route {
                route,
                parameters,
                request,
            } = exception.what
                && covers(route, &given)
            {
                self.report.except(route, exception.source);
                return Some(Route::Excepted {
                    route,
                    parameters,
                    request,
                });
            }
        }
        self.report.fail(format!("{given} is not a known route"));
        None
    }

    pub fn name(&self, route: Route) -> String {
        match route {
            Route::Excepted { route, .. } => route.to_owned(),
            described => self
                .operation(described)
                .map(Operation::route)
                .unwrap_or_default(),
        }
    }

    /// The media type and the schema of each body that a described route takes.
    pub fn bodies(&mut self, route: Route) -> Vec<(&'a str, &'a Value)> {
        let mut name = self.name(route);
        for exception in &self.exceptions {
            if let Undescribed::Body { route, same_as } = exception.what
                && route == name
            {
                self.report
                    .except(format!("{route}: its body"), exception.source);
                same_as.clone_into(&mut name);
            }
        }
        let mut operations = self.operation(route).into_iter().chain(&self.operations);
        let operation = operations.find(|it| it.route() == name);
        operation.map(Operation::bodies).unwrap_or_default()
    }

    /// Checks that a parameter is known, and gives its type if a file has it.
    pub fn parameter(&mut self, route: Route, place: &str, name: &str) -> Option<&'a str> {
        if matches!(route, Route::Excepted { parameters, .. } if parameters.contains(&name)) {
            return None;
        }
        let known = self
            .operation(route)
            .map(|operation| operation.parameters(place));
        if let Some((_, found)) = known
            .into_iter()
            .flatten()
            .find(|(known, _)| *known == name)
        {
            return found.pointer("/schema/type")?.as_str();
        }
        self.fail_parameter(&self.name(route), name, "is not a known parameter");
        None
    }

    pub fn fail_parameter(&mut self, route: &str, name: &str, problem: &str) {
        self.fail_unless_excepted(format!("{route}: {name}"), problem, |what| {
            matches!(what, Undescribed::Parameters { routes, names }
                if names.contains(&name) && routes.iter().any(|known| covers(known, route)))
        });
    }

    /// Checks a body against a schema of the file that describes `route`.
    pub fn body(&mut self, route: Route, side: &str, schema: &Value, body: &Value) {
        let Some(operation) = self.operation(route) else {
            return;
        };
        let route = operation.route();
        for mismatch in schema::mismatches(operation.file, schema, body) {
            let (schema, property) = (mismatch.schema.as_str(), mismatch.property.as_str());
            let problem = format!("{}, in the {side} of {route}", mismatch.problem);
            self.fail_unless_excepted(format!("{schema}.{property}"), &problem, |what| {
                matches!(what, Undescribed::Properties { schemas, names }
                    if schemas.contains(&schema) && (names.contains(&property) || *names == ["*"]))
            });
        }
    }

    /// Checks the body of an excepted route against the dotted paths that the exception lists.
    pub fn listed_fields(&mut self, route: &str, listed: &[&str], prefix: &str, body: &Value) {
        for item in body.as_array().into_iter().flatten() {
            self.listed_fields(route, listed, prefix, item);
        }
        for (key, value) in members(Some(body)) {
            let (path, below) = (format!("{prefix}{key}"), format!("{prefix}{key}."));
            if listed.iter().any(|field| field.starts_with(&below)) {
                self.listed_fields(route, listed, &below, value);
            } else if !listed.contains(&path.as_str()) {
                self.report.fail(format!(
                    "{path} is not a known property, in the request of {route}"
                ));
            }
        }
    }

    fn fail_unless_excepted(
        &mut self,
        what: String,
        problem: &str,
        applies: impl Fn(&Undescribed) -> bool,
    ) {
        match self
            .exceptions
            .iter()
            .find(|exception| applies(&exception.what))
        {
            Some(exception) => self.report.except(what, exception.source),
            None => self.report.fail(format!("{what} {problem}")),
        }
    }
}

/// Whether an exception's route covers another. `{scope}` stands for any of the three scopes.
fn covers(pattern: &str, route: &str) -> bool {
    let scopes = ["", "/orgs/{org}", "/orgs/{org}/projects/{project}"];
    scopes
        .iter()
        .any(|scope| fits(&pattern.replace("{scope}", scope), route))
}
