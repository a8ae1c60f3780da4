use serde_json::{Value, json};

use super::{SERVICE, in_environment, listing, text};
use crate::platform::call::Call;
use crate::platform::error::Result;
use crate::platform::fields::one_of;
use crate::platform::kind::Kind;
use crate::platform::store::{Key, Object, merged};
use crate::platform::{crud, list};

pub(in crate::platform) static SDK_KEY: Kind = Kind {
    name: "sdk_key",
    routes: &[
        ("GET /cf/admin/apikey", list::list),
        ("POST /cf/admin/apikey", create),
        ("GET /cf/admin/apikey/{id}", crud::get),
        ("DELETE /cf/admin/apikey/{id}", crud::delete),
    ],
    listing: listing("apiKeys"),
    view: |_, key| {
        merged(
            key.pick(&["identifier", "name", "type"]),
            json!({"apiKey": "xxxxxxxx"}),
        )
    },
    ..SERVICE
};

/// Only this reply holds the key.
fn create(call: &mut Call) -> Result {
    let body: Value = call.body()?;
    one_of(
        "type",
        Some(&text(&body, "type")?.to_lowercase()),
        &["server", "client"],
    )?;
    let value = format!(
        "00000000-0000-4000-8000-{:012x}",
        call.platform.store.tick()
    );
    let address = Key::new(call.kind, &call.scope()?, text(&body, "identifier")?);
    let key = Object::new(
        address,
        json!({"name": text(&body, "name")?, "apiKey": value}),
    )
    .with_present(&body, &["identifier", "type", "description", "expiredAt"]);
    let key = in_environment(call, key, call.required_query("environmentIdentifier")?)?;
    let key = crud::insert(call, key)?;
    call.created(merged(call.view(&key), key.pick(&["apiKey"])))
}
