//! Operations and their variables, against Harness's full schema.

use anyhow::anyhow;
use apollo_compiler::executable::{Selection, SelectionSet};
use apollo_compiler::request::coerce_variable_values;
use apollo_compiler::response::JsonMap;
use apollo_compiler::validation::Valid;
use apollo_compiler::{ExecutableDocument, Schema};
use serde::Deserialize;

use crate::conform::report::Report;

/// Harness refuses a deeper operation.
const MAX_DEPTH: usize = 10;

pub struct FullSchema(Valid<Schema>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Body {
    query: String,
    operation_name: Option<String>,
    variables: Option<JsonMap>,
}

impl FullSchema {
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        let schema = Schema::parse_and_validate(text, "schema.graphql");
        Ok(Self(
            schema.map_err(|invalid| anyhow!("{}", invalid.errors))?,
        ))
    }

    /// Checks every operation of a file.
    pub fn check_operations(&self, file: &str, text: &str, report: &mut Report) {
        if let Some(document) = self.validate(file, text, report) {
            report.checked += document.operations.len();
        }
    }

    /// Checks the body of a recorded request.
    pub fn check_request(&self, body: &str, report: &mut Report) {
        let body: Body = match serde_json::from_str(body) {
            Ok(body) => body,
            Err(cause) => return report.fail(format!("the body of a GraphQL request: {cause}")),
        };
        let chosen = body
            .operation_name
            .as_deref()
            .filter(|name| !name.is_empty());
        let name = chosen.unwrap_or("an unnamed operation");
        let Some(document) = self.validate(name, &body.query, report) else {
            return;
        };
        let variables = body.variables.unwrap_or_default();
        let coerced = (document.operations.get(chosen))
            .and_then(|operation| coerce_variable_values(&self.0, operation, &variables));
        if let Err(error) = coerced {
            report.fail(format!("{name}: {}", error.message()));
        }
    }

    fn validate(
        &self,
        name: &str,
        text: &str,
        report: &mut Report,
    ) -> Option<Valid<ExecutableDocument>> {
        let document = match ExecutableDocument::parse_and_validate(&self.0, text, name) {
            Ok(document) => document,
            Err(invalid) => {
                for diagnostic in invalid.errors.iter() {
                    report.fail(format!("{name}: {}", diagnostic.error));
                }
                return None;
            }
        };
        for operation in document.operations.iter() {
            let depth = depth(&operation.selection_set, &document);
            if depth > MAX_DEPTH {
                let name = operation.name.as_deref().unwrap_or(name);
                report.fail(format!(
                    "{name}: its depth is {depth}, and the limit is {MAX_DEPTH}"
                ));
            }
        }
        Some(document)
    }
}

fn depth(selections: &SelectionSet, document: &ExecutableDocument) -> usize {
    let depths = selections
        .selections
        .iter()
        .map(|selection| match selection {
            Selection::Field(field) => 1 + depth(&field.selection_set, document),
            Selection::InlineFragment(fragment) => depth(&fragment.selection_set, document),
            Selection::FragmentSpread(spread) => (spread.fragment_def(document))
                .map_or(0, |fragment| depth(&fragment.selection_set, document)),
        });
    depths.max().unwrap_or(0)
}
