mod look_up;
mod omitted;
mod respelt;
mod secret_manager;
mod undeclared;

use harness_testkit::{Action, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

/// A connector of the account, with `kind` as its identifier.
fn connector(kind: &str, arguments: &str) -> String {
    format!(
        r#"resource "harness_connector_{kind}" "example" {{
          identifier = "{kind}"
          name       = "Example"
          {arguments}
        }}
        "#
    )
}

fn pagerduty(arguments: &str) -> String {
    let arguments = format!("api_token_ref = \"account.api_token\"\n{arguments}");
    connector("pagerduty", &arguments)
}

const VAULT_SERVER: &str = r#"
    vault_url                = "https://vault.example.com"
    secret_engine_version    = 2
    renewal_interval_minutes = 10"#;

const VAULT: &str = r#"
    vault_url                = "https://vault.example.com"
    secret_engine_version    = 2
    renewal_interval_minutes = 10
    auth_token               = "account.api_token""#;

fn on_server(workspace: &Workspace, identifier: &str) -> Value {
    let path = format!("/ng/api/connectors/{identifier}");
    workspace.emulator().call("GET", &path, None).1["data"]["connector"].clone()
}

fn import_anew(workspace: &Workspace, kind: &str) -> Result<()> {
    std::fs::remove_file(workspace.state_path())?;
    workspace.import(&format!("harness_connector_{kind}.example"), kind)?;
    Ok(())
}

fn change_outside(workspace: &Workspace, identifier: &str, edit: impl FnOnce(&mut Value)) {
    let mut connector = on_server(workspace, identifier);
    edit(&mut connector);
    let body = Some(json!({"connector": connector}));
    assert_eq!(
        workspace
            .emulator()
            .call("PUT", "/ng/api/connectors", body)
            .0,
        200
    );
}

#[test]
fn an_address_settles_although_the_server_adds_a_slash() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let arguments = r#"
        service_now_url = "https://example.service-now.com"
        auth {
          auth_type = "UsernamePassword"
          username_password {
            username     = "shop-bot"
            password_ref = "account.password"
          }
        }"#;
    workspace
        .config(connector("service_now", arguments))?
        .apply()?;
    let spec = &on_server(&workspace, "service_now")["spec"];
    assert_eq!(spec["serviceNowUrl"], "https://example.service-now.com/");
    workspace.assert_settles()
}

#[test]
fn tags_keep_their_colons_and_one_added_outside_is_removed() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let tags = r#"tags = ["image:registry:5000/app", "window:09:30", "solo"]"#;
    workspace.config(pagerduty(tags))?.apply()?;
    let whole = json!({"image": "registry:5000/app", "window": "09:30", "solo": ""});
    assert_eq!(on_server(&workspace, "pagerduty")["tags"], whole);
    workspace.assert_settles()?;

    workspace.config(pagerduty(""))?.apply()?;
    assert_eq!(on_server(&workspace, "pagerduty")["tags"], json!({}));
    change_outside(&workspace, "pagerduty", |remote| {
        remote["tags"] = json!({"stray": ""})
    });
    workspace.apply()?;
    assert_eq!(on_server(&workspace, "pagerduty")["tags"], json!({}));
    Ok(())
}

#[test]
fn connectors_of_the_account_import_by_their_bare_identifier() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let repository = r#"
        url             = "git@github.com:example/shop.git"
        connection_type = "Repo"
        credentials {
          ssh { ssh_key_ref = "account.private_key" }
        }"#;
    let key = r#"manual { secret_key_ref = "account.private_key" }"#;
    let kinds = [("gcp", key), ("git", repository), ("github", repository)];
    let config = kinds.map(|(kind, arguments)| connector(kind, arguments));
    workspace.config(config.concat())?.apply()?;
    workspace.assert_settles()?;

    std::fs::remove_file(workspace.state_path())?;
    for (kind, _) in kinds {
        workspace.import(&format!("harness_connector_{kind}.example"), kind)?;
    }
    workspace.assert_settles()
}

#[test]
fn an_apply_waits_for_the_connection_and_a_timeout_gives_the_reason() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let (emulator, address) = (workspace.emulator(), "harness_connector_pagerduty.example");
    let waiting = |arguments| pagerduty(&format!("wait_for_connection = true\n{arguments}"));

    let failure = Fault::rewrite(|reply| reply["data"]["status"] = "FAILURE".into());
    emulator.inject(
        Fault::refusal(400, "No delegate is available")
            .path("testConnection")
            .once(),
    );
    emulator.inject(failure.path("testConnection").times(2));
    workspace.config(waiting(""))?.apply()?;
    let exchanges = emulator.take_exchanges();
    let tests = exchanges
        .iter()
        .filter(|sent| sent.path.contains("testConnection"));
    assert_eq!(tests.count(), 4);
    let (_, reply) = emulator.call("GET", "/ng/api/connectors/pagerduty", None);
    assert_eq!(reply["data"]["status"]["status"], "SUCCESS");

    emulator.platform(|platform| platform.set_connection_failure("pagerduty", Some("Bad token")));
    let changed = waiting("description = \"New\"\ntimeouts { update = \"300ms\" }");
    let said = workspace.config(changed)?.apply_fails()?;
    assert!(
        said.mention("Timed out") && said.mention("Bad token"),
        "{said}"
    );
    assert_eq!(
        workspace.state()?.resource(address)?.get("description"),
        "New"
    );

    workspace
        .config(pagerduty("description = \"Untested\""))?
        .apply()?;
    assert_eq!(
        on_server(&workspace, "pagerduty")["description"],
        "Untested"
    );
    Ok(())
}

