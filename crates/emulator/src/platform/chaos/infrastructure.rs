//! Kubernetes infrastructures of both kinds. The `parent` of a key is the environment.

use serde_json::{Value, json};

use super::sparse::{picked, sparse};
use super::{SERVICE, project, refused};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{CORRELATION_ID, Result};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::Filter;
use crate::platform::store::{Key, Object, at, merged};

const NO_MATCH: Refusal = Refusal(refused, "no matching infra found");

pub(in crate::platform) static INFRASTRUCTURE: Kind = Kind {
    name: "chaos_infrastructure",
    routes: &[
        ("POST /chaos/manager/api/rest/v2/infrastructures", list),
        ("POST /chaos/manager/api/rest/v2/infrastructure", register),
        ("PUT /chaos/manager/api/rest/v2/infrastructure", update),
        (
            "GET /chaos/manager/api/rest/v2/infrastructure/{id}",
            crud::get,
        ),
        (
            "DELETE /chaos/manager/api/rest/v2/infrastructure/{environment}/{id}",
            delete,
        ),
    ],
    missing: NO_MATCH,
    missing_on_update: NO_MATCH,
    missing_on_delete: Refusal(refused, "failed to delete infra: no matching infra found"),
    key: |call| {
        let environment = call.query("environmentIdentifier");
        let key = Key::new(call.kind, &project(call)?, call.parameter("id"));
        Ok(key.under(environment.unwrap_or(call.parameter("environment"))))
    },
    view,
    ..SERVICE
};

/// What only a create takes.
const FIXED: &[&str] = &[
    "discoveryAgentID",
    "infraID",
    "infraScope",
    "infraType",
    "k8sConnectorID",
];

/// What both a create and an update take.
const SETTINGS: &[&str] = &[
    "aiEnabled",
    "autopilotEnabled",
    "description",
    "environmentID",
    "identity",
    "infraNamespace",
    "mtls",
    "name",
    "nodeSelector",
    "proxy",
    "resources",
    "runAsGroup",
    "runAsUser",
    "serviceAccount",
    "tags",
    "tolerations",
];

/// What a create accepts and drops, as it does the image registry.
const LATE: &[&str] = &[
    "annotation",
    "containers",
    "env",
    "insecureSkipVerify",
    "label",
    "volumeMounts",
    "volumes",
];

fn named(call: &Call, body: &Value) -> Result<Object> {
    let text = |name: &str| match at(body, name).as_str() {
        None | Some("") => Err(refused(format!("{name} is required"))),
        Some(text) => Ok(text),
    };
    text("name")?;
    let key = Key::new(call.kind, &project(call)?, text("identity")?);
    Ok(Object::new(
        key.under(text("environmentID")?),
        picked(body, SETTINGS),
    ))
}

fn register(call: &mut Call) -> Result {
    let body: Value = call.body()?;
    let infra = named(call, &body)?.with(json!({"infraScope": "NAMESPACE"}));
    let infra = infra.with(picked(&body, FIXED));
    if at(&body, "identifier/projectIdentifier").as_str() != infra.key.scope.project.as_deref() {
        return Err(refused("identifier is required"));
    }
    if !["KUBERNETES", "KUBERNETESV2"].contains(&infra.text("infraType"))
        || !["NAMESPACE", "CLUSTER"].contains(&infra.text("infraScope"))
    {
        return Err(refused("a valid infraType and infraScope is required"));
    }
    let infra = crud::insert(call, infra)?;
    call.ok(
        json!({"identity": infra.key.id, "name": infra.get("name"), "token": "chaos-infra-token"}),
    )
}

fn update(call: &mut Call) -> Result {
    let body: Value = call.body()?;
    let infra = named(call, &body)?.with(picked(&body, LATE));
    let old = call
        .find(&infra.key)
        .ok_or_else(|| NO_MATCH.of(&infra.key))?;
    let registry = match at(&body, "imageRegistry") {
        Value::Null => &old.fields,
        sent if at(sent, "customImages").is_null() => {
            return Err(refused("error occurred while updating the infrastructure"));
        }
        _ => &body,
    };
    let kept = merged(
        picked(&old.fields, FIXED),
        picked(registry, &["imageRegistry"]),
    );
    crud::replace(call, infra.with(kept))?;
    call.ok(json!({"correlationId": CORRELATION_ID, "message": "infrastructure updated"}))
}

fn delete(call: &mut Call) -> Result {
    let infra = crud::remove(call, &call.key()?)?;
    let message = "infrastructure deleted";
    call.ok(json!({"correlationId": CORRELATION_ID, "identity": infra.key.id, "message": message}))
}

/// Its pages are not counted.
fn list(call: &mut Call) -> Result {
    let mut all = Filter::within(call, project(call)?).select(call);
    all.retain(|it| call.flag("includeLegacyInfra") || it.text("infraType") != "KUBERNETES");
    let number = |name| call.query(name).and_then(|it| it.parse::<usize>().ok());
    let (Some(page), Some(limit)) = (number("page"), number("limit")) else {
        return Err(refused("page and limit is required"));
    };
    let shown = all.iter().skip(page.saturating_mul(limit)).take(limit);
    let infras: Vec<_> = shown.map(|infra| view(call, infra)).collect();
    call.ok(json!({
        "infras": (!infras.is_empty()).then_some(infras),
        "pagination": {"page": page, "limit": limit}, "totalNoOfInfrastructures": all.len(),
    }))
}

fn view(call: &Call, infra: &Object) -> Value {
    let (scope, user) = (&infra.key.scope, json!({"username": "admin"}));
    let shown = json!({
        "aiEnabled": null, "isAIEnabled": infra.get("aiEnabled"),
        "autopilotEnabled": null, "isAutopilotEnabled": infra.get("autopilotEnabled"),
        "identifier": {
            "accountIdentifier": call.context.account_id,
            "orgIdentifier": scope.org, "projectIdentifier": scope.project,
        },
        "status": "ACTIVE", "isChaosEnabled": true, "updateStatus": "NOT_REQUIRED",
        "createdAt": infra.created.to_string(), "createdBy": user,
        "updatedAt": infra.updated.to_string(), "updatedBy": user,
    });
    sparse(merged(infra.fields.clone(), shown))
}
