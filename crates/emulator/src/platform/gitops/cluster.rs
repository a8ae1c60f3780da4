//! The clusters that an agent deploys to.

use super::*;

pub(in super::super) static CLUSTER: Kind = Kind {
    name: "gitops_cluster",
    routes: &[
        ("POST /gitops/api/v1/clusters", search),
        ("POST /gitops/api/v1/agents/{agent}/clusters", create),
        ("GET /gitops/api/v1/agents/{agent}/clusters/{id}", crud::get),
        ("PUT /gitops/api/v1/agents/{agent}/clusters/{id}", update),
        ("DELETE /gitops/api/v1/agents/{agent}/clusters/{id}", delete),
    ],
    parse,
    view: show,
    ..SERVICE
};

/// These lie beside `cluster`, not in it.
const OUTER: [&str; 2] = ["tags", "secretExpressions"];

fn parse(call: &Call) -> Result<Object> {
    let body: Value = call.body()?;
    let server = json!({"server": needed(&body, "cluster/server")?.trim_end_matches('/')});
    let cluster = merged(at(&body, "cluster").clone(), server);
    let body = merged(body, json!({"cluster": cluster}));
    let names = OUTER.into_iter().chain(["cluster"]);
    identified(
        call,
        names.map(|name| (name, at(&body, name).clone())).collect(),
    )
}

/// Only the fields that `updatedFields` names change.
fn update(call: &mut Call) -> Result {
    let (body, sent, mut stored) = (call.body::<Value>()?, parse(call)?, call.target()?);
    let names = super::super::store::items(&body, "updatedFields");
    for name in names.iter().filter_map(Value::as_str) {
        if OUTER.contains(&name) {
            stored.set(sent.pick(&[name]));
        } else {
            let change = json!({name: at(sent.get("cluster"), name)});
            stored.set(json!({"cluster": merged(stored.get("cluster").clone(), change)}));
        }
    }
    stored.fields = compact(stored.fields);
    let stored = crud::replace(call, stored)?;
    call.ok(call.view(&stored))
}

/// Harness takes more of a cluster than it returns.
fn show(call: &Call, cluster: &Object) -> Value {
    let mut shown = masked(
        call,
        cluster,
        &["/cluster/config", "/cluster/config/tlsClientConfig"],
    );
    hide(
        &mut shown,
        "/cluster",
        &["annotations", "labels", "namespaces"],
    );
    hide(&mut shown, "/cluster/config/execProviderConfig", &["env"]);
    let info =
        json!({"info": {"serverVersion": "1.30", "connectionState": {"status": "Successful"}}});
    let cluster = merged(at(&shown, "cluster").clone(), info);
    merged(shown, json!({"cluster": cluster}))
}
