use harness_testkit::{Action, Provider, Result, Workspace};
use serde_json::{Value, json};

use super::{PROJECT, project};

const TOLERATED: &str = "we are tolerating it";

/// Edits the project's state, as another provider might have left it.
fn store(workspace: &Workspace, edit: impl FnOnce(&mut Value)) -> Result<()> {
    let mut state = workspace.state()?;
    edit(&mut state.resource_mut(PROJECT)?.attributes);
    workspace.set_state(&state)
}

#[test]
fn the_go_providers_nulls_and_zeros_plan_empty_whatever_is_written() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.log("WARN")?.config(project(""))?.apply()?;
    let zeros = "description = \"\"\ntags = []";
    for (stored, written, is_strict) in [
        (json!(["", []]), "", true),
        (json!(["", []]), zeros, true),
        (json!([null, null]), zeros, false),
    ] {
        store(&workspace, |project| {
            project["description"] = stored[0].clone();
            project["tags"] = stored[1].clone();
            project["long_gone"] = "dropped".into();
            project.as_object_mut().unwrap().remove("tags_all");
        })?;
        let plan = workspace.config(project(written))?.plan()?;
        assert!(plan.is_empty(), "{plan}");
        assert_eq!(plan.run.log.contains(TOLERATED), !is_strict);
    }
    Ok(())
}

#[test]
fn our_own_state_is_held_to_the_strict_rules() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.log("WARN")?.config(project(""))?.apply()?;
    let plan = workspace.config(project("tags = []"))?.plan()?;
    assert_eq!(plan.actions(), [(PROJECT, Action::Update)]);
    assert!(!plan.run.log.contains(TOLERATED));
    Ok(())
}

#[test]
fn an_object_moves_between_the_two_names_of_its_type() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let long = project("").replace("harness_project", "harness_platform_project");
    workspace.config(long)?.apply()?;
    let moved = format!("moved {{\n from = harness_platform_project.example\n to = {PROJECT}\n}}");
    workspace
        .config(format!("{}\n{moved}", project("")))?
        .apply()?;
    assert_eq!(workspace.state()?.addresses(), [PROJECT]);
    assert_eq!(workspace.writes().len(), 1);
    Ok(())
}
