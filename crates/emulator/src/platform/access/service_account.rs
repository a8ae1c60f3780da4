use serde::Deserialize;
use serde_json::json;

use super::{aggregate, list_whole, require_account};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{Common, required};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::store::Object;

const GONE: Refusal = Refusal(
    Error::invalid,
    "Service account with identifier: {id} doesn't exist",
);

pub(in crate::platform) static SERVICE_ACCOUNT: Kind = Kind {
    name: "service_account",
    routes: &[
        ("GET /ng/api/serviceaccount", list_whole),
        ("POST /ng/api/serviceaccount", crud::create),
        ("GET /ng/api/serviceaccount/aggregate/{id}", |call| {
            call.ok(aggregate("serviceAccount", &call.target()?))
        }),
        ("PUT /ng/api/serviceaccount/{id}", crud::update),
        ("DELETE /ng/api/serviceaccount/{id}", crud::delete),
    ],
    missing: Refusal(
        Error::argument,
        "Service account [{id}] doesn't exist in scope",
    ),
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        Error::duplicate,
        "A service account with identifier {id} is already present or was deleted in scope",
    ),
    fixed: &["email"],
    changed: Refusal(Error::invalid, "Value mismatch, {detail} cannot change"),
    parse,
    // Only a new one is stored in lower case. An update must send it so.
    check: |_, account, _| {
        account.set(json!({"email": account.text("email").to_lowercase()}));
        Ok(())
    },
    ..Kind::BASE
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    #[serde(flatten)]
    common: Common,
    account_identifier: Option<String>,
    email: Option<String>,
}

fn parse(call: &Call) -> Result<Object> {
    let (body, scope) = (call.body::<Body>()?, call.scope()?);
    require_account(call, &body.account_identifier)?;
    if body.common.scope()? != scope {
        return Err(Error::invalid(
            "Value mismatch, the body names another scope than the query",
        ));
    }
    let email = required("email", &body.email)?;
    if !email.contains('@') {
        return Err(Error::field("email", "must be a well-formed email address"));
    }
    let account = body.common.named_object(&SERVICE_ACCOUNT, &scope)?;
    Ok(account.with(json!({"accountIdentifier": body.account_identifier, "email": email})))
}
