use harness_testkit::{Law, Lifecycle, Provider, Result, Step, assert_lifecycle};

use super::lifecycle;

/// The lifecycle of a type whose import id is its `id`.
fn by_id<'a>(type_name: &str) -> Lifecycle<'a> {
    Lifecycle::new(Provider::Platform, type_name)
}

const TEMPLATED: &str =
    "Under a template, no read tells a value of the workspace's own from one that may be locked.";
const FIXED: &str = "nothing in it can change";

#[test]
fn workspace() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_workspace")
            .exempt(Law::Unmanaged, "connector", TEMPLATED)
            .exempt(Law::Unmanaged, "cost_estimation_enabled", TEMPLATED)
            .exempt(Law::Unmanaged, "repository_commit", TEMPLATED)
            .exempt(
                Law::Sent,
                "provisioner_version",
                "None reads as `latest`, which means the same and goes back."
            )
            .unread(["provisioner_config"], "No reply has it.")
    );
    Ok(())
}

#[test]
fn workspace_template() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_iacm_workspace_template").import_id("{org_id}/{project_id}/{id}")
    );
    Ok(())
}

#[test]
fn default_pipeline() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_iacm_default_pipeline").import_id("{org_id}/{project_id}/{id}")
    );
    Ok(())
}

#[test]
fn variable_set() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_infra_variable_set"));
    Ok(())
}

#[test]
fn module() -> Result<()> {
    assert_lifecycle!(
        by_id("harness_infra_module")
            .exempt(
                Law::Known,
                "versions",
                "With `onboarding_pipeline_sync`, each update looks for new tags."
            )
            .exempt(
                Law::Known,
                "synced",
                "It is a time, which any update may move."
            )
    );
    Ok(())
}

#[test]
fn module_testing() -> Result<()> {
    assert_lifecycle!(by_id("harness_infra_module_testing"));
    Ok(())
}

#[test]
fn provider() -> Result<()> {
    assert_lifecycle!(by_id("harness_infra_provider").skip(Step::ChangeOutside, FIXED));
    Ok(())
}

#[test]
fn provider_signing_key() -> Result<()> {
    assert_lifecycle!(by_id("harness_infra_provider_signing_key"));
    Ok(())
}

#[test]
fn provider_version() -> Result<()> {
    assert_lifecycle!(by_id("harness_infra_provider_version"));
    Ok(())
}

#[test]
fn provider_version_file() -> Result<()> {
    assert_lifecycle!(
        by_id("harness_infra_provider_version_file")
            .unread(["file_path"], "Harness knows only the file's name.")
            .replaces("full")
            .skip(Step::ChangeOutside, FIXED)
    );
    Ok(())
}

#[test]
fn provider_version_publish() -> Result<()> {
    assert_lifecycle!(
        by_id("harness_infra_provider_version_publish").skip(Step::ChangeOutside, FIXED)
    );
    Ok(())
}

#[test]
fn ansible_playbook() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_iacm_ansible_playbook"));
    Ok(())
}

#[test]
fn ansible_inventory() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_iacm_ansible_inventory")
            .replaces("dynamic")
            .replaces("plugin")
            .replaces("plugin_in_git")
    );
    Ok(())
}
