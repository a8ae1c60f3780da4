//! Values that Harness stores otherwise than they were sent.

use harness_testkit::{Action, Provider, Result, Workspace};

use super::{VAULT, VAULT_SERVER, change_outside, connector, import_anew, on_server};

fn assert_settles_as(kind: &str, arguments: &str, place: &str, stored: &str) -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(connector(kind, arguments))?.apply()?;
    assert_eq!(on_server(&workspace, kind)["spec"][place], stored);
    workspace.assert_settles()?;
    import_anew(&workspace, kind)?;
    workspace.assert_settles()
}

#[test]
fn an_address_from_a_file_settles_although_the_server_trims_it() -> Result<()> {
    for (kind, name, more, place) in [
        ("artifactory", "url", "", "artifactoryServerUrl"),
        ("docker", "url", "type = \"Other\"", "dockerRegistryUrl"),
        ("jenkins", "jenkins_url", "auth {}", "jenkinsUrl"),
        ("nexus", "url", "version = \"3.x\"", "nexusServerUrl"),
    ] {
        let arguments = format!("{name} = \"https://builds.example.com\\n\"\n{more}");
        assert_settles_as(kind, &arguments, place, "https://builds.example.com")?;
    }
    Ok(())
}

#[test]
fn a_validation_path_settles_although_the_server_drops_its_first_slash() -> Result<()> {
    let arguments = r#"
        url             = "https://metrics.example.com/"
        method          = "GET"
        validation_path = "/api/labels""#;
    assert_settles_as(
        "customhealthsource",
        arguments,
        "validationPath",
        "api/labels",
    )
}

#[test]
fn a_secrets_scope_settles_in_any_case() -> Result<()> {
    let arguments = r#"api_token_ref = "Account.api_token""#;
    assert_settles_as("pagerduty", arguments, "apiTokenRef", "account.api_token")
}

#[test]
fn the_paths_that_harness_chooses_for_a_vault_are_no_change() -> Result<()> {
    assert_settles_as("vault", VAULT, "basePath", "/harness")?;
    let empty = format!("{VAULT}\nbase_path = \"\"");
    assert_settles_as("vault", &empty, "basePath", "/harness")?;
    let in_cluster = format!(
        r#"{VAULT_SERVER}
        use_k8s_auth               = true
        vault_k8s_auth_role        = "delegate"
        service_account_token_path = "/var/run/token"
        delegate_selectors         = ["eks"]"#
    );
    assert_settles_as("vault", &in_cluster, "k8sAuthEndpoint", "kubernetes")
}

#[test]
fn a_vaults_unused_kubernetes_path_settles() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let arguments = format!("{VAULT}\nk8s_auth_endpoint = \"clusters/eu\"");
    workspace.config(connector("vault", &arguments))?.apply()?;
    assert!(on_server(&workspace, "vault")["spec"]["k8sAuthEndpoint"].is_null());
    workspace.assert_settles()
}

#[test]
fn the_renewal_of_an_app_role_settles_although_the_server_turns_it_off() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    workspace.expect_warning("signs in anew");
    let arguments = format!(
        r#"{VAULT_SERVER}
        app_role_id          = "shop"
        secret_id            = "account.password"
        renew_app_role_token = true"#
    );
    workspace.config(connector("vault", &arguments))?.apply()?;
    assert_eq!(
        on_server(&workspace, "vault")["spec"]["renewAppRoleToken"],
        false
    );
    workspace.assert_settles()
}

#[test]
fn half_a_prometheus_login_is_refused_and_the_loss_of_a_whole_one_shows() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let half = "url = \"https://metrics.example.com/\"\npassword_ref = \"account.password\"";
    let said = workspace
        .config(connector("prometheus", half))?
        .plan_fails()?;
    assert!(said.mention("must be set together"), "{said}");

    let whole = format!("{half}\nuser_name = \"shop\"");
    workspace.config(connector("prometheus", &whole))?.apply()?;
    change_outside(&workspace, "prometheus", |remote| {
        remote["spec"]["username"] = "".into()
    });
    assert!(on_server(&workspace, "prometheus")["spec"]["passwordRef"].is_null());
    let address = "harness_connector_prometheus.example";
    assert_eq!(workspace.outline(&[])?.action(address), Action::Update);
    Ok(())
}
