//! Applications, each tied to a cluster and to repositories.

use super::cluster::CLUSTER;
use super::repository::REPOSITORY;
use super::*;

pub(in super::super) static APPLICATION: Kind = Kind {
    name: "gitops_application",
    routes: &[
        ("GET /gitops/api/v1/agents/{agent}/applications", |call| {
            items(call, "app")
        }),
        ("POST /gitops/api/v1/agents/{agent}/applications", create),
        (
            "GET /gitops/api/v1/agents/{agent}/applications/{id}",
            crud::get,
        ),
        (
            "PUT /gitops/api/v1/agents/{agent}/applications/{id}",
            crud::update,
        ),
        (
            "DELETE /gitops/api/v1/agents/{agent}/applications/{id}",
            delete_application,
        ),
    ],
    parse,
    view: |call, application| with_metadata(call, application, "app"),
    ..SERVICE
};

fn delete_application(call: &mut Call) -> Result {
    let has_policy = call.query("request.propagationPolicy").is_some();
    if has_policy && call.query("request.cascade") == Some("false") {
        return Err(refused("a propagation policy needs cascading".to_owned()));
    }
    delete(call)
}

/// Argo CD does not store these parts when they say nothing.
fn drop_if_empty(holder: &mut Value, names: &[&str]) {
    if let Some(holder) = holder.as_object_mut() {
        holder.retain(|name, part| !names.contains(&name.as_str()) || *part != json!({}));
    }
}

fn parse(call: &Call) -> Result<Object> {
    let (body, place): (Value, _) = (call.body()?, Place::of(call)?);
    let name = needed(&body, "application/metadata/name")?;
    let (cluster, repository) = (
        call.required_query("clusterIdentifier")?,
        call.query("repoIdentifier"),
    );
    let mut repositories = call.request.query_all("repoIdentifiers");
    repositories.sort_unstable();
    let skips_validation = call.flag("skipRepoValidation");
    if repository.is_none() && repositories.is_empty() && !skips_validation {
        return Err(refused("a repository identifier is required".to_owned()));
    }

    let app = native(resource(call, &place, at(&body, "application")))?;
    let mut spec = compact(merged(
        json!({"project": "default"}),
        at(&app, "spec").clone(),
    ));
    drop_if_empty(&mut spec, &["syncPolicy"]);
    let renderers = ["directory", "helm", "kustomize"];
    (spec.get_mut("source").into_iter()).for_each(|source| drop_if_empty(source, &renderers));
    each_at(&mut spec, "/sources").for_each(|source| drop_if_empty(source, &renderers));
    let mut application = place.object(&APPLICATION, name, json!({
        "name": name, "app": merged(app, json!({"spec": spec})), "clusterIdentifier": cluster,
        "repoIdentifier": repository, "repoIdentifiers": repositories, "skipRepoValidation": skips_validation,
    }));
    let repositories = repositories.into_iter().chain(repository);
    for (kind, reference) in repositories
        .map(|id| (&REPOSITORY, id))
        .chain([(&CLUSTER, cluster)])
    {
        let key = Key::resolve(kind, &place.scope, reference).map(|key| key.under(&place.parent()));
        let unknown = || {
            refused(format!(
                "{reference} is no {} of this agent",
                kind.name.replace('_', " ")
            ))
        };
        application.references.push(
            key.filter(|key| call.find(key).is_some())
                .ok_or_else(unknown)?,
        );
    }
    Ok(application)
}