#[test]
fn a_method_that_contradicts_its_block_is_refused_in_the_plan() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let arguments = r#"
        url = "jdbc:postgresql://db.example.com/shop"
        credentials {
          service_account { token_ref = "account.api_token" }
        }"#;
    let said = workspace
        .config(connector("jdbc", arguments))?
        .plan_fails()?;
    let both =
        "`auth_type` is `UsernamePassword`, but the arguments beside it are for `ServiceAccount`";
    assert!(said.mention(both), "{said}");

    let no_login = r#"
        jenkins_url = "https://jenkins.example.com"
        auth { type = "UsernamePassword" }"#;
    let said = workspace
        .config(connector("jenkins", no_login))?
        .plan_fails()?;
    assert!(said.mention("are for `Anonymous`"), "{said}");
    Ok(())
}

#[test]
fn what_harness_refuses_fails_the_apply_with_its_reason() -> Result<()> {
    let other_account = r#"
        account_id       = "210987654321"
        features_enabled = ["VISIBILITY"]
        cross_account_access {
          role_arn    = "arn:aws:iam::123456789012:role/harness"
          external_id = "harness:shop"
        }"#;
    let mixed_names = r#"
        url             = "https://bitbucket.org/example"
        connection_type = "Account"
        credentials {
          http {
            username     = "shop-bot"
            password_ref = "account.password"
          }
        }
        api_authentication {
          username_ref = "account.username"
          token_ref    = "account.api_token"
        }"#;
    let no_delegate = "region = \"eu-west-1\"\ncredentials { inherit_from_delegate = true }";
    let no_inputs = "template_ref = \"account.read_secret\"\nversion_label = \"1\"";
    let no_sink = format!("{VAULT_SERVER}\nuse_vault_agent = true");
    let cases = [
        ("awscc", other_account, "another account"),
        ("bitbucket", mixed_names, "both be secrets"),
        (
            "aws_secret_manager",
            no_delegate,
            "needs delegate selectors",
        ),
        ("custom_secret_manager", no_inputs, "needs a value"),
        ("vault", no_sink.as_str(), "needs sinkPath"),
    ];
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = cases.map(|(kind, arguments, _)| connector(kind, arguments));
    let said = workspace.config(config.concat())?.apply_fails()?;
    for (_, _, reason) in cases {
        assert!(said.mention(reason), "{said}");
    }
    Ok(())
}

#[test]
fn repeated_input_blocks_all_arrive_and_drift_in_them_shows() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let kind = "custom_secret_manager";
    let arguments = r#"
        template_ref  = "account.read_secret"
        version_label = "1"
        dynamic "template_inputs" {
          for_each = ["store", "key"]
          content {
            environment_variable {
              name  = template_inputs.value
              type  = "String"
              value = "shop"
            }
          }
        }"#;
    workspace.config(connector(kind, arguments))?.apply()?;
    workspace.assert_settles()?;

    change_outside(&workspace, kind, |remote| {
        let variables = &mut remote["spec"]["template"]["templateInputs"]["environmentVariables"];
        assert_eq!(
            variables.as_array_mut().unwrap().pop().unwrap()["name"],
            "key"
        );
    });
    let address = "harness_connector_custom_secret_manager.example";
    assert_eq!(workspace.outline(&[])?.action(address), Action::Update);
    Ok(())
}

#[test]
fn artifactory_is_found_by_name_and_rancher_despite_a_written_token() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let artifactory = connector("artifactory", r#"url = "https://example.jfrog.io""#);
    let rancher = r#"
        rancher_url = "https://rancher.example.com"
        bearer_token { bearer_token_ref = "account.api_token" }"#;
    let look_ups = r#"
        data "harness_connector_artifactory" "found" {
          name       = "Packages"
          depends_on = [harness_connector_artifactory.example]
        }
        data "harness_connector_rancher" "found" {
          identifier = harness_connector_rancher.example.id
          bearer_token {
            rancher_url  = "https://other.example.com"
            password_ref = "account.password"
          }
        }"#;
    let config = artifactory.replace("Example", "Packages") + &connector("rancher", rancher);
    workspace.config(config + look_ups)?.apply()?;
    let state = workspace.state()?;
    let found = state.resource("data.harness_connector_artifactory.found")?;
    assert_eq!(found.get("id"), "artifactory");
    let found = state.resource("data.harness_connector_rancher.found")?;
    assert_eq!(
        found.get("bearer_token.0.bearer_token_ref"),
        "account.api_token"
    );
    Ok(())
}

#[test]
fn the_projects_behind_a_google_cloud_connector_are_listed() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let example = "examples/harness-platform/data-sources/harness_gcp_projects/data-source.tf";
    let example = std::fs::read_to_string(harness_testkit::paths::root().join(example))?;
    workspace.config(example)?.apply()?;
    let state = workspace.state()?;
    let found = state.resource("data.harness_gcp_projects.example")?;
    let projects = json!([
        {"id": "example-production", "name": "Example Production"},
        {"id": "example-staging", "name": "Example Staging"},
    ]);
    assert_eq!(found.get("projects"), &projects);
    Ok(())
}
