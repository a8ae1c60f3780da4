//! Argo CD projects, and their mappings to Harness projects.

use std::cmp::Reverse;

use super::application::APPLICATION;
use super::*;

pub(in super::super) static PROJECT: Kind = Kind {
    name: "gitops_project",
    routes: &[
        ("GET /gitops/api/v1/agents/{agent}/projects", list_projects),
        (
            "POST /gitops/api/v1/agents/{agent}/projects",
            create_project,
        ),
        ("GET /gitops/api/v1/agents/{agent}/projects/{id}", crud::get),
        (
            "PUT /gitops/api/v1/agents/{agent}/projects/{id}",
            update_project,
        ),
        ("DELETE /gitops/api/v1/agents/{agent}/projects/{id}", delete),
    ],
    parse: |call| {
        let (body, place): (Value, _) = (call.body()?, Place::of(call)?);
        let mut project = resource(call, &place, at(&body, "project"));
        each_at(&mut project, "/spec/roles").for_each(normalise_role);
        Ok(place.object(
            call.kind,
            needed(&body, "project/metadata/name")?,
            json!({"project": project}),
        ))
    },
    check_delete,
    view: |call, project| at(&with_metadata(call, project, "project"), "project").clone(),
    ..SERVICE
};

/// Argo CD spaces a policy anew, names a token by its time of issue, and puts the newest first.
fn normalise_role(role: &mut Value) {
    for policy in each_at(role, "/policies") {
        let parts = policy.as_str().unwrap_or_default().split(',');
        *policy = Vec::from_iter(parts.map(|part| part.trim_matches(' ')))
            .join(", ")
            .into();
    }
    for token in each_at(role, "/jwtTokens") {
        *token = merged(json!({"id": at(token, "iat")}), token.clone());
    }
    if let Some(tokens) = role.get_mut("jwtTokens").and_then(Value::as_array_mut) {
        let issued = |token: &Value| at(token, "iat").as_str()?.parse::<i64>().ok();
        tokens.sort_by_key(|token| Reverse(issued(token)));
    }
}

/// Argo CD answers with a project that exists, if its specification is the same.
fn create_project(call: &mut Call) -> Result {
    let (body, sent): (Value, _) = (call.body()?, (call.kind.parse)(call)?);
    let is_alike = |stored: &&Object| stored.get("project/spec") == sent.get("project/spec");
    match call.find(&sent.key).filter(is_alike) {
        Some(stored) if at(&body, "upsert") != true => call.ok(call.view(stored)),
        _ => create(call),
    }
}

fn list_projects(call: &mut Call) -> Result {
    call.ok(compact(json!({"metadata": {}, "items": views(call)?})))
}

fn views(call: &Call) -> Result<Vec<Value>> {
    let objects = Place::of(call)?.objects(call).into_iter();
    Ok(objects.map(|object| call.view(object)).collect())
}

/// Kubernetes takes an update only of the version that it holds.
fn update_project(call: &mut Call) -> Result {
    let (body, stored): (Value, _) = (call.body()?, call.view(&call.target()?));
    if needed(&body, "project/metadata/resourceVersion")? != at(&stored, "metadata/resourceVersion")
    {
        return Err(conflict("the object has been modified".to_owned()));
    }
    crud::update(call)
}

fn check_delete(call: &Call, project: &Object) -> Result<()> {
    let is_member = |application: &&Object| {
        application.owners == project.owners
            && application.text("app/spec/project") == project.key.id
    };
    match call.all(&APPLICATION).filter(is_member).count() {
        0 => Ok(()),
        count => Err(refused(format!(
            "project is referenced by {count} applications"
        ))),
    }
}

pub(in super::super) static MAPPING: Kind = Kind {
    name: "gitops_project_mapping",
    routes: &[
        (
            "GET /gitops/api/v2/agents/{agent}/appprojectsmappings",
            |call| call.ok(compact(json!({"appProjectMappings": views(call)?}))),
        ),
        (
            "POST /gitops/api/v2/agents/{agent}/appprojectsmapping",
            create,
        ),
        (
            "GET /gitops/api/v2/agents/{agent}/appprojectsmapping/{id}",
            crud::get,
        ),
        (
            "PUT /gitops/api/v2/agents/{agent}/appprojectsmapping/{id}",
            crud::update,
        ),
        (
            "DELETE /gitops/api/v2/agents/{agent}/appprojectsmapping/{id}",
            delete,
        ),
    ],
    key: key_by_uid,
    parse: |call| {
        let body: Value = call.body()?;
        needed(&body, "projectIdentifier")?;
        let place = Place::new(call, scope_in(&body)?, call.parameter("agent"))?;
        let name = needed(&body, "argoProjectName")?;
        let fields = json!({"argoProjectName": name, "autoCreateServiceEnv": at(&body, "autoCreateServiceEnv")});
        Ok(place.object(call.kind, name, fields))
    },
    view: |call, mapping| {
        merged(
            view(call, mapping),
            json!({"identifier": uid(&mapping.key)}),
        )
    },
    ..SERVICE
};
