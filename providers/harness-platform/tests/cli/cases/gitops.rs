use std::fs;

use harness_emulator::Fault;
use harness_testkit::{Action, Provider, Result, Workspace, paths};
use serde_json::{Value, json};

const SHOP: &str = "orgIdentifier=default&projectIdentifier=shop";

/// A file under `examples/harness-platform/`.
fn example(path: &str) -> Result<String> {
    Ok(fs::read_to_string(
        paths::root().join("examples/harness-platform").join(path),
    )?)
}

pub(super) fn variant(type_name: &str, name: &str) -> Result<String> {
    example(&format!("resources/harness_gitops_{type_name}/{name}.tf"))
}

/// What the server holds for an object of the world's project and agent.
pub(super) fn on_server(workspace: &Workspace, kind: &str, id: &str) -> Value {
    workspace.emulator().objects()[&format!("gitops_{kind}/default/shop/account.main/{id}")].clone()
}

#[test]
fn a_project_keeps_every_destination_and_restores_one_removed_outside() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let more =
        "destinations { name = \"europe\" }\ndestinations { name = \"asia\" }\ndestinations {";
    let config = variant("app_project", "resource")?.replace("destinations {", more);
    workspace.config(config)?.apply()?;
    let destinations =
        || on_server(&workspace, "project", "shop")["project"]["spec"]["destinations"].clone();
    let all = destinations();
    assert_eq!(all.as_array().map(Vec::len), Some(3));

    edit_project(&workspace, |spec| {
        spec["destinations"] = json!([all[0], all[2]]);
    });
    let run = workspace.apply()?;
    assert_eq!(
        run.action("harness_gitops_app_project.example"),
        Action::Update
    );
    assert_eq!(destinations(), all);
    Ok(())
}

/// Changes the project `shop` as another client would.
pub(super) fn edit_project(workspace: &Workspace, edit: impl Fn(&mut Value)) {
    let path = format!("/gitops/api/v1/agents/account.main/projects/shop?{SHOP}");
    let (_, mut project) = workspace.emulator().call("GET", &path, None);
    edit(&mut project["spec"]);
    let body = Some(json!({"project": project}));
    assert_eq!(workspace.emulator().call("PUT", &path, body).0, 200);
}

#[test]
fn removing_a_projects_only_sync_window_lifts_it() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = variant("app_project", "resource")?;
    let freeze = r#"sync_windows {
        kind         = "deny"
        schedule     = "0 0 24 12 *"
        duration     = "72h"
        applications = ["*"]
      }
      destinations {"#;
    let windows =
        || on_server(&workspace, "project", "shop")["project"]["spec"]["syncWindows"].clone();
    (workspace.config(config.replace("destinations {", freeze))?).apply()?;
    assert_eq!(windows()[0]["kind"], "deny");

    workspace.config(config)?.apply()?;
    assert_eq!(windows(), Value::Null);
    workspace.assert_settles()
}

#[test]
fn windows_and_service_accounts_set_in_argo_cd_survive_an_update() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = variant("app_project", "resource")?;
    workspace.config(&config)?.apply()?;
    let windows = json!([{"kind": "deny", "schedule": "0 22 * * *", "duration": "8h"}]);
    let accounts = json!([{"server": "*", "defaultServiceAccount": "deployer"}]);
    edit_project(&workspace, |spec| {
        spec["syncWindows"] = windows.clone();
        spec["destinationServiceAccounts"] = accounts.clone();
    });
    workspace.assert_settles()?;

    let described = config.replace("spec {", "spec {\ndescription = \"The shop\"");
    workspace.config(described)?.apply()?;
    let spec = &on_server(&workspace, "project", "shop")["project"]["spec"];
    assert_eq!(spec["description"], "The shop");
    assert_eq!(spec["syncWindows"], windows);
    assert_eq!(spec["destinationServiceAccounts"], accounts);
    Ok(())
}

