use harness_testkit::{Lifecycle, Result, Step, assert_lifecycle};

use super::lifecycle;

fn on_agent<'a>(type_name: &str, name: &str) -> Lifecycle<'a> {
    lifecycle(type_name).import_id(&format!(
        "{{org_id}}/{{project_id}}/{{agent_id}}/{{{name}}}"
    ))
}

/// A lifecycle whose `block` holds the masked credentials of a repository.
fn with_login<'a>(type_name: &str, block: &str) -> Lifecycle<'a> {
    let masked = [
        "github_app_id",
        "github_app_installation_id",
        "github_app_private_key",
        "password",
        "ssh_private_key",
        "tls_client_cert_data",
        "tls_client_cert_key",
    ];
    let paths = masked.map(|name| format!("{block}.{name}"));
    on_agent(type_name, "identifier")
        .unread(paths.iter().map(String::as_str), "REASON")
        .unread(["upsert"], "REASON")
}

#[test]
fn agent() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_gitops_agent").unread(["wait_for_connection"], "REASON"));
    Ok(())
}

#[test]
fn cluster() -> Result<()> {
    assert_lifecycle!(on_agent("harness_gitops_cluster", "identifier").unread(
        [
            "force_delete",
            "force_update",
            "request.upsert",
            "request.updated_fields",
            "request.cluster.info",
            "request.cluster.refresh_requested_at",
            "request.cluster.config.bearer_token",
            "request.cluster.config.password",
            "request.cluster.config.tls_client_config.cert_data",
            "request.cluster.config.tls_client_config.key_data",
        ],
        "REASON"
    ));
    Ok(())
}

#[test]
fn repository() -> Result<()> {
    assert_lifecycle!(
        with_login("harness_gitops_repository", "repo")
            .unread(
                ["creds_only", "force_delete", "repo.inherited_creds"],
                "REASON"
            )
            .unread(
                ["gen_type", "refresh_interval", "ecr_gen", "gcr_gen"],
                "REASON"
            )
            .replaces("ssh")
            .replaces("ecr")
            .replaces("gcr")
    );
    Ok(())
}

#[test]
fn repo_cred() -> Result<()> {
    assert_lifecycle!(with_login("harness_gitops_repo_cred", "creds").replaces("ssh"));
    Ok(())
}

#[test]
fn repo_cert() -> Result<()> {
    assert_lifecycle!(on_agent("harness_gitops_repo_cert", "id").unread(["request"], "REASON"));
    Ok(())
}

#[test]
fn gnupg() -> Result<()> {
    assert_lifecycle!(
        on_agent("harness_gitops_gnupg", "identifier")
            .unread(["request.upsert"], "REASON")
            .normalised(["request.publickey.key_data"], "REASON")
            .replaces("full")
            .skip(Step::ChangeOutside, "nothing of a key changes in place")
    );
    Ok(())
}

#[test]
fn applications() -> Result<()> {
    assert_lifecycle!(on_agent("harness_gitops_applications", "name").unread(
        [
            "force_delete",
            "options_remove_existing_finalizers",
            "request_cascade",
            "request_propagation_policy",
            "upsert",
            "validate",
        ],
        "REASON"
    ));
    Ok(())
}

#[test]
fn applicationset() -> Result<()> {
    assert_lifecycle!(
        on_agent("harness_gitops_applicationset", "identifier").unread(["upsert"], "REASON")
    );
    Ok(())
}

#[test]
fn app_project() -> Result<()> {
    assert_lifecycle!(
        on_agent("harness_gitops_app_project", "query_name")
            .unread(["upsert"], "REASON")
            .server_keeps(["syncWindows"], "REASON")
    );
    Ok(())
}

#[test]
fn app_project_mapping() -> Result<()> {
    assert_lifecycle!(on_agent(
        "harness_gitops_app_project_mapping",
        "argo_project_name"
    ));
    Ok(())
}

#[test]
fn filters() -> Result<()> {
    let filter = lifecycle("harness_gitops_filters");
    assert_lifecycle!(filter.import_id("{org_id}/{project_id}/{identifier}/{type}"));
    Ok(())
}
