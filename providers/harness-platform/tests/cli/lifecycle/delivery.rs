use harness_testkit::{Lifecycle, Result, assert_lifecycle};

use super::lifecycle;

/// Arguments that say how to read or delete, of which the server keeps nothing.
const LOCAL: [&str; 6] = [
    "fetch_resolved_yaml",
    "force_delete",
    "git_details.load_from_cache",
    "git_details.load_from_fallback_branch",
    "git_details.parent_entity_connector_ref",
    "git_details.parent_entity_repo_name",
];

/// `full.tf` moves the object to Git, where it stays.
fn moving_to_git<'a>(type_name: &str) -> Lifecycle<'a> {
    lifecycle(type_name)
        .unread(LOCAL, "REASON")
        .server_keeps(["git"], "REASON")
        .replaces("from_git")
}

fn overriding<'a>(type_name: &str) -> Lifecycle<'a> {
    lifecycle(type_name)
        .unread(LOCAL, "REASON")
        .replaces("in_git")
        .replaces("from_git")
}

#[test]
fn service() -> Result<()> {
    // With `yaml` left out the definition stays, and so does the type that it states.
    assert_lifecycle!(moving_to_git("harness_service").server_keeps(["deploymentType"], "REASON"));
    Ok(())
}

#[test]
fn environment() -> Result<()> {
    // With `yaml` left out the definition stays, and only the data source shows it.
    assert_lifecycle!(
        moving_to_git("harness_environment")
            .normalised(["yaml"], "REASON")
            .server_keeps(["yaml"], "REASON")
    );
    Ok(())
}

#[test]
fn infrastructure() -> Result<()> {
    assert_lifecycle!(
        moving_to_git("harness_infrastructure")
            .import_id("{org_id}/{project_id}/{env_id}/{identifier}")
    );
    Ok(())
}

#[test]
fn environment_group() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_environment_group").unread(["force_delete"], "REASON"));
    Ok(())
}

#[test]
fn environment_clusters_mapping() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_environment_clusters_mapping")
            .import_id("{org_id}/{project_id}/{env_id}")
            .unread(["identifier"], "REASON")
    );
    Ok(())
}

#[test]
fn environment_service_overrides() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_environment_service_overrides")
            .import_id("{org_id}/{project_id}/{env_id}")
    );
    Ok(())
}

#[test]
fn service_overrides_v2() -> Result<()> {
    assert_lifecycle!(overriding("harness_service_overrides_v2"));
    Ok(())
}

#[test]
fn overrides() -> Result<()> {
    assert_lifecycle!(overriding("harness_overrides"));
    Ok(())
}

#[test]
fn file_store_file() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_file_store_file").unread(["file_content_path"], "REASON"));
    Ok(())
}

#[test]
fn file_store_folder() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_file_store_folder"));
    Ok(())
}

#[test]
fn manual_freeze() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_manual_freeze"));
    Ok(())
}

#[test]
fn provider() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_provider").import_id("{identifier}"));
    Ok(())
}

#[test]
fn variables() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_variables"));
    Ok(())
}
