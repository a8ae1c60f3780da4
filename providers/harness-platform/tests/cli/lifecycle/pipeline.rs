use harness_testkit::{Lifecycle, Result, Step, assert_lifecycle};

use super::lifecycle;

/// Arguments that describe a commit, which no reply repeats.
const OF_A_COMMIT: [&str; 3] = [
    "git_details.base_branch",
    "git_details.commit_message",
    "git_details.is_harness_code_repo",
];

/// The lifecycle of a type whose examples also commit to Git and import from it.
fn stored_in_git<'a>(type_name: &str) -> Lifecycle<'a> {
    let lifecycle = lifecycle(type_name).replaces("git").replaces("from_git");
    let reason = "no reply says that the object was imported from Git, so `git_details` is read";
    lifecycle
        .unread(OF_A_COMMIT, "REASON")
        .skip_for("from_git", Step::Import, reason)
}

#[test]
fn pipeline() -> Result<()> {
    assert_lifecycle!(stored_in_git("harness_pipeline").unread(["template_applied",], "REASON"));
    Ok(())
}

#[test]
fn template() -> Result<()> {
    assert_lifecycle!(
        stored_in_git("harness_template")
            .import_id(
                "{org_id}/{project_id}/{identifier}/versions/{version}/{git_details.0.branch_name}"
            )
            .expect_warning("is deprecated")
            .unread(
                ["comments", "description", "tags", "force_delete"],
                "REASON"
            )
    );
    Ok(())
}

#[test]
fn input_set() -> Result<()> {
    assert_lifecycle!(
        stored_in_git("harness_input_set")
            .import_id("{org_id}/{project_id}/{pipeline_id}/{identifier}")
            .unread(
                [
                    "git_details.connector_ref",
                    "git_details.parent_entity_connector_ref",
                    "git_details.parent_entity_repo_name",
                ],
                "REASON"
            )
            // No reply has the connector, so the import is followed by an update, which resets these.
            .unread(
                [
                    "git_details.last_commit_id",
                    "git_details.last_object_id",
                    "import_from_git"
                ],
                "REASON"
            )
    );
    Ok(())
}

#[test]
fn triggers() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_triggers")
            .import_id("{org_id}/{project_id}/{target_id}/{identifier}")
            .expect_warning("is deprecated")
            .unread(["ignore_error", "description", "tags"], "REASON")
    );
    Ok(())
}

#[test]
fn gitx_webhook() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_gitx_webhook")
            .import_id("{identifier}/{org_id}/{project_id}")
            .expect_warning("is deprecated")
            .unread(["description", "tags"], "REASON")
    );
    Ok(())
}

#[test]
fn default_images() -> Result<()> {
    // The data source is a list, with an id of its own.
    assert_lifecycle!(
        lifecycle("harness_default_images")
            .import_id("{id}")
            .normalised(["id"], "REASON")
    );
    Ok(())
}

#[test]
fn pipeline_execution() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_pipeline_execution")
            .replaces("full")
            .replaces("in_git")
            .skip(Step::Import, "a run's inputs are not read back")
            .skip(Step::ChangeOutside, "a run cannot be changed")
            .keeps_on_destroy("a run cannot be deleted")
    );
    Ok(())
}
