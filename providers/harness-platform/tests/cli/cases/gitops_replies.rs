//! What Harness and Argo CD change, hide or refuse of a GitOps object.

use harness_emulator::Fault;
use harness_testkit::{Action, Example, Provider, Result, Workspace};
use serde_json::{Value, json};

use super::gitops::{edit_project, on_server, variant};

const PROJECT: &str = "harness_gitops_app_project.example";
const KEY: &str = "harness_gitops_gnupg.example";

/// A workspace that has applied `config`.
fn applied(config: &str) -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(config)?.apply()?;
    Ok(workspace)
}

fn cluster(more: &str) -> Result<String> {
    Ok(variant("cluster", "resource")?.replace("config {", &format!("{more}\nconfig {{")))
}

const CONFINED: &str = r#"namespaces = ["shop"]
    labels      = { stage = "live" }
    annotations = { owner = "ops" }"#;

#[test]
fn a_cluster_settles_though_harness_returns_no_labels_and_trims_its_address() -> Result<()> {
    let workspace = applied(&cluster(CONFINED)?.replace("example.com", "example.com/"))?;
    workspace.assert_settles()?;

    workspace.config(cluster("namespaces = []")?)?.apply()?;
    let cluster = &on_server(&workspace, "cluster", "europe")["cluster"];
    for name in ["annotations", "labels", "namespaces"] {
        assert_eq!(cluster[name], Value::Null, "{name}");
    }
    Ok(())
}

#[test]
fn renaming_a_cluster_keeps_the_labels_and_namespaces_that_no_read_shows() -> Result<()> {
    let workspace = applied(&cluster("")?)?;
    let path = "/gitops/api/v1/agents/account.main/clusters/europe\
                ?orgIdentifier=default&projectIdentifier=shop";
    let outside = json!({
        "cluster": {"server": "any", "namespaces": ["shop"], "labels": {"stage": "live"}},
        "updatedFields": ["labels", "namespaces"],
    });
    assert_eq!(workspace.emulator().call("PUT", path, Some(outside)).0, 200);

    let renamed = cluster("")?.replace("name   = \"europe\"", "name = \"eu\"");
    workspace.config(renamed)?.apply()?;
    let cluster = &on_server(&workspace, "cluster", "europe")["cluster"];
    assert_eq!(cluster["name"], "eu");
    assert_eq!(cluster["namespaces"], json!(["shop"]));
    assert_eq!(cluster["labels"], json!({"stage": "live"}));
    Ok(())
}

fn with_role(role: &str) -> Result<String> {
    let role = format!("roles {{\nname = \"ci\"\n{role}\n}}\ndestinations {{");
    Ok(variant("app_project", "resource")?.replace("destinations {", &role))
}

#[test]
fn a_policy_settles_however_it_is_spaced() -> Result<()> {
    let policy = r#"policies = ["p,proj:shop:ci,applications,  sync,shop/*,allow"]"#;
    applied(&with_role(policy)?)?.assert_settles()
}

#[test]
fn tokens_settle_with_no_id_and_the_oldest_first() -> Result<()> {
    let tokens = "jwt_tokens { iat = \"1700000000\" }\njwt_tokens { iat = \"1800000000\" }";
    applied(&with_role(tokens)?)?.assert_settles()
}

#[test]
fn a_project_that_exists_just_as_configured_is_not_taken_over() -> Result<()> {
    let workspace = applied(&variant("app_project", "resource")?)?;
    workspace.run(&["state", "rm", PROJECT])?;
    assert!(workspace.apply_fails()?.mention("import it"));
    Ok(())
}

#[test]
fn a_project_is_updated_though_argo_cd_has_written_it_since_the_refresh() -> Result<()> {
    let config = variant("app_project", "resource")?;
    let workspace = applied(&config)?;
    edit_project(&workspace, |spec| spec["description"] = "The shop".into());
    workspace.config(config.replace("shop/*", "*"))?;
    workspace.apply_with(&["-refresh=false"])?;
    let spec = &on_server(&workspace, "project", "shop")["project"]["spec"];
    assert_eq!(spec["sourceRepos"], json!(["https://git.example.com/*"]));
    assert_eq!(spec["description"], "The shop");
    Ok(())
}

