//! The alerts of AutoStopping.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{BASE, object, require, respond_plainly, serial};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::kind::Kind;
use crate::platform::store::at;

pub(in crate::platform) static ALERT: Kind = Kind {
    name: "autostopping_alert",
    routes: &[
        ("POST /lw/api/accounts/{account}/alerts", create),
        ("PUT /lw/api/accounts/{account}/alerts", update),
        ("POST /lw/api/accounts/{account}/alerts/list", list),
        ("GET /lw/api/accounts/{account}/alerts/{id}", get),
        ("DELETE /lw/api/accounts/{account}/alerts/{id}", delete),
    ],
    check: |_, alert, _| require(&alert.fields, REQUIRED),
    ..BASE
};

const REQUIRED: &[&str] = &[
    "name",
    "entity_type",
    "recipients",
    "events",
    "associated_entities",
];

fn create(call: &mut Call) -> Result {
    let id = format!("alert-{}", serial(call)).into();
    let alert = crud::insert(call, object(call, id, call.body()?))?;
    respond_plainly(alert.key.id.into())
}

fn update(call: &mut Call) -> Result {
    let body: Value = call.body()?;
    crud::replace(call, object(call, at(&body, "id").clone(), body))?;
    respond_plainly(json!({"message": "Alert updated"}))
}

fn get(call: &mut Call) -> Result {
    respond_plainly(call.target()?.fields)
}

fn delete(call: &mut Call) -> Result {
    crud::remove(call, &call.key()?)?;
    respond_plainly(json!({"message": "Alert deleted"}))
}

/// Pages count from 1.
fn list(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    struct Search {
        page: Option<usize>,
        limit: Option<usize>,
    }

    let search: Search = call.body()?;
    let all: Vec<_> = call.all(&ALERT).map(|alert| &alert.fields).collect();
    let mut pages = all.chunks(search.limit.unwrap_or(10).max(1));
    let count = pages.len();
    let page = pages.nth(search.page.unwrap_or(1).saturating_sub(1));
    respond_plainly(
        json!({"records": page.unwrap_or_default(), "total": all.len(), "pages": count}),
    )
}
