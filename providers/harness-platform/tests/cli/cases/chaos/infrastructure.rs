use harness_testkit::{Provider, Result, Workspace};
use serde_json::Value;

const V2: &str = "harness_chaos_infrastructure_v2.example";
const PLACE: &str = "org_id = \"default\"\nproject_id = \"shop\"";

fn v2(more: &str) -> String {
    format!(
        "resource \"harness_chaos_infrastructure_v2\" \"example\" {{\n{PLACE}
        environment_id = \"qa\"\ninfra_id = \"cluster\"\n{more}\n}}\n"
    )
}

fn v1(label: &str, environment: &str, name: &str) -> String {
    format!(
        "resource \"harness_chaos_infrastructure\" \"{label}\" {{\n{PLACE}
        environment_id = \"{environment}\"\nidentifier = \"cluster\"\nname = \"{name}\"
        namespace = \"hce\"\nservice_account = \"litmus\"\n}}\n"
    )
}

fn stored(workspace: &Workspace) -> Value {
    workspace.emulator().objects()["chaos_infrastructure/default/shop/qa/cluster"].clone()
}

#[test]
fn a_name_and_choices_are_sent_as_harness_wants_them_and_the_token_is_not_logged() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    let more = "name = \"QA_Cluster!\"\ninfra_type = \"KubernetesV2\"\ninfra_scope = \"cluster\"";
    workspace.log("TRACE")?.config(v2(more))?;
    let run = workspace.apply()?;
    assert!(run.log.contains(": POST http") && !run.log.contains("chaos-infra-token"));
    let infra = stored(&workspace);
    assert_eq!(
        [&infra["name"], &infra["infraScope"]],
        ["qa-cluster", "CLUSTER"]
    );
    workspace.assert_settles()?;

    // The Go provider stores Harness's spelling.
    workspace.run(&["state", "rm", V2])?;
    workspace.import(V2, "default/shop/qa/cluster")?;
    workspace.assert_settles()
}

#[test]
fn a_registry_is_set_after_the_create_and_is_not_sent_again_unless_it_changes() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    let registry = "image_registry { registry_server = \"registry.example.com\" }";
    workspace
        .config(v2(&format!("name = \"one\"\n{registry}")))?
        .apply()?;
    assert_eq!(stored(&workspace)["imageRegistry"]["infraID"], "qa/cluster");

    for more in [
        format!("name = \"two\"\n{registry}"),
        "name = \"three\"".to_owned(),
    ] {
        workspace.emulator().take_exchanges();
        workspace.config(v2(&more))?.apply()?;
        let sent = workspace.emulator().take_exchanges();
        let update = sent.iter().find(|it| it.method == "PUT").unwrap();
        assert!(!update.body.contains("imageRegistry"), "{}", update.body);
    }
    Ok(())
}

#[test]
fn the_earlier_type_leaves_alone_the_settings_that_it_lacks() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    let more = "name = \"one\"\nai_enabled = true\nlabel = { team = \"reliability\" }";
    workspace.config(v2(more))?.apply()?;
    workspace.run(&["state", "rm", V2])?;
    workspace.config(v1("example", "qa", "two"))?;
    workspace.import(
        "harness_chaos_infrastructure.example",
        "default/shop/cluster",
    )?;
    workspace.apply()?;
    let infra = stored(&workspace);
    assert_eq!(
        [&infra["name"], &infra["label"]["team"]],
        ["two", "reliability"]
    );
    assert_eq!(infra["aiEnabled"], true);
    Ok(())
}

#[test]
fn an_import_id_needs_the_environment_where_two_have_the_identifier() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    let address = "harness_chaos_infrastructure.qa";
    workspace
        .config(v1("qa", "qa", "QA") + &v1("live", "live", "Live"))?
        .apply()?;
    workspace.run(&["state", "rm", address])?;
    let errors = workspace.import_fails(address, "default/shop/cluster")?;
    assert!(errors.mention("<environment_id>/<identifier>"), "{errors}");
    workspace.import(address, "default/shop/qa/cluster")?;
    workspace.assert_settles()
}

#[test]
fn a_plan_hides_the_login_of_a_proxy() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let addresses = ["url", "http_proxy", "https_proxy"]
        .map(|name| format!("{name} = \"http://ana:hush-hush@proxy.example.com\"\n"));
    let more = format!("name = \"qa\"\nproxy {{\n{}}}", addresses.concat());
    let shown = workspace.config(v2(&more))?.run(&["plan"])?.stdout;
    assert!(shown.contains("https_proxy") && !shown.contains("hush-hush"));
    Ok(())
}
