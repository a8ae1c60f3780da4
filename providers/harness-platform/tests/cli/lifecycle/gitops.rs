use harness_testkit::{Law, Lifecycle, Result, Step, assert_lifecycle};

use super::lifecycle;

const HOW_TO_WRITE: &str = "It says how to write, and Harness does not hold it.";
const MASKED: &str = "Harness returns only a mask.";
const SENT_AGAIN: &str = "sends a secret again";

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
        .unread(paths.iter().map(String::as_str), MASKED)
        .unread(["upsert"], HOW_TO_WRITE)
        .expect_warning(SENT_AGAIN)
}

#[test]
fn agent() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_gitops_agent"));
    Ok(())
}

#[test]
fn cluster() -> Result<()> {
    const HIDDEN: [&str; 4] = [
        "request.cluster.annotations",
        "request.cluster.config.exec_provider_config.env",
        "request.cluster.labels",
        "request.cluster.namespaces",
    ];
    let lifecycle = on_agent("harness_gitops_cluster", "identifier");
    let lifecycle = HIDDEN.into_iter().fold(lifecycle, |lifecycle, path| {
        lifecycle.exempt(
            Law::Drift,
            path,
            "No reply has it, so its absence is no drift.",
        )
    });
    assert_lifecycle!(
        lifecycle
            .unread(HIDDEN, "No reply has it.")
            .unread(
                [
                    "force_delete",
                    "force_update",
                    "request.upsert",
                    "request.updated_fields",
                    "request.cluster.refresh_requested_at",
                ],
                HOW_TO_WRITE
            )
            .unread(
                [
                    "request.cluster.config.bearer_token",
                    "request.cluster.config.password",
                    "request.cluster.config.tls_client_config.cert_data",
                    "request.cluster.config.tls_client_config.key_data",
                ],
                MASKED
            )
            .expect_warning(SENT_AGAIN)
    );
    Ok(())
}

#[test]
fn repository() -> Result<()> {
    assert_lifecycle!(
        with_login("harness_gitops_repository", "repo")
            .unread(["force_delete"], HOW_TO_WRITE)
            .unread(
                ["gen_type", "refresh_interval", "ecr_gen", "gcr_gen"],
                "No reply has it."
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
    assert_lifecycle!(
        on_agent("harness_gitops_repo_cert", "id")
            .unread(
                ["request"],
                "An import cannot tell which of the agent's certificates are meant."
            )
            .exempt(
                Law::Sent,
                "request",
                "An import takes over no certificate, so it removes none."
            )
            .exempt(
                Law::Drift,
                "request.certificates.items",
                "The agent's other certificates are not the resource's."
            )
            .skip(
                Step::ChangeOutside,
                "only the data changes in place, and no reply has it"
            )
    );
    Ok(())
}

#[test]
fn gnupg() -> Result<()> {
    assert_lifecycle!(
        on_agent("harness_gitops_gnupg", "identifier")
            .unread(["request.upsert"], HOW_TO_WRITE)
            .normalised(
                ["request.publickey.key_data"],
                "Argo CD trims the key's text."
            )
            .replaces("full")
            .skip(Step::ChangeOutside, "nothing of a key changes in place")
    );
    Ok(())
}

#[test]
fn applications() -> Result<()> {
    assert_lifecycle!(
        on_agent("harness_gitops_applications", "name")
            .exempt(
                Law::Drift,
                "application.metadata.generate_name",
                "Kubernetes ignores it beside a name, so its absence is no drift."
            )
            .unread(
                [
                    "force_delete",
                    "options_remove_existing_finalizers",
                    "request_cascade",
                    "request_propagation_policy",
                    "upsert",
                    "validate",
                ],
                HOW_TO_WRITE
            )
            .server_keeps(
                ["ownerReferences"],
                "Owners that the configuration does not name are Kubernetes's to set."
            )
    );
    Ok(())
}

#[test]
fn applicationset() -> Result<()> {
    assert_lifecycle!(on_agent("harness_gitops_applicationset", "identifier"));
    Ok(())
}

#[test]
fn app_project() -> Result<()> {
    assert_lifecycle!(
        on_agent("harness_gitops_app_project", "query_name")
            .server_keeps(
                ["syncWindows"],
                "Windows that the state does not hold were set by somebody else."
            )
            .exempt(
                Law::Drift,
                "project.metadata.cluster_name",
                "Current versions of Kubernetes drop it, so its absence is no drift."
            )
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
    assert_lifecycle!(
        filter
            .import_id("{org_id}/{project_id}/{identifier}/{type}")
            .exempt(
                Law::Undeclared,
                "",
                "Each key of `filter_properties` is a criterion, so another one is drift."
            )
    );
    Ok(())
}