#[test]
fn an_application_with_a_propagation_policy_and_no_cascade_can_be_destroyed() -> Result<()> {
    let policy = "request_propagation_policy = \"foreground\"\napplication {";
    let workspace =
        applied(&variant("applications", "resource")?.replace("application {", policy))?;
    workspace.destroy()?;
    let sent = workspace.writes().pop().unwrap().query;
    let no_cascade = ("request.cascade".to_owned(), "false".to_owned());
    assert!(sent.contains(&no_cascade), "{sent:?}");
    Ok(())
}

#[test]
fn an_application_settles_with_the_empty_blocks_that_argo_cd_drops() -> Result<()> {
    let empty = "sync_policy {}\nsource {\ndirectory { recurse = false }\n";
    let workspace = applied(&variant("applications", "resource")?.replace("source {", empty))?;
    let spec = &on_server(&workspace, "application", "storefront")["app"]["spec"];
    assert!(spec["syncPolicy"].is_null() && spec["source"]["directory"].is_null());
    workspace.assert_settles()
}

#[test]
fn a_set_is_updated_with_the_project_that_harness_chose() -> Result<()> {
    let config = variant("applicationset", "resource")?.replace("project = \"default\"", "");
    let workspace = applied(&config)?;
    workspace
        .config(config.replace("\"main\"", "\"next\""))?
        .apply()?;
    let set = on_server(&workspace, "application_set", "storefronts");
    let spec = &set["appset"]["spec"]["template"]["spec"];
    assert_eq!(spec["source"]["targetRevision"], "next");
    assert_eq!(spec["project"], "default");
    workspace.assert_settles()
}

fn with_key() -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    Example::load(Provider::Platform, "harness_gitops_gnupg")?.copy_files(&workspace, ".")?;
    workspace.config(variant("gnupg", "resource")?)?.apply()?;
    Ok(workspace)
}

#[test]
fn a_key_that_gpg_exports_differently_is_not_replaced() -> Result<()> {
    let workspace = with_key()?;
    let exported = Fault::rewrite(|key| key["keyData"] = "the packets in another form".into());
    workspace.emulator().inject(exported.path("/gpgkeys/"));
    workspace.assert_settles()
}

#[test]
fn a_key_that_argo_cd_says_it_lacks_is_made_again() -> Result<()> {
    let mut workspace = with_key()?;
    workspace.env("HARNESS_MAX_RETRIES", "0")?;
    let lacking = json!({"code": 2, "message": "no such key: 4AEE18F83AFDEB23"});
    (workspace.emulator()).inject(Fault::reply(500, lacking.to_string()).path("/gpgkeys/"));
    assert_eq!(workspace.outline(&[])?.action(KEY), Action::Create);
    Ok(())
}

#[test]
fn naming_the_default_operator_does_not_replace_an_agent_that_has_none() -> Result<()> {
    let config = variant("agent", "resource")?;
    let workspace = applied(&config)?;
    let unknown = Fault::rewrite(|agent| agent["operator"] = "UNKNOWN".into());
    workspace.emulator().inject(unknown.method("GET"));
    workspace.config(config.replace("metadata {", "operator = \"ARGO\"\nmetadata {"))?;
    workspace.assert_settles()
}

#[test]
fn a_cluster_whose_identifier_mentions_a_secret_is_told_to_be_absent() -> Result<()> {
    let workspace = applied(&cluster("")?.replace("\"europe\"", "\"secrets_store\""))?;
    let path = "/gitops/api/v1/agents/account.main/clusters/secrets_store\
        ?orgIdentifier=default&projectIdentifier=shop";
    assert_eq!(workspace.emulator().call("DELETE", path, None).0, 200);
    let run = workspace.outline(&[])?;
    assert_eq!(run.action("harness_gitops_cluster.example"), Action::Create);
    Ok(())
}
