//! Templates of experiments, which are sent as a manifest and read as an object.

use serde_json::{Value, json};

use super::hub_v2::HUB;
use super::sparse::picked;
use super::{SERVICE, create, delete, page_of, refused};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::Filter;
use crate::platform::store::{Key, Object, at, merged};

const NO_TEMPLATE: Refusal = Refusal(Error::not_found_404, "experiment template not found");

pub(in crate::platform) static TEMPLATE: Kind = Kind {
    name: "chaos_experiment_template",
    routes: &[
        ("GET /chaos/manager/api/rest/experimenttemplates", list),
        ("POST /chaos/manager/api/rest/experimenttemplates", create),
        (
            "GET /chaos/manager/api/rest/experimenttemplates/{id}",
            crud::get,
        ),
        (
            "PUT /chaos/manager/api/rest/experimenttemplates/{id}",
            crud::update,
        ),
        (
            "DELETE /chaos/manager/api/rest/experimenttemplates/{id}",
            delete,
        ),
    ],
    missing: NO_TEMPLATE,
    missing_on_update: NO_TEMPLATE,
    missing_on_delete: NO_TEMPLATE,
    key: |call| key(call, call.parameter("id")),
    parse,
    view: |_, template| {
        merged(
            template.fields.clone(),
            json!({"hubIdentity": template.key.parent}),
        )
    },
    ..SERVICE
};

fn key(call: &Call, identity: &str) -> Result<Key> {
    let hub = call.query("hubIdentity");
    let hub = hub.ok_or_else(|| Error::invalid("hubIdentity is required"))?;
    Ok(Key::new(&TEMPLATE, &call.scope()?, identity).under(hub))
}

/// The template that the path and the query name.
pub(super) fn target(call: &Call) -> Result<Object> {
    let key = key(call, call.parameter("id"))?;
    call.find(&key).cloned().ok_or_else(|| NO_TEMPLATE.of(&key))
}

fn parse(call: &Call) -> Result<Object> {
    let body: Value = call.body()?;
    let manifest = at(&body, "manifest").as_str().unwrap_or_default();
    let manifest: Value = serde_json::from_str(manifest).map_err(Error::unreadable)?;
    let names = [
        "apiVersion",
        "description",
        "identity",
        "isDefault",
        "kind",
        "name",
        "revision",
        "spec",
        "tags",
    ];
    let fields = picked(&manifest, &names);
    let needed = ["identity", "name", "revision", "spec/infraType"];
    if let Some(name) = needed.iter().find(|name| !at(&fields, name).is_string()) {
        return Err(Error::invalid(format!("{name} is required")));
    }
    let identity = match call.parameter("id") {
        "" => at(&fields, "identity").as_str().unwrap_or_default(),
        identity => identity,
    };
    let key = key(call, identity)?;
    let hub = Key::new(&HUB, &key.scope, key.parent.as_deref().unwrap_or_default());
    if call.find(&hub).is_none() {
        return Err(refused("no matching hub found"));
    }
    Ok(Object::new(key, fields))
}

fn list(call: &mut Call) -> Result {
    let all = Filter::from_query(call)?.select(call);
    page_of(call, "data", all, |template| {
        let summary = picked(
            &template.fields,
            &["description", "identity", "name", "revision", "tags"],
        );
        let place = json!({
            "accountID": call.context.account_id, "hubIdentity": template.key.parent, "isRemoved": false,
        });
        merged(summary, place)
    })
}
