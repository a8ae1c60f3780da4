//! We take over, and delete, only what is ours.

use harness_testkit::{Effect, Fault, Result, Workspace};
use serde_json::json;

use super::{call, on_server, project, resource, workspace};

const BOOKS: &str = "project/default/books";
const FIRST: &str = "lifecycle { create_before_destroy = true }";

fn lose_the_create(workspace: &Workspace) {
    (workspace.emulator()).inject(Fault::status(502).method("POST").once());
}

#[test]
fn a_strangers_object_is_not_taken_for_a_create_that_never_arrived() -> Result<()> {
    let workspace = workspace()?;
    let theirs = json!({"identifier": "books", "name": "Books", "orgIdentifier": "default"});
    call(
        &workspace,
        "POST",
        "/ng/api/projects?orgIdentifier=default",
        json!({"project": theirs}),
    );
    let theirs =
        json!({"identifier": "cart", "name": "Cart", "yaml": "service: {identifier: cart}"});
    call(&workspace, "POST", "/ng/api/servicesV2", theirs);

    let ours = "name = \"Cart\"\nyaml = \"service: {identifier: cart, gitOpsEnabled: true}\"";
    for config in [project(""), resource("service", ours)] {
        lose_the_create(&workspace);
        assert!(
            workspace
                .config(config)?
                .apply_fails()?
                .mention("import it")
        );
        assert!(workspace.state()?.addresses().is_empty());
    }
    Ok(())
}

#[test]
fn our_own_is_taken_when_its_reply_is_lost() -> Result<()> {
    let mut workspace = workspace()?;
    // The create is then the first request, unless it looks before it writes.
    workspace.env("HARNESS_PLAN_CHECKS", "false")?;
    let lost = Fault::new(Effect::DropAfterWork).method("POST").once();
    workspace.emulator().inject(lost);
    workspace.config(project(""))?.apply()?;
    assert_eq!(workspace.emulator().exchanges()[0].method, "POST");
    workspace.assert_settles()
}

#[test]
fn the_object_that_is_being_replaced_is_not_taken_for_its_replacement() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(project(FIRST))?.apply()?;
    lose_the_create(&workspace);
    let run = workspace.apply_with(&["-replace=harness_project.example"]);
    assert!(run.unwrap_err().to_string().contains("import it"));
    assert!(!on_server(&workspace, BOOKS).is_null());
    workspace.assert_settles()
}

#[test]
fn what_is_taken_over_is_named_and_outlives_its_own_replacement() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.expect_warning("Took over");
    let theirs = json!([{"identifier": "pipeline_timeout", "value": "5h", "allowOverrides": true, "updateType": "UPDATE"}]);
    call(&workspace, "PUT", "/ng/api/settings", theirs);
    let ours = format!("identifier = \"pipeline_timeout\"\nvalue = \"2h\"\n{FIRST}");
    let run = workspace.config(resource("setting", &ours))?.apply()?;
    assert!(
        run.diagnostics.mention("value = \"5h\""),
        "{}",
        run.diagnostics
    );

    workspace.apply_with(&["-replace=harness_setting.example"])?;
    workspace.assert_settles()
}

#[test]
fn an_object_remembers_its_account() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.config(project(""))?.apply()?;
    let own = workspace.emulator().account_id().to_owned();
    let key = workspace
        .emulator()
        .platform_api_key()
        .replace(&own, "AnotherAccount00000001");
    workspace.env_remove("HARNESS_ACCOUNT_ID")?;
    workspace.env("HARNESS_PLATFORM_API_KEY", key)?;
    workspace.emulator().take_exchanges();

    for refresh in ["-refresh=true", "-refresh=false"] {
        let said = workspace.destroy_with(&[refresh]).unwrap_err().to_string();
        assert!(
            said.contains(&own) && said.contains("AnotherAccount00000001"),
            "{said}"
        );
    }
    assert!(workspace.emulator().exchanges().is_empty());
    Ok(())
}

#[test]
fn a_read_that_answers_with_another_object_is_refused() -> Result<()> {
    let workspace = workspace()?;
    let variable = "identifier = \"region\"\nname = \"Region\"\ntype = \"String\"\n\
                    spec {\n value_type = \"FIXED\"\n fixed_value = \"eu\"\n}";
    workspace.config(resource("variables", variable))?.apply()?;
    let state = workspace.state()?;
    for key in ["identifier", "orgIdentifier"] {
        let other = Fault::rewrite(move |reply| reply["data"]["variable"][key] = "retail".into());
        workspace.emulator().inject(other.once());
        assert!(workspace.apply_fails()?.mention("another object"));
        let address = "harness_variables.example";
        assert_eq!(
            workspace.state()?.resource(address)?.attributes,
            state.resource(address)?.attributes
        );
    }
    Ok(())
}

#[test]
fn a_refusal_that_no_new_object_explains_is_sent_once() -> Result<()> {
    let workspace = workspace()?;
    let refusal = Fault::refusal(400, "Too many services").path("/servicesV2");
    workspace.emulator().inject(refusal.method("POST"));
    let inside =
        "org_id = \"default\"\nproject_id = harness_project.example.id\nidentifier = \"cart\"";
    workspace
        .config(project("") + &resource("service", inside))?
        .apply_fails()?;
    assert_eq!(workspace.writes().len(), 2);
    Ok(())
}
