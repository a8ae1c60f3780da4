//! Policy sets. One is made empty, and a PATCH attaches its policies.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{POLICY, SERVICE, new_object, patch};
use crate::http::Response;
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{one_of, required};
use crate::platform::kind::Kind;
use crate::platform::store::{Object, at, items, merged};
use crate::platform::{crud, list};

pub(in crate::platform) static POLICY_SET: Kind = Kind {
    name: "policy_set",
    routes: &[
        ("GET /pm/api/v1/policysets", list::list),
        ("POST /pm/api/v1/policysets", crud::create),
        ("GET /pm/api/v1/policysets/{id}", crud::get),
        ("PATCH /pm/api/v1/policysets/{id}", update),
        ("DELETE /pm/api/v1/policysets/{id}", crud::delete),
    ],
    parse,
    view,
    ..SERVICE
};

#[derive(Deserialize)]
struct Body {
    identifier: Option<String>,
    name: Option<String>,
    description: Option<String>,
    r#type: Option<String>,
    action: Option<String>,
    enabled: Option<bool>,
    policies: Option<Vec<Link>>,
}

#[derive(Deserialize, Serialize)]
struct Link {
    identifier: String,
    severity: String,
}

fn parse(call: &Call) -> Result<Object> {
    let body: Body = call.body()?;
    let enabled = body
        .enabled
        .ok_or_else(|| Error::field("enabled", "must not be null"))?;
    let mut set = new_object(call, &body.identifier, &body.name)?;
    patch(
        &mut set,
        json!({
            "description": body.description, "type": required("type", &body.r#type)?,
            "action": required("action", &body.action)?, "enabled": enabled,
        }),
    );
    Ok(set)
}

fn update(call: &mut Call) -> Result {
    let (body, mut set) = (call.body::<Body>()?, call.target()?);
    for Link {
        identifier,
        severity,
    } in body.policies.iter().flatten()
    {
        one_of("severity", Some(severity), &["warning", "error"])?;
        if call.resolve(&POLICY, &set.key.scope, identifier).is_none() {
            return Err(Error::invalid(format!(
                "cannot link the unknown policy {identifier}"
            )));
        }
    }
    patch(
        &mut set,
        json!({
            "name": body.name, "description": body.description, "type": body.r#type, "action": body.action,
            "enabled": body.enabled, "policies": body.policies,
        }),
    );
    call.platform.store.put(set);
    Ok(Response::empty(204))
}

/// Each policy comes whole, with its own scope in place of the prefix that linked it.
fn view(call: &Call, set: &Object) -> Value {
    let linked = items(&set.fields, "policies")
        .iter()
        .rev()
        .filter_map(|link| {
            let policy = call.resolve(&POLICY, &set.key.scope, at(link, "identifier").as_str()?)?;
            let mut inline = policy.clone();
            inline.fields = policy.pick(&["identifier", "name", "rego"]);
            Some(merged(
                super::view(call, &inline),
                json!({"severity": at(link, "severity")}),
            ))
        });
    let shown =
        json!({"policies": linked.collect::<Value>(), "entity_selector": "all_entities_in_scope"});
    merged(super::view(call, set), shown)
}