#[test]
fn upsert_says_what_it_takes_over_and_an_early_replacement_keeps_it() -> Result<()> {
    const ADDRESS: &str = "harness_gitops_app_project.example";
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    let config = variant("app_project", "resource")?;
    workspace.config(&config)?.apply()?;
    workspace.run(&["state", "rm", ADDRESS])?;
    assert!(workspace.apply_fails()?.mention("import it"));

    let upsert = "upsert = true\nlifecycle { create_before_destroy = true }\nproject {";
    workspace.expect_warning("Took over");
    let run = (workspace.config(config.replace("project {", upsert))?).apply()?;
    assert!(run.diagnostics.mention("Took over"));
    workspace.apply_with(&[&format!("-replace={ADDRESS}")])?;
    workspace.assert_settles()
}

#[test]
fn a_mapping_into_another_project_is_not_this_projects() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = variant("app_project_mapping", "resource")?;
    workspace.config(&config)?.apply()?;
    let address = "harness_gitops_app_project_mapping.example";
    let state = workspace.state()?;
    let name = state.resource(address)?.string("argo_project_name")?;
    workspace.run(&["state", "rm", address])?;

    let elsewhere = Fault::rewrite(|reply| {
        reply["appProjectMappings"][0]["projectIdentifier"] = "billing".into();
    });
    (workspace.emulator()).inject(elsewhere.path("/appprojectsmappings"));
    let said = workspace.import_fails(address, &format!("default/shop/account.main/{name}"))?;
    assert!(said.mention("non-existent"), "{said}");
    Ok(())
}

#[test]
fn a_project_is_deleted_once_its_applications_are() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace
        .config(variant("app_project", "resource")?)?
        .apply()?;
    let refusal = Fault::refusal(400, "project is referenced by 1 applications");
    workspace
        .emulator()
        .inject(refusal.method("DELETE").times(2));
    workspace.destroy()?;
    let writes = workspace.writes();
    assert_eq!(
        writes.iter().filter(|sent| sent.method == "DELETE").count(),
        3
    );
    Ok(())
}

#[test]
fn a_cluster_goes_from_a_bearer_token_to_an_iam_role() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(variant("cluster", "resource")?)?.apply()?;
    let run = workspace.config(variant("cluster", "iam_role")?)?.apply()?;
    assert_eq!(run.action("harness_gitops_cluster.example"), Action::Update);
    let config = &on_server(&workspace, "cluster", "europe")["cluster"]["config"];
    assert_eq!(config["roleARN"], "arn:aws:iam::123456789012:role/deployer");
    assert_eq!(config["bearerToken"], Value::Null);
    workspace.assert_settles()
}

#[test]
fn a_write_only_bearer_token_stays_out_of_the_state_and_a_new_version_sends_it() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let state_has_it =
        || Ok::<_, std::io::Error>(fs::read_to_string(workspace.state_path())?.contains("canary"));
    for version in [1, 2] {
        let twin = format!(
            "bearer_token_wo = \"canary-{version}\"\nbearer_token_wo_version = {version}\n#"
        );
        workspace
            .config(variant("cluster", "resource")?.replace("bearer_token ", &twin))?
            .apply()?;
        assert!(!state_has_it()?);
        let cluster = on_server(&workspace, "cluster", "europe");
        assert_eq!(
            cluster["cluster"]["config"]["bearerToken"],
            format!("canary-{version}")
        );
    }
    workspace.apply_with(&["-refresh-only"])?;
    assert!(!state_has_it()?);
    Ok(())
}

