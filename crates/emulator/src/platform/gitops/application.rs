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
            delete,
        ),
    ],
    parse,
    view: |call, application| with_metadata(call, application, "app"),
    ..SERVICE
};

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
    let spec = merged(json!({"project": "default"}), at(&app, "spec").clone());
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
