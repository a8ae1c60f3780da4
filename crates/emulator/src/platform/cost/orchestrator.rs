//! Cluster orchestrators.

use serde_json::{Value, json};

use super::{BASE, delete, get, object, require, respond, serial};
use crate::http::Response;
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::kind::{Kind, Refusal};

const GONE: Refusal = Refusal(
    |message| Error::new(500, "UNKNOWN_ERROR", message),
    "Could not find cluster orchestrator details. invalid cluster id",
);

pub(in crate::platform) static ORCHESTRATOR: Kind = Kind {
    name: "cluster_orchestrator",
    routes: &[
        (
            "POST /lw/api/accounts/{account}/clusters/orchestrator",
            create,
        ),
        (
            "GET /lw/api/accounts/{account}/clusters/orchestrator/{id}",
            get,
        ),
        (
            "DELETE /lw/api/accounts/{account}/clusters/orchestrator/{id}",
            delete,
        ),
        (
            "PUT /lw/api/accounts/{account}/clusters/orchestrator/{id}/config",
            configure,
        ),
        (
            "PUT /lw/api/accounts/{account}/clusters/orchestrator/{id}/toggle_state",
            toggle,
        ),
    ],
    missing: GONE,
    missing_on_delete: GONE,
    check: |_, it, _| require(&it.fields, REQUIRED),
    // No reply says whether it is disabled.
    view: |_, it| it.pick(&["id", "name", "k8s_connector_id", "user_config", "config"]),
    ..BASE
};

const REQUIRED: &[&str] = &["name", "k8s_connector_id", "user_config/cluster_endpoint"];

fn create(call: &mut Call) -> Result {
    let id = format!("orch-{}", serial(call)).into();
    let orchestrator = crud::insert(call, object(call, id, call.body()?))?;
    respond(call.view(&orchestrator))
}

fn configure(call: &mut Call) -> Result {
    let config: Value = call.body()?;
    crud::replace(call, call.target()?.with(json!({"config": config})))?;
    respond("updated".into())
}

fn toggle(call: &mut Call) -> Result {
    call.required_query("disabled")?;
    let change = json!({"disabled": call.flag("disabled")});
    crud::replace(call, call.target()?.with(change))?;
    Ok(Response::json(200, &json!({"success": true})))
}
