//! The webhooks that keep Git-stored objects in step with their repository.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::http::Response;
use crate::platform::call::Call;
use crate::platform::connector::CONNECTOR;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{check_identifier, required};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{self, Listing, Paging};
use crate::platform::store::{Key, Object, merged};

const GONE: Refusal = Refusal(
    Error::not_found_404,
    "Webhook with identifier [{id}] not found",
);

pub(in crate::platform) static GITX_WEBHOOK: Kind = Kind {
    name: "gitx_webhook",
    routes: &[
        ("GET /v1/{scope}/gitx-webhooks", list::list),
        ("POST /v1/{scope}/gitx-webhooks", create),
        ("GET /v1/{scope}/gitx-webhooks/{id}", get),
        ("PUT /v1/{scope}/gitx-webhooks/{id}", update),
        ("DELETE /v1/{scope}/gitx-webhooks/{id}", crud::delete),
    ],
    listing: Listing::new(Paging::V1, "webhook_identifier"),
    missing: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        Error::duplicate,
        "Webhook with identifier [{id}] already exists",
    ),
    check: |call, webhook, _| {
        let reference = webhook.text("connector_ref");
        let connector = call.resolve(&CONNECTOR, &webhook.key.scope, reference);
        connector.map(|_| ()).ok_or_else(|| {
            Error::invalid(format!("No connector found with identifier [{reference}]"))
        })
    },
    view: |_, webhook| {
        let names =
            json!({"webhook_identifier": webhook.key.id, "webhook_name": webhook.get("name")});
        merged(
            webhook.pick(&["connector_ref", "repo_name", "folder_paths", "is_enabled"]),
            names,
        )
    },
    ..Kind::BASE
};

#[derive(Deserialize)]
struct Body {
    webhook_identifier: Option<String>,
    webhook_name: Option<String>,
    connector_ref: Option<String>,
    repo_name: Option<String>,
    folder_paths: Option<Vec<String>>,
    is_enabled: Option<bool>,
}

/// A missing webhook is a 404 with no body.
fn get(call: &mut Call) -> Result {
    match call.find(&call.key()?) {
        Some(webhook) => call.ok(call.view(webhook)),
        None => Ok(Response::empty(404)),
    }
}

fn create(call: &mut Call) -> Result {
    let body: Body = call.body()?;
    let identifier = required("webhook_identifier", &body.webhook_identifier)?;
    check_identifier("webhook_identifier", identifier)?;
    let fields = json!({
        "identifier": identifier, "name": required("webhook_name", &body.webhook_name)?, "is_enabled": true,
        "connector_ref": required("connector_ref", &body.connector_ref)?, "repo_name": required("repo_name", &body.repo_name)?,
        "folder_paths": body.folder_paths.unwrap_or_default(),
    });
    crud::insert(
        call,
        Object::new(Key::new(&GITX_WEBHOOK, &call.scope()?, identifier), fields),
    )?;
    call.created(json!({"webhook_identifier": identifier}))
}

/// What the body leaves out stays as it is.
fn update(call: &mut Call) -> Result {
    let (body, mut webhook): (Body, _) = (call.body()?, call.target()?);
    let changes: [(_, Value); 5] = [
        ("name", body.webhook_name.into()),
        ("connector_ref", body.connector_ref.into()),
        ("repo_name", body.repo_name.into()),
        ("folder_paths", body.folder_paths.into()),
        ("is_enabled", body.is_enabled.into()),
    ];
    webhook.set(
        changes
            .into_iter()
            .filter(|(_, value)| !value.is_null())
            .collect(),
    );
    let webhook = crud::replace(call, webhook)?;
    call.ok(json!({"webhook_identifier": webhook.key.id}))
}
