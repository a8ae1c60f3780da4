//! Objects stored in Git.

use harness_testkit::{Action, Result};

use super::*;

const PATH: &str = ".harness/build.yaml";
const FROM_MAIN: &str = r#"base_branch = "main""#;

#[test]
fn an_edit_on_a_new_branch_builds_on_the_latest_commit() -> Result<()> {
    let workspace = workspace()?;
    let details = in_git("git_details", PATH, "next", FROM_MAIN);
    workspace
        .config(pipeline(&details, r#"timeout = "1h""#))?
        .apply()?;
    let first = file(&workspace, "next", PATH).unwrap();
    commit(&workspace, "next", PATH, &first.replace("1h", "2h"));

    workspace.config(pipeline(&details, r#"timeout = "3h""#))?;
    workspace.apply_with(&["-refresh=false"])?;
    assert_eq!(
        file(&workspace, "next", PATH),
        Some(first.replace("1h", "3h"))
    );
    assert_eq!(file(&workspace, "main", PATH), None);

    let reworded = in_git(
        "git_details",
        PATH,
        "next",
        r#"commit_message = "Wait longer""#,
    );
    workspace
        .config(pipeline(&reworded, r#"timeout = "3h""#))?
        .assert_settles()
}

#[test]
fn an_edit_of_a_pinned_revision_fails_once_git_has_moved_on() -> Result<()> {
    let mut workspace = workspace()?;
    let details = in_git("git_details", PATH, "main", "");
    workspace
        .config(pipeline(&details, r#"timeout = "1h""#))?
        .apply()?;
    let state = workspace.state()?;
    let pinned = state
        .resource("harness_pipeline.build")?
        .string("git_details.0.last_commit_id")?;
    let theirs = file(&workspace, "main", PATH).unwrap().replace("1h", "2h");
    workspace.expect_drift();
    commit(&workspace, "main", PATH, &theirs);

    let details = in_git(
        "git_details",
        PATH,
        "main",
        &format!("last_commit_id = {pinned:?}"),
    );
    workspace.config(pipeline(&details, r#"timeout = "3h""#))?;
    assert!(workspace.apply_fails()?.mention("has conflicts"));
    assert_eq!(file(&workspace, "main", PATH), Some(theirs));
    Ok(())
}

#[test]
fn files_that_only_a_branch_has_are_imported_and_refreshed_from_it() -> Result<()> {
    let workspace = workspace()?;
    let [pipeline, template] = ["pipelines/nightly", "templates/notify"].map(|name| {
        let content = file(&workspace, "main", &format!(".harness/{name}.yaml")).unwrap();
        let path = format!(".harness/next/{name}.yaml");
        commit(&workspace, "next", &path, &content);
        path
    });
    let config = |name: &str| {
        format!(
            r#"
            resource "harness_pipeline" "nightly" {{
              {IN_SHOP}
              identifier      = "nightly"
              name            = "{name}"
              import_from_git = true
              {}
            }}
            resource "harness_template" "notify" {{
              {IN_SHOP}
              identifier      = "notify"
              name            = "Notify"
              version         = "v1"
              import_from_git = true
              {}
            }}"#,
            in_git("git_import_info", &pipeline, "next", ""),
            in_git("git_import_details", &template, "next", ""),
        )
    };
    workspace.config(config("Nightly"))?.apply()?;
    workspace.assert_settles()?;

    workspace.config(config("Overnight"))?.apply()?;
    let renamed = file(&workspace, "next", &pipeline).unwrap();
    assert!(renamed.contains("name: Overnight") && renamed.contains("team: quality"));
    Ok(())
}

#[test]
fn a_pipeline_and_its_input_set_move_to_git_and_then_follow_their_files() -> Result<()> {
    let workspace = workspace()?;
    let config = |folder: Option<&str>| {
        let [of_pipeline, of_inputs] = ["build", "eu"].map(|name| {
            let details =
                |folder| in_git("git_details", &format!("{folder}/{name}.yaml"), "main", "");
            folder.map(details).unwrap_or_default()
        });
        pipeline(&of_pipeline, "")
            + &format!(
                r#"
                resource "harness_input_set" "eu" {{
                  {IN_SHOP}
                  pipeline_id = harness_pipeline.build.id
                  identifier  = "eu"
                  name        = "EU"
                  yaml        = yamlencode({{ inputSet = {{ identifier = "eu" }} }})
                  {of_inputs}
                }}"#
            )
    };
    workspace.config(config(None))?.apply()?;
    workspace.config(config(Some("old")))?.apply()?;
    for name in ["build", "eu"] {
        let moved = file(&workspace, "main", &format!("old/{name}.yaml")).unwrap();
        commit(&workspace, "main", &format!("new/{name}.yaml"), &moved);
    }
    workspace.config(config(Some("new")))?.apply()?;
    assert_eq!(
        on_server(&workspace, "pipeline", "build")["git"]["filePath"],
        "new/build.yaml"
    );
    assert_eq!(
        on_server(&workspace, "input_set", "build/eu")["git"]["filePath"],
        "new/eu.yaml"
    );
    workspace.assert_settles()
}

#[test]
fn a_pipeline_broken_in_git_is_repaired_in_place() -> Result<()> {
    let mut workspace = workspace()?;
    let arguments = in_git("git_details", PATH, "main", "") + "\ndescription = \"Compiles.\"";
    workspace.config(pipeline(&arguments, ""))?.apply()?;
    let sound = file(&workspace, "main", PATH);
    workspace.expect_drift();
    commit(&workspace, "main", PATH, "pipeline: [unfinished");

    let plan = workspace.plan()?;
    let change = plan.resource("harness_pipeline.build")?;
    assert_eq!(change.action(), Action::Update);
    assert_eq!(change.before["name"], "Build");
    assert_eq!(change.before["description"], "Compiles.");
    workspace.apply()?;
    assert_eq!(file(&workspace, "main", PATH), sound);
    Ok(())
}
