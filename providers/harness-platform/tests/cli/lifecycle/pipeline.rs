use harness_testkit::{Law, Lifecycle, Result, Step, assert_lifecycle};

use super::{STAYS_IN_GIT, lifecycle};

const OF_A_COMMIT: [&str; 2] = ["git_details.base_branch", "git_details.commit_message"];
const LOCAL: &str = "Harness keeps nothing of it.";

/// The lifecycle of a type whose examples also commit to Git and import from it.
fn stored_in_git<'a>(type_name: &str) -> Lifecycle<'a> {
    let lifecycle = lifecycle(type_name).replaces("git").replaces("from_git");
    let reason = "no reply says that the object was imported from Git, so `git_details` is read";
    lifecycle
        .unread(
            OF_A_COMMIT,
            "It describes a commit, and no reply repeats it.",
        )
        .skip_for("from_git", Step::Import, reason)
}

#[test]
fn pipeline() -> Result<()> {
    assert_lifecycle!(
        stored_in_git("harness_pipeline")
            .replaces("version_1")
            .exempt_exactly(Law::Sent, "git_details", STAYS_IN_GIT)
            .expect_warning("also deletes")
            .unread(["template_applied"], LOCAL)
    );
    Ok(())
}

#[test]
fn template() -> Result<()> {
    assert_lifecycle!(
        stored_in_git("harness_template")
            .replaces("version_1")
            .exempt_exactly(Law::Sent, "git_details", STAYS_IN_GIT)
            .import_id(
                "{org_id}/{project_id}/{identifier}/versions/{version}/{git_details.0.branch_name}"
            )
            .expect_warning("is deprecated")
            .unread(["comments", "description", "tags"], LOCAL)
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
                "No reply names a connector, or the pipeline's repository."
            )
    );
    Ok(())
}

#[test]
fn overlay_input_set() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_overlay_input_set")
            .import_id("{org_id}/{project_id}/{pipeline_id}/{identifier}")
            .replaces("git")
            .unread(
                OF_A_COMMIT,
                "It describes a commit, and no reply repeats it."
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
            .unread(["ignore_error", "description", "tags"], LOCAL)
    );
    Ok(())
}

#[test]
fn gitx_webhook() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_gitx_webhook")
            .import_id("{identifier}/{org_id}/{project_id}")
            .expect_warning("is deprecated")
            .unread(["description", "tags"], LOCAL)
    );
    Ok(())
}

#[test]
fn default_images() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_default_images")
            .import_id("{id}")
            .normalised(["id"], "The data source is a list, with an id of its own.")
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
