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
