use harness_testkit::{Law, Result, assert_lifecycle};

use super::{STAYS_IN_GIT, lifecycle};

#[test]
fn idp_catalog_entity() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_idp_catalog_entity")
            .exempt_exactly(Law::Sent, "git_details", STAYS_IN_GIT)
            .import_id("{org_id}/{project_id}/{kind}/{identifier}")
            .unread(
                ["git_details.base_branch", "git_details.commit_message"],
                "It describes a commit, and no reply repeats it."
            )
            .replaces("git")
            .replaces("from_git")
    );
    Ok(())
}

#[test]
fn idp_environment_blueprint() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_idp_environment_blueprint")
            .import_id("{identifier}/{version}")
            .exempt(
                Law::Sent,
                "yaml",
                "The catalog's entry keeps the text of the first version, as it was then."
            )
    );
    Ok(())
}

#[test]
fn idp_environment() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_idp_environment")
            .import_id("{org_id}.{project_id}/{identifier}")
            .replaces("based_on")
    );
    Ok(())
}