#[test]
fn a_clusters_write_only_token_is_sent_again_only_with_its_config_and_a_warning() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    let example = variant("cluster", "resource")?;
    let config = |token: &str, more: &str| {
        let twin = format!("bearer_token_wo = {token:?}\nbearer_token_wo_version = 1\n{more}\n#");
        example.replace("bearer_token ", &twin)
    };
    let renamed = |config: String| config.replace("name   = \"europe\"", "name = \"eu\"");
    workspace.config(config("first-token", ""))?.apply()?;

    workspace.emulator().take_exchanges();
    (workspace.config(renamed(config("second-token", "")))?).apply()?;
    let cluster = &on_server(&workspace, "cluster", "europe")["cluster"];
    assert_eq!(cluster["name"], "eu");
    assert_eq!(cluster["config"]["bearerToken"], "first-token");
    assert!((workspace.writes().iter()).all(|sent| !sent.body.contains("bearerToken")));

    workspace.expect_warning("sends a secret again");
    let proxied = renamed(config("third-token", "proxy_url = \"http://proxy:3128\""));
    let plan = workspace.config(proxied)?.plan()?;
    assert!(plan.run.diagnostics.mention("`bearer_token_wo`"));
    workspace.apply()?;
    let cluster = &on_server(&workspace, "cluster", "europe")["cluster"];
    assert_eq!(cluster["config"]["bearerToken"], "third-token");
    Ok(())
}

#[test]
fn the_plan_says_that_a_repositorys_write_only_key_is_sent_again() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    let config = |interval: &str| {
        format!(
            r#"resource "harness_gitops_repository" "images" {{
              agent_id         = "main"
              identifier       = "images"
              gen_type         = "GOOGLE_GCR"
              refresh_interval = "{interval}"
              repo {{
                repo            = "europe-docker.pkg.dev/shop"
                connection_type = "HTTPS"
              }}
              gcr_gen {{
                access_key_wo         = "the-key-of-the-service-account"
                access_key_wo_version = 1
              }}
            }}"#
        )
    };
    workspace.config(config("1h"))?.apply()?;
    workspace.expect_warning("sends a secret again");
    let plan = workspace.config(config("2h"))?.plan()?;
    assert!(plan.run.diagnostics.mention("`access_key_wo`"));
    Ok(())
}

#[test]
fn renaming_a_cluster_keeps_a_token_that_terraform_does_not_know() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = variant("cluster", "resource")?;
    workspace.config(&config)?.apply()?;
    let address = "harness_gitops_cluster.example";
    workspace.run(&["state", "rm", address])?;
    let without_token = config.replace("bearer_token ", "#");
    workspace.config(without_token.replace("name   = \"europe\"", "name = \"eu\""))?;
    workspace.import(address, "default/shop/account.main/europe")?;
    workspace.apply()?;
    let cluster = &on_server(&workspace, "cluster", "europe")["cluster"];
    assert_eq!(cluster["name"], "eu");
    assert_eq!(cluster["config"]["bearerToken"], "service-account-token-1");
    Ok(())
}

#[test]
fn another_address_replaces_a_repository_and_the_platform_key_is_enough() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    workspace
        .env_remove("HARNESS_API_KEY")?
        .env_remove("HARNESS_BEARER_TOKEN")?;
    let config = variant("repository", "resource")?;
    workspace.config(&config)?.apply()?;
    let run = workspace
        .config(config.replace("storefront.git", "web.git"))?
        .apply()?;
    assert_eq!(
        run.action("harness_gitops_repository.example"),
        Action::Replace
    );
    Ok(())
}

#[test]
fn reading_a_manifest_with_the_agents_key_leaves_its_token_valid() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let source = |name| {
        example(&format!(
            "data-sources/harness_gitops_agent_{name}_yaml/data-source.tf"
        ))
    };
    workspace
        .config(source("deploy")? + &source("operator")?)?
        .apply()?;
    workspace
        .emulator()
        .platform(|platform| platform.connect_gitops_agent("europe"));
    workspace.assert_settles()?;

    let (state, objects) = (workspace.state()?, workspace.emulator().objects());
    for (agent, name, settings) in [
        (
            "europe",
            "deploy",
            ["proxy.example.com:3129", "shop,billing"],
        ),
        ("asia", "operator", ["skipCrds: true", "caData"]),
    ] {
        let token = state
            .resource(&format!("harness_gitops_agent.{agent}"))?
            .string("agent_token")?;
        assert_eq!(
            objects[&format!("gitops_agent/{agent}")]["credentials"]["privateKey"],
            token
        );
        let yaml = state
            .resource(&format!("data.harness_gitops_agent_{name}_yaml.example"))?
            .string("yaml")?;
        assert!(
            yaml.contains(token) && settings.iter().all(|text| yaml.contains(text)),
            "{yaml}"
        );
    }
    Ok(())
}

