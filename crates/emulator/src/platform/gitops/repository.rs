//! Repositories, and the credentials that those under one address share.

use super::*;

pub(in super::super) static REPOSITORY: Kind = Kind {
    name: "gitops_repository",
    routes: &[
        ("POST /gitops/api/v1/repositories", search),
        ("POST /gitops/api/v1/agents/{agent}/repositories", create),
        (
            "GET /gitops/api/v1/agents/{agent}/repositories/{id}",
            crud::get,
        ),
        (
            "PUT /gitops/api/v1/agents/{agent}/repositories/{id}",
            crud::update,
        ),
        (
            "DELETE /gitops/api/v1/agents/{agent}/repositories/{id}",
            delete,
        ),
    ],
    fixed: &["repository/repo"],
    parse: |call| {
        let body: Value = call.body()?;
        needed(&body, "repo/repo")?;
        let repository = merged(json!({"type": "git"}), at(&body, "repo").clone());
        let generator = GENERATOR
            .into_iter()
            .map(|name| (name, at(&body, name).clone()));
        identified(
            call,
            merged(generator.collect(), json!({"repository": repository})),
        )
    },
    view: |call, repository| {
        let hidden = GENERATOR.into_iter().map(|name| (name, Value::Null));
        compact(merged(
            masked(call, repository, &["/repository"]),
            hidden.collect(),
        ))
    },
    ..SERVICE
};

/// What renews a registry's password. No reply has it.
const GENERATOR: [&str; 4] = ["genType", "ecrGen", "gcrGen", "refreshInterval"];

pub(in super::super) static CREDENTIALS: Kind = Kind {
    name: "gitops_repository_credentials",
    routes: &[
        ("POST /gitops/api/v1/repocreds", search),
        ("POST /gitops/api/v1/agents/{agent}/repocreds", create),
        (
            "GET /gitops/api/v1/agents/{agent}/repocreds/{id}",
            crud::get,
        ),
        (
            "PUT /gitops/api/v1/agents/{agent}/repocreds/{id}",
            crud::update,
        ),
        (
            "DELETE /gitops/api/v1/agents/{agent}/repocreds/{id}",
            delete,
        ),
    ],
    fixed: &["repoCreds/url"],
    parse: |call| {
        let body: Value = call.body()?;
        needed(&body, "creds/url")?;
        identified(call, json!({"repoCreds": at(&body, "creds")}))
    },
    view: |call, credentials| masked(call, credentials, &["/repoCreds"]),
    ..SERVICE
};
