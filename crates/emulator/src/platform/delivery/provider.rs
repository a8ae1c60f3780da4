//! OAuth providers for Bitbucket Server. They belong to the account.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::fields::{Common, as_set, non_empty, one_of};
use crate::platform::kind::Kind;
use crate::platform::scope::Scope;
use crate::platform::store::{Object, merged};

pub(in crate::platform) static PROVIDER: Kind = Kind {
    name: "provider",
    routes: &[
        ("GET /ng/api/provider", |call| {
            call.ok(call
                .all(&PROVIDER)
                .map(|provider| call.view(provider))
                .collect())
        }),
        ("POST /ng/api/provider", crud::create_briefly),
        ("GET /ng/api/provider/{id}", crud::get),
        ("PUT /ng/api/provider/{id}", crud::update_briefly),
        ("DELETE /ng/api/provider/{id}", delete),
    ],
    parse,
    view: |call, provider| {
        let shown = json!({
            "accountIdentifier": call.context.account_id, "lastModifiedAt": provider.updated,
            "providerResponseInfo": provider.get("spec"),
        });
        merged(
            provider.pick(&["identifier", "name", "description", "type"]),
            shown,
        )
    },
    ..Kind::BASE
};

#[derive(Deserialize)]
struct Body {
    #[serde(flatten)]
    common: Common,
    spec: Spec,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    r#type: Option<String>,
    domain: Option<String>,
    secret_manager_ref: Option<String>,
    client_id: Option<String>,
    client_secret_ref: Option<String>,
    delegate_selectors: Option<Vec<String>>,
}

fn parse(call: &Call) -> Result<Object> {
    let Body {
        mut common,
        mut spec,
    } = call.body()?;
    if call.request.method == "PUT" {
        common.identifier = Some(call.parameter("id").to_owned());
    }
    spec.delegate_selectors = spec.delegate_selectors.map(as_set);
    let provider_type = one_of("type", non_empty(&spec.r#type), &["BITBUCKET_SERVER"])?;
    Ok(common
        .named_object(&PROVIDER, &Scope::ACCOUNT)?
        .with(json!({"type": provider_type, "spec": spec})))
}

fn delete(call: &mut Call) -> Result {
    let provider = crud::remove(call, &call.key()?)?;
    call.ok(json!({"identifier": provider.key.id, "successfullyDeleted": true}))
}
