//! The older overrides: one for each environment and service.

use serde::Deserialize;
use serde_json::json;

use super::{environment, service};
use crate::platform::call::Call;
use crate::platform::error::Result;
use crate::platform::fields::{Common, required};
use crate::platform::kind::Kind;
use crate::platform::list::{Filter, Listing, Paging, is_among};
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, at, merged};
use crate::platform::yaml::{self, Document};
use crate::platform::{crud, references};

const ROOT: &str = "serviceOverrides";

pub(in crate::platform) static SERVICE_OVERRIDE: Kind = Kind {
    name: "service_override",
    routes: &[
        ("GET /ng/api/environmentsV2/serviceOverrides", list),
        ("POST /ng/api/environmentsV2/serviceOverrides", save),
        (
            "DELETE /ng/api/environmentsV2/serviceOverrides",
            crud::delete,
        ),
    ],
    listing: Listing::new(Paging::sized(500), ""),
    key: |call| environment::child_key(call, call.query("serviceIdentifier").unwrap_or_default()),
    view: |call, found| {
        merged(
            found.fields.clone(),
            json!({"accountId": call.context.account_id}),
        )
    },
    ..Kind::BASE
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    #[serde(flatten)]
    common: Common,
    environment_identifier: Option<String>,
    service_identifier: Option<String>,
    yaml: Option<String>,
}

/// Creates or overwrites.
fn save(call: &mut Call) -> Result {
    let body: Body = call.body()?;
    let scope = body.common.scope()?;
    let environment_ref = required("environmentIdentifier", &body.environment_identifier)?;
    let service_ref = required("serviceIdentifier", &body.service_identifier)?;
    let environment = environment::parent(call, &scope, environment_ref)?;
    let service = service::parent(call, &scope, service_ref)?;
    let text = stored_yaml(required("yaml", &body.yaml)?, &scope, environment_ref)?;

    let key = Key::new(&SERVICE_OVERRIDE, &environment.scope, service_ref).under(&environment.id);
    let fields = json!({
        "orgIdentifier": scope.org, "projectIdentifier": scope.project,
        "environmentRef": environment_ref, "serviceRef": service_ref, "yaml": text,
    });
    let mut saved = Object {
        owners: vec![environment, service],
        ..Object::new(key, fields)
    };
    references::record(call, &mut saved)?;
    let saved = crud::store_new(call, saved);
    call.ok(call.view(&saved))
}

/// Outside a project, a bare `environmentRef` gets its prefix, and the tree is printed anew.
fn stored_yaml(text: &str, scope: &Scope, environment: &str) -> Result<String> {
    let stated = Document::parse(text, ROOT)?.text("environmentRef");
    if scope.project.is_some() || stated.is_none_or(|stated| stated.contains('.')) {
        return Ok(text.to_owned());
    }
    let tree = yaml::parse(text)?;
    let qualified = json!({"environmentRef": environment::qualified(scope, environment)});
    let inner = merged(at(&tree, ROOT).clone(), qualified);
    Ok(yaml::print(&merged(tree, json!({ROOT: inner}))))
}

fn list(call: &mut Call) -> Result {
    let mut overrides = Filter::from_query(call)?.select(call);
    overrides.retain(|found| is_among(call.query("serviceIdentifier").as_slice(), &found.key.id));
    SERVICE_OVERRIDE.listing.paging.views(call, overrides)
}
