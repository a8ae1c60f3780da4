//! AutoStopping rules.

use serde_json::{Value, json};

use super::{BASE, delete, get, object, require, respond, serial};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::fields::one_of;
use crate::platform::kind::Kind;
use crate::platform::store::{Object, at, items};

pub(in crate::platform) static RULE: Kind = Kind {
    name: "autostopping_rule",
    routes: &[
        (
            "POST /lw/api/accounts/{account}/autostopping/v2/rules",
            create,
        ),
        (
            "GET /lw/api/accounts/{account}/autostopping/v2/rules/{id}",
            get,
        ),
        (
            "PUT /lw/api/accounts/{account}/autostopping/v2/rules/{id}",
            update,
        ),
        ("GET /lw/api/accounts/{account}/autostopping/rules", list),
        (
            "DELETE /lw/api/accounts/{account}/autostopping/rules/{id}",
            delete,
        ),
    ],
    check,
    view: |_, rule| json!({"service": service(rule), "deps": rule.get("deps")}),
    ..BASE
};

/// The first port that a proxy gives out.
const FIRST_PORT: u64 = 30_000;

fn create(call: &mut Call) -> Result {
    let id = serial(call).into();
    let rule = crud::insert(call, parse(call, id)?)?;
    respond(service(&rule))
}

fn update(call: &mut Call) -> Result {
    let id = call.target()?.get("id").clone();
    let rule = crud::replace(call, parse(call, id)?)?;
    respond(service(&rule))
}

/// The list is of the older version, which lays routing out in another way.
fn list(call: &mut Call) -> Result {
    let shown = ["id", "name", "kind", "cloud_account_id", "idle_time_mins"];
    respond(call.all(&RULE).map(|rule| rule.pick(&shown)).collect())
}

fn parse(call: &Call, id: Value) -> Result<Object> {
    let body: Value = call.body()?;
    let rule = object(call, id, at(&body, "service").clone());
    Ok(rule.with(json!({"deps": items(&body, "deps")})))
}

fn service(rule: &Object) -> Value {
    let mut service = rule.fields.clone();
    service.as_object_mut().map(|fields| fields.remove("deps"));
    service
}

fn check(_: &Call, rule: &mut Object, _: Option<&Object>) -> Result<()> {
    require(&rule.fields, &["name", "cloud_account_id"])?;
    let kinds = ["instance", "containers", "database", "clusters", "k8s"];
    one_of("kind", rule.get("kind").as_str(), &kinds)?;
    if let Some(tcp) = rule.fields.pointer_mut("/routing/tcp") {
        give_out_ports(tcp);
    }
    Ok(())
}

/// Chooses the proxy's port for each forwarding that names none.
fn give_out_ports(tcp: &mut Value) {
    let mut forwards: Vec<&mut Value> = Vec::new();
    for (name, value) in tcp.as_object_mut().into_iter().flatten() {
        match (name.as_str(), value) {
            ("custom_ports", Value::Array(ports)) => forwards.extend(ports),
            ("ssh_conf" | "rdp_conf", forward) => forwards.push(forward),
            _ => {}
        }
    }
    let source = |forward: &Value| at(forward, "source").as_u64().filter(|port| *port > 0);
    let taken: Vec<_> = forwards.iter().filter_map(|it| source(it)).collect();
    let free = (FIRST_PORT..).filter(|port| !taken.contains(port));
    let open = forwards.into_iter().filter(|it| source(it).is_none());
    for (forward, port) in open.filter_map(Value::as_object_mut).zip(free) {
        forward.insert("source".to_owned(), port.into());
    }
}
