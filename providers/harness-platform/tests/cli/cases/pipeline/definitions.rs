//! YAML, and the arguments that repeat it.

use harness_testkit::{Action, Fault, Result};
use serde_json::json;

use super::*;

const PIPELINES: &str = "/v1/orgs/default/projects/shop/pipelines";

#[test]
fn yaml_is_compared_by_meaning() -> Result<()> {
    let mut workspace = workspace()?;
    let input_set = format!(
        r#"
        resource "harness_input_set" "eu" {{
          {IN_SHOP}
          pipeline_id = "release"
          identifier  = "eu"
          name        = "EU"
          yaml = yamlencode({{ inputSet = {{ identifier = "eu", pipeline = {{ identifier = "release" }} }} }})
        }}"#
    );
    workspace
        .config(template("probe", 1, "") + &input_set)?
        .apply()?;
    let serve = |retries: &str, pipeline: &str| {
        let template = format!(
            "template:\n    versionLabel: '1'\n    type: Step\n    name: Probe\n    identifier: probe
    projectIdentifier: shop\n    orgIdentifier: default
    spec: {{type: Http, spec: {{url: <+input>, retries: [{retries}]}}}}"
        );
        let inputs =
            format!("inputSet: {{pipeline: {{identifier: {pipeline}}}, identifier: 'eu'}}");
        let emulator = workspace.emulator();
        emulator.clear_faults();
        emulator.inject(
            Fault::rewrite(move |reply| reply["template"]["yaml"] = json!(template))
                .path("/templates/"),
        );
        emulator.inject(
            Fault::rewrite(move |reply| reply["input_set_yaml"] = json!(inputs))
                .path("/input-sets/"),
        );
    };
    serve("first, second", "release");
    workspace.assert_settles()?;

    serve("second, first", "another");
    workspace.expect_drift();
    let plan = workspace.outline(&[])?;
    assert_eq!(plan.action("harness_template.v1"), Action::Update);
    assert_eq!(plan.action("harness_input_set.eu"), Action::Update);
    Ok(())
}

#[test]
fn arguments_that_contradict_the_yaml_are_named_before_any_write() -> Result<()> {
    let workspace = workspace()?;
    let template = r#"
        resource "harness_template" "build" {
          identifier    = "build"
          name          = "Build"
          version       = "2"
          template_yaml = yamlencode({ template = { identifier = "build", versionLabel = "1" } })
        }"#;
    let pipeline = pipeline(r#"tags = ["tier:1"]"#, r#"tags = { tier = "2" }"#);
    let errors = workspace.config(pipeline + template)?.apply_fails()?;
    assert!(errors.mention("`version` is `2`, but the YAML's `template.versionLabel` is `1`"));
    assert!(
        errors.mention(r#"`tags` is `["tier:1"]`, but the YAML's `pipeline.tags` is `["tier:2"]`"#)
    );
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn the_last_tag_is_removed_and_so_is_one_added_outside() -> Result<()> {
    let workspace = workspace()?;
    let tags = || on_server(&workspace, "pipeline", "build")["tags"].clone();
    let in_yaml = r#"tags = { window = "09:30" }"#;
    workspace
        .config(pipeline(r#"tags = ["window:09:30"]"#, in_yaml))?
        .apply()?;
    assert_eq!(tags(), json!({"window": "09:30"}));
    workspace.config(pipeline("tags = []", in_yaml))?.apply()?;
    assert_eq!(tags(), json!({}));

    let edit = json!({
        "identifier": "build",
        "name": "Build",
        "tags": {"window": "09:30"},
        "pipeline_yaml": on_server(&workspace, "pipeline", "build")["yaml"],
    });
    workspace
        .emulator()
        .call("PUT", &format!("{PIPELINES}/build"), Some(edit));
    assert_eq!(
        workspace.apply()?.action("harness_pipeline.build"),
        Action::Update
    );
    assert_eq!(tags(), json!({}));
    Ok(())
}

#[test]
fn a_pipeline_with_no_git_details_is_inline_whatever_the_default() -> Result<()> {
    let workspace = workspace()?;
    let setting = json!([{
        "identifier": "default_store_type_for_entities",
        "value": "REMOTE",
        "allowOverrides": true,
        "updateType": "UPDATE",
    }]);
    let (_, reply) = workspace
        .emulator()
        .call("PUT", "/ng/api/settings", Some(setting));
    assert_eq!(reply["data"][0]["updateStatus"], true);
    workspace.config(pipeline("", ""))?.apply()?;
    let remote = on_server(&workspace, "pipeline", "build");
    assert_eq!(
        (&remote["name"], remote.get("git")),
        (&json!("Build"), None)
    );
    Ok(())
}

#[test]
fn pipelines_in_the_go_providers_state_settle() -> Result<()> {
    let workspace = workspace()?;
    let from_git = format!(
        r#"
        resource "harness_pipeline" "nightly" {{
          {IN_SHOP}
          identifier      = "nightly"
          name            = "Nightly"
          import_from_git = true
          {}
        }}"#,
        in_git(
            "git_import_info",
            ".harness/pipelines/nightly.yaml",
            "main",
            ""
        )
    );
    workspace.config(pipeline("", "") + &from_git)?.apply()?;

    // It stores zeros, and a `git_details` that the configuration lacks.
    let mut state = workspace.state()?;
    for (name, path) in [
        ("build", ""),
        ("nightly", ".harness/pipelines/nightly.yaml"),
    ] {
        let instance = state.resource_mut(&format!("harness_pipeline.{name}"))?;
        let is_in_git = !path.is_empty();
        let attributes = instance.attributes.as_object_mut().unwrap();
        attributes.remove("timeouts");
        attributes.insert("template_applied".into(), json!(false));
        attributes.insert(
            "git_details".into(),
            json!([{
                "branch_name": if is_in_git { "main" } else { "" },
                "repo_name": if is_in_git { "definitions" } else { "" },
                "file_path": path,
                "store_type": if is_in_git { "" } else { "INLINE" },
                "is_harness_code_repo": true,
                "connector_ref": "", "base_branch": "", "commit_message": "",
                "last_commit_id": "", "last_object_id": "",
            }]),
        );
        if !is_in_git {
            attributes.extend([
                ("description".into(), json!("")),
                ("tags".into(), json!([])),
            ]);
        }
    }
    workspace.set_state(&state)?;
    workspace.assert_settles()
}
