use serde::Deserialize;
use serde_json::{Value, json};

use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{Common, non_empty, one_of};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{self, Listing, Paging};
use crate::platform::store::Object;

const GONE: Refusal = Refusal(
    Error::not_found_400,
    "Variable [{id}] Not Found with orgIdentifier- [{org}], projectIdentifier- [{project}]",
);

pub(in crate::platform) static VARIABLE: Kind = Kind {
    name: "variable",
    routes: &[
        ("GET /ng/api/variables", list::list),
        ("POST /ng/api/variables", crud::create),
        ("PUT /ng/api/variables", crud::update),
        ("GET /ng/api/variables/{id}", crud::get),
        ("DELETE /ng/api/variables/{id}", delete),
    ],
    listing: Listing {
        children: "includeVariablesFromEverySubScope",
        ..Listing::new(Paging::INDEXED, "")
    },
    missing: Refusal(
        Error::not_found_400,
        "Variable with identifier [{id}] in project [{project}] and org [{org}] not found",
    ),
    missing_on_update: GONE,
    missing_on_delete: GONE,
    parse,
    view,
    ..Kind::BASE
};

#[derive(Deserialize)]
struct Body {
    variable: Variable,
}

#[derive(Deserialize)]
struct Variable {
    #[serde(flatten)]
    common: Common,
    r#type: Option<String>,
    spec: Spec,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    value_type: Option<String>,
    fixed_value: Option<String>,
}

fn parse(call: &Call) -> Result<Object> {
    let Variable {
        common,
        r#type,
        spec,
    } = call.body::<Body>()?.variable;
    let variable_type = one_of("type", non_empty(&r#type), &["String"])?;
    let value_type = one_of("valueType", non_empty(&spec.value_type), &["FIXED"])?;
    let value = non_empty(&spec.fixed_value).ok_or_else(|| {
        Error::invalid("Value for field [fixedValue] must be provide when value type is [FIXED]")
    })?;
    let spec = json!({"valueType": value_type, "fixedValue": value, "value": value});
    Ok(common
        .named_object(&VARIABLE, &common.scope()?)?
        .with(json!({"type": variable_type, "spec": spec})))
}

fn view(_: &Call, variable: &Object) -> Value {
    let fields = variable.pick(&[
        "identifier",
        "orgIdentifier",
        "projectIdentifier",
        "name",
        "description",
        "type",
        "spec",
    ]);
    json!({"variable": fields, "createdAt": variable.created, "lastModifiedAt": variable.updated})
}

/// Harness answers `false` when the delete has worked.
fn delete(call: &mut Call) -> Result {
    crud::remove(call, &call.key()?)?;
    call.ok(false.into())
}
