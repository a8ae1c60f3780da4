use harness_testkit::{Provider, Result, Workspace};

const EXAMPLES: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../examples/harness-platform"
);

fn example(path: &str) -> Result<String> {
    Ok(std::fs::read_to_string(format!(
        "{EXAMPLES}/resources/{path}.tf"
    ))?)
}

#[test]
fn an_edit_of_an_entity_in_git_is_committed_to_its_branch() -> Result<()> {
    let (workspace, config) = (
        Workspace::seeded(Provider::Platform)?,
        example("harness_idp_catalog_entity/git")?,
    );
    workspace.config(&config)?.apply()?;
    workspace
        .config(config.replace("production", "retired"))?
        .apply()?;
    let edit = workspace.writes().pop().unwrap().body;
    assert!(
        edit.contains("retired") && edit.contains(r#""branch_name":"catalog""#),
        "{edit}"
    );
    assert!(!edit.contains("base_branch"), "{edit}");
    workspace.assert_settles()
}

#[test]
fn yaml_of_another_entity_is_refused_with_both_names() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let config = example("harness_idp_catalog_entity/resource")?;
    workspace.config(config.replace("identifier: checkout", "identifier: basket"))?;
    let refusal = workspace.plan_fails()?;
    assert!(
        refusal.mention("`checkout`") && refusal.mention("`basket`"),
        "{refusal}"
    );
    Ok(())
}

#[test]
fn a_failed_pipeline_fails_the_apply_and_the_environment_is_in_the_state() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = example("harness_idp_environment/full")?;
    workspace.config(config.replace("apply: {pipeline: release}", "apply: {pipeline: absent}"))?;
    let failure = workspace.apply_fails()?;
    assert!(
        failure.mention("Pipeline [absent] was not found"),
        "{failure}"
    );
    assert!(
        workspace
            .state()?
            .resource("harness_idp_environment.example")?
            .is_tainted()
    );
    workspace.destroy().map(drop)
}

#[test]
fn an_import_of_another_entitys_file_says_what_it_has_made() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = example("harness_idp_catalog_entity/from_git")?;
    let timeouts = "import_from_git = true\ntimeouts { create = \"10s\" }";
    let config = config.replace("import_from_git = true", timeouts);
    workspace.config(config.replace("\"search\"", "\"finder\""))?;
    let refusal = workspace.apply_fails()?;
    assert!(
        refusal.mention("`search`") && refusal.mention("`finder`"),
        "{refusal}"
    );
    assert!(workspace.state()?.addresses().is_empty());
    Ok(())
}

fn blueprint(version: &str, more: &str) -> String {
    format!(
        r#"
        resource "harness_idp_environment_blueprint" "{version}" {{
          identifier = "preview"
          version    = "{version}"
          yaml       = "{{kind: EnvironmentBlueprint, identifier: preview, metadata: {{description: A copy}}}}"
          {more}
        }}"#
    )
}

fn remote_version(workspace: &Workspace, version: &str) -> serde_json::Value {
    let path = format!("/v1/entities/account/environmentblueprint/preview/versions/{version}");
    workspace.emulator().call("GET", &path, None).1
}

#[test]
fn a_version_with_no_description_gets_its_blueprints() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    for more in ["", "deprecated = true"] {
        workspace.config(blueprint("v1", more))?.apply()?;
        assert_eq!(remote_version(&workspace, "v1")["description"], "A copy");
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn the_mark_of_the_stable_version_moves_in_one_apply() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    for [first, second] in [["stable = true", ""], ["", "stable = true"]] {
        let config = blueprint("v1", first) + &blueprint("v2", second);
        workspace.config(config)?.apply()?;
    }
    assert_eq!(remote_version(&workspace, "v1")["stable"], false);
    assert_eq!(remote_version(&workspace, "v2")["stable"], true);
    workspace.assert_settles()
}
