//! `POST /api/graphql`: validation, execution, and errors in Harness's words.

mod listing;
mod mutations;
mod node;
mod queries;
mod view;

use std::cell::RefCell;
use std::sync::LazyLock;

use apollo_compiler::executable::{Operation, Selection, SelectionSet};
use apollo_compiler::resolvers::Execution;
use apollo_compiler::response::{GraphQLError, JsonMap, ResponseDataPathSegment};
use apollo_compiler::validation::Valid;
use apollo_compiler::{ExecutableDocument, Schema};
use serde::Deserialize;
use serde_json::{Value, json};

use self::node::Node;
use super::account::Account;
use super::json::Json;
use crate::http::{Request, Response};

const MAX_DEPTH: usize = 10;

static SCHEMA: LazyLock<Result<Valid<Schema>, String>> = LazyLock::new(|| {
    Schema::parse_and_validate(include_str!("schema.graphql"), "schema.graphql")
        .map_err(|invalid| invalid.errors.to_string())
});

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    query: String,
    variables: Option<JsonMap>,
    operation_name: Option<String>,
}

pub fn answer(account: &mut Account, request: &Request) -> Response {
    match request.json() {
        Ok(body) => Response::json(
            200,
            &execute(account, body).unwrap_or_else(|errors| json!({"errors": errors})),
        ),
        Err(error) => Response::json(
            400,
            &json!({"errors": rejection(format!("Unable to process JSON: {error}"))}),
        ),
    }
}

/// The reply, or the errors of a request that was not run at all.
fn execute(account: &mut Account, body: Body) -> Result<Value, Value> {
    let schema = SCHEMA.as_ref().map_err(rejection)?;
    let document = ExecutableDocument::parse_and_validate(schema, body.query, "request").map_err(|invalid| {
        let errors = invalid.errors.iter().map(|error| error.to_json());
        errors.map(|error| json!({"message": format!("Validation error: {}", error.message), "locations": error.locations})).collect::<Value>()
    })?;
    let name = body.operation_name.filter(|name| !name.is_empty());
    let operation = document
        .operations
        .get(name.as_deref())
        .map_err(|error| rejection(error.message()))?;
    check_depth(&document, operation)?;

    let account = RefCell::new(account);
    let response = Execution::new(schema, &document)
        .operation(operation)
        .raw_variable_values(&body.variables.unwrap_or_default())
        .enable_schema_introspection(true)
        .execute_sync(&Node::root(&account, operation.object_type()))
        .map_err(|error| rejection(bad_variables(&error.message().to_string())))?;

    let mut reply = json!({"data": response.data});
    if !response.errors.is_empty() {
        reply.set(
            "errors",
            response.errors.iter().map(field_error).collect::<Value>(),
        );
    }
    Ok(reply)
}

fn rejection(message: impl ToString) -> Value {
    json!([{"message": message.to_string()}])
}

fn bad_variables(message: &str) -> String {
    let unknown_key = message
        .strip_prefix("Input object has key ")
        .and_then(|rest| rest.split_once(" not in type "));
    match unknown_key {
        Some((key, input)) => format!(
            "The variables input contains a field name '{key}' that is not defined for input object type '{input}'"
        ),
        None => message.to_owned(),
    }
}

fn field_error(error: &GraphQLError) -> Value {
    let segment = |segment: &ResponseDataPathSegment| match segment {
        ResponseDataPathSegment::Field(name) => format!("/{name}"),
        ResponseDataPathSegment::ListIndex(index) => format!("[{index}]"),
    };
    let path: String = error.path.iter().map(segment).collect();
    let cause = error
        .message
        .strip_prefix("resolver error: ")
        .unwrap_or(&error.message);
    let message = format!("Exception while fetching data ({path}) : {cause}");
    json!({"message": message, "locations": error.locations, "path": error.path})
}

fn check_depth(document: &ExecutableDocument, operation: &Operation) -> Result<(), Value> {
    match depth(document, &operation.selection_set) {
        depth if depth > MAX_DEPTH && !operation.is_introspection(document) => Err(rejection(
            format!("maximum query depth exceeded {depth} > {MAX_DEPTH}"),
        )),
        _ => Ok(()),
    }
}

fn depth(document: &ExecutableDocument, set: &SelectionSet) -> usize {
    let depths = set.selections.iter().map(|selection| match selection {
        Selection::Field(field) => 1 + depth(document, &field.selection_set),
        Selection::InlineFragment(fragment) => depth(document, &fragment.selection_set),
        Selection::FragmentSpread(spread) => spread
            .fragment_def(document)
            .map_or(0, |fragment| depth(document, &fragment.selection_set)),
    });
    depths.max().unwrap_or(0)
}
