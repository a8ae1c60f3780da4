//! Argo CD projects, and their mappings to Harness projects.

use super::application::APPLICATION;
use super::*;

pub(in super::super) static PROJECT: Kind = Kind {
    name: "gitops_project",
    routes: &[
        ("GET /gitops/api/v1/agents/{agent}/projects", list_projects),
        ("POST /gitops/api/v1/agents/{agent}/projects", create),
        ("GET /gitops/api/v1/agents/{agent}/projects/{id}", crud::get),
        (
            "PUT /gitops/api/v1/agents/{agent}/projects/{id}",
            update_project,
        ),
        ("DELETE /gitops/api/v1/agents/{agent}/projects/{id}", delete),
    ],
    parse: |call| {
        let (body, place): (Value, _) = (call.body()?, Place::of(call)?);
        let project = resource(call, &place, at(&body, "project"));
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

fn list_projects(call: &mut Call) -> Result {
    call.ok(compact(json!({"metadata": {}, "items": views(call)?})))
}

fn views(call: &Call) -> Result<Vec<Value>> {
    let objects = Place::of(call)?.objects(call).into_iter();
    Ok(objects.map(|object| call.view(object)).collect())
}

/// Kubernetes takes an update only of the version that it holds.
fn update_project(call: &mut Call) -> Result {
    let (body, held): (Value, _) = (call.body()?, call.view(&call.target()?));
    if needed(&body, "project/metadata/resourceVersion")? != at(&held, "metadata/resourceVersion") {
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
