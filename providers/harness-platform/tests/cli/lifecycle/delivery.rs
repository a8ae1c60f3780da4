use harness_testkit::{Law, Lifecycle, Result, Step, assert_lifecycle};

use super::{STAYS_IN_GIT, lifecycle};

const LOCAL: &str = "It says how to read, commit or delete, and Harness keeps nothing of it.";

/// The lifecycle of a type whose examples commit to Git and import from it.
fn in_git<'a>(type_name: &str) -> Lifecycle<'a> {
    let of_a_call = [
        "git_details.base_branch",
        "git_details.commit_message",
        "git_details.is_new_branch",
        "git_details.load_from_fallback_branch",
    ];
    lifecycle(type_name)
        .unread(of_a_call, LOCAL)
        .exempt_exactly(Law::Sent, "git_details", STAYS_IN_GIT)
}

/// `full.tf` moves the object to Git.
fn moving_to_git<'a>(type_name: &str) -> Lifecycle<'a> {
    in_git(type_name)
        .server_keeps(["git"], STAYS_IN_GIT)
        .exempt_exactly(
            Law::Steady,
            "git_details",
            "The example writes `last_commit_id`, which an apply must store as it is.",
        )
        .replaces("from_git")
}

/// Environments and infrastructures can be read on behalf of another object.
const ON_BEHALF: [&str; 3] = [
    "git_details.load_from_cache",
    "git_details.parent_entity_connector_ref",
    "git_details.parent_entity_repo_name",
];

const DEFINITION_STAYS: &str = "With `yaml` left out the definition stays, and all that it states.";

#[test]
fn service() -> Result<()> {
    assert_lifecycle!(
        moving_to_git("harness_service")
            .expect_warning("also deletes")
            .unread(["fetch_resolved_yaml"], LOCAL)
            .server_keeps(["deploymentType"], DEFINITION_STAYS)
    );
    Ok(())
}

#[test]
fn environment() -> Result<()> {
    assert_lifecycle!(
        moving_to_git("harness_environment")
            .expect_warning("also deletes")
            .unread(ON_BEHALF, LOCAL)
            .normalised(
                ["yaml"],
                "Only the data source shows a `yaml` that was left out."
            )
            .server_keeps(["yaml"], DEFINITION_STAYS)
            .exempt(
                Law::Known,
                "yaml",
                "An update edits it, though the state leaves it out."
            )
    );
    Ok(())
}

#[test]
fn infrastructure() -> Result<()> {
    assert_lifecycle!(
        moving_to_git("harness_infrastructure")
            .import_id("{org_id}/{project_id}/{env_id}/{identifier}")
            .unread(ON_BEHALF, LOCAL)
            .unread(["force_delete"], LOCAL)
    );
    Ok(())
}

#[test]
fn environment_group() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_environment_group"));
    Ok(())
}

#[test]
fn environment_clusters_mapping() -> Result<()> {
    const OTHERS: &str = "What is linked outside is not this resource's.";
    assert_lifecycle!(
        lifecycle("harness_environment_clusters_mapping")
            .import_id("{org_id}/{project_id}/{env_id}")
            .unread(["identifier"], "Harness has no place for it.")
            .skip(Step::ChangeOutside, OTHERS)
            .exempt(Law::Drift, "clusters", OTHERS)
            .exempt(
                Law::Sent,
                "clusters",
                "With no record, nothing shows which links are its own."
            )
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
    assert_lifecycle!(
        in_git("harness_service_overrides_v2")
            .replaces("in_git")
            .replaces("from_git")
    );
    Ok(())
}

#[test]
fn overrides() -> Result<()> {
    assert_lifecycle!(
        in_git("harness_overrides")
            .replaces("in_git")
            .replaces("from_git")
    );
    Ok(())
}

fn in_file_store<'a>(type_name: &str) -> Lifecycle<'a> {
    lifecycle(type_name).exempt(
        Law::Known,
        "last_modified_by",
        "Any key may make the next update.",
    )
}

#[test]
fn file_store_file() -> Result<()> {
    assert_lifecycle!(
        in_file_store("harness_file_store_file")
            .unread(["file_content_path"], "Only the provider uses it.")
    );
    Ok(())
}

#[test]
fn file_store_folder() -> Result<()> {
    assert_lifecycle!(in_file_store("harness_file_store_folder"));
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

#[test]
fn global_freeze() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_global_freeze"));
    Ok(())
}
