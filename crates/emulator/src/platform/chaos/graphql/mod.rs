//! Chaos Engineering's GraphQL API. The evidence is the Go SDK, and the errors that the Go provider
//! looks for.

pub(in crate::platform) mod governance;
pub(in crate::platform) mod hub;
pub(in crate::platform) mod image_registry;

use std::cell::RefCell;
use std::sync::LazyLock;

use apollo_compiler::resolvers::{Execution, FieldError, ObjectValue, ResolveInfo, ResolvedValue};
use apollo_compiler::response::JsonMap;
use apollo_compiler::validation::Valid;
use apollo_compiler::{ExecutableDocument, Schema};
use serde::Deserialize;
use serde_json::{Value, json};

use super::refused;
use crate::http::Response;
use crate::platform::call::Call;
use crate::platform::error::Result;
use crate::platform::kind::Kind;
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, at};

static SCHEMA: LazyLock<Option<Valid<Schema>>> = LazyLock::new(|| {
    Schema::parse_and_validate(include_str!("schema.graphql"), "schema.graphql").ok()
});

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    query: String,
    variables: Option<JsonMap>,
    operation_name: Option<String>,
}

/// A field of `Query` or `Mutation`, as it was asked for.
struct Asked<'a> {
    field: &'a str,
    scope: Scope,
    arguments: &'a Value,
}

impl Asked<'_> {
    fn text(&self, path: &str) -> &str {
        at(self.arguments, path).as_str().unwrap_or_default()
    }

    fn request(&self) -> Value {
        at(self.arguments, "request").clone()
    }

    /// The key of the object whose id is the argument at `path`.
    fn key(&self, kind: &Kind, path: &str) -> Key {
        Key::new(kind, &self.scope, self.text(path))
    }
}

/// A request that does not fit the schema is not run, and has status 422.
fn answer(call: &mut Call) -> Result {
    let body = call.body()?;
    Ok(match execute(call, body) {
        Ok(reply) => Response::json(200, &reply),
        Err(message) => Response::json(
            422,
            &json!({"errors": [{"message": message}], "data": null}),
        ),
    })
}

fn execute(call: &mut Call, body: Body) -> std::result::Result<Value, String> {
    let schema = SCHEMA.as_ref().ok_or("the schema is invalid")?;
    let document = ExecutableDocument::parse_and_validate(schema, body.query, "request")
        .map_err(|invalid| invalid.errors.to_string())?;
    let name = body.operation_name.filter(|name| !name.is_empty());
    let operation =
        (document.operations.get(name.as_deref())).map_err(|error| error.message().to_string())?;
    let mut resolver = |field: &str, arguments: &Value| resolve(call, field, arguments);
    let root = Root {
        type_name: operation.object_type(),
        resolver: RefCell::new(&mut resolver),
    };
    let response = Execution::new(schema, &document)
        .operation(operation)
        .raw_variable_values(&body.variables.unwrap_or_default())
        .execute_sync(&root)
        .map_err(|error| error.message().to_string())?;
    let errors = Vec::from_iter(response.errors.iter().map(|error| {
        json!({"message": error.message.trim_start_matches("resolver error: "), "path": error.path})
    }));
    Ok(match errors.is_empty() {
        true => json!({"data": response.data}),
        false => json!({"errors": errors, "data": response.data}),
    })
}

fn resolve(call: &mut Call, field: &str, arguments: &Value) -> Result<Value> {
    let named = |key| at(at(arguments, "identifiers"), key).as_str();
    if named("accountIdentifier") != Some(&call.context.account_id) {
        return Err(refused("permission denied"));
    }
    let scope = Scope::new(named("orgIdentifier"), named("projectIdentifier"))?;
    let asked = Asked {
        field,
        scope,
        arguments,
    };
    if field.ends_with("ChaosHub") {
        hub::resolve(call, &asked)
    } else if field.contains("ImageRegistry") {
        image_registry::resolve(call, &asked)
    } else {
        governance::resolve(call, &asked)
    }
}

fn stored(call: &Call, key: &Key) -> Result<Object> {
    call.find(key)
        .cloned()
        .ok_or_else(|| call.kind.missing.of(key))
}

/// The objects of the call's kind in a scope, as replies show them.
fn views(call: &Call, scope: &Scope) -> Vec<Value> {
    let objects = call.all(call.kind).filter(|it| it.key.scope == *scope);
    objects.map(|object| call.view(object)).collect()
}

type Resolver<'a> = dyn FnMut(&str, &Value) -> Result<Value> + 'a;

struct Root<'a> {
    type_name: &'a str,
    resolver: RefCell<&'a mut Resolver<'a>>,
}

impl ObjectValue for Root<'_> {
    fn type_name(&self) -> &str {
        self.type_name
    }

    fn resolve_field<'a>(
        &'a self,
        info: &'a ResolveInfo<'a>,
    ) -> std::result::Result<ResolvedValue<'a>, FieldError> {
        let value = (self.resolver.borrow_mut())(info.field_name(), &json!(info.arguments()));
        let value = value.map_err(|error| FieldError {
            message: error.message,
        })?;
        Ok(resolved(value, info))
    }
}

/// An object within a result.
struct Node {
    type_name: String,
    fields: Value,
}

impl ObjectValue for Node {
    fn type_name(&self) -> &str {
        &self.type_name
    }

    fn resolve_field<'a>(
        &'a self,
        info: &'a ResolveInfo<'a>,
    ) -> std::result::Result<ResolvedValue<'a>, FieldError> {
        Ok(resolved(at(&self.fields, info.field_name()).clone(), info))
    }
}

fn resolved<'a>(value: Value, info: &ResolveInfo<'_>) -> ResolvedValue<'a> {
    match value {
        Value::Array(items) => ResolvedValue::list(Vec::from_iter(
            items.into_iter().map(|it| resolved(it, info)),
        )),
        Value::Object(_) => ResolvedValue::object(Node {
            type_name: info.field_definition().ty.inner_named_type().to_string(),
            fields: value,
        }),
        leaf => ResolvedValue::leaf(leaf),
    }
}