#[test]
fn a_manifest_with_no_key_keeps_the_token_of_an_agent_that_has_not_connected() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let before = workspace.emulator().objects();
    let config = "data \"harness_gitops_agent_deploy_yaml\" \"main\" {\nidentifier = \"main\"\nnamespace = \"argocd\"\n}";
    workspace.config(config)?.apply()?;
    assert_eq!(workspace.emulator().objects(), before);
    Ok(())
}

#[test]
fn an_apply_waits_for_the_agent_until_the_timeout() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let (emulator, address) = (workspace.emulator(), "harness_gitops_agent.example");
    let waiting = |more: &str| -> Result<String> {
        let arguments = format!("wait_for_connection = true\n{more}\nmetadata {{");
        Ok(variant("agent", "resource")?.replace("metadata {", &arguments))
    };
    let said = workspace
        .config(waiting("timeouts { create = \"300ms\" }")?)?
        .apply_fails()?;
    assert!(
        said.mention("Timed out") && said.mention("has not connected"),
        "{said}"
    );
    assert!(
        !workspace
            .state()?
            .resource(address)?
            .string("agent_token")?
            .is_empty()
    );

    workspace.run(&["untaint", address])?;
    emulator.platform(|platform| platform.connect_gitops_agent("production"));
    let not_yet =
        Fault::rewrite(|reply| reply["health"]["connectionStatus"] = "DISCONNECTED".into());
    emulator.inject(not_yet.method("GET").times(2));
    emulator.take_exchanges();
    workspace
        .config(waiting("description = \"Connected\"")?)?
        .apply_with(&["-refresh=false"])?;
    assert_eq!(
        emulator
            .exchanges()
            .iter()
            .filter(|sent| sent.method == "GET")
            .count(),
        3
    );
    Ok(())
}

#[test]
fn a_template_takes_sources_or_source_and_an_empty_generator_counts() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = variant("applicationset", "resource")?
        .replace("generator {", "generator {\nclusters {}\n}\ngenerator {");
    workspace
        .config(config.replace("source {", "sources {"))?
        .apply()?;
    let spec = &on_server(&workspace, "application_set", "storefronts")["appset"]["spec"];
    assert_eq!(spec["generators"][0], json!({"clusters": {}}));
    assert_eq!(spec["template"]["spec"]["sources"][0]["path"], "storefront");
    assert_eq!(spec["template"]["spec"]["source"], Value::Null);

    let both = config.replace("source {", "sources { path = \"more\" }\nsource {");
    let said = workspace.config(both)?.plan_fails()?;
    assert!(said.mention("cannot be set together"), "{said}");
    Ok(())
}

#[test]
fn only_a_not_found_status_about_an_object_means_gone() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace
        .config(variant("repository", "resource")?)?
        .apply()?;
    let answer =
        |message| Fault::reply(404, json!({"code": 5, "message": message}).to_string()).once();
    workspace.emulator().inject(answer("Not Found"));
    assert!(workspace.plan_fails()?.mention("Not Found"));
    workspace
        .emulator()
        .inject(answer("mongo: no documents in result"));
    assert_eq!(
        workspace
            .outline(&[])?
            .action("harness_gitops_repository.example"),
        Action::Create
    );
    Ok(())
}

#[test]
fn a_certificate_that_leaves_the_list_is_removed_and_the_others_stay() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = variant("repo_cert", "resource")?;
    workspace.config(&config)?.apply()?;
    workspace
        .config(config.replace("charts.example.com", "helm.example.com"))?
        .apply()?;
    let objects = workspace.emulator().objects();
    let hosts = objects
        .values()
        .filter_map(|object| object["certificate"]["serverName"].as_str());
    assert_eq!(
        hosts.collect::<Vec<_>>(),
        ["git.example.com", "helm.example.com"]
    );
    Ok(())
}
