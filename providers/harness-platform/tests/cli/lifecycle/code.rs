use harness_testkit::{Lifecycle, Result, assert_lifecycle};

use super::lifecycle;

fn in_repo<'a>(type_name: &str) -> Lifecycle<'a> {
    lifecycle(type_name).import_id("{org_id}/{project_id}/{repo_identifier}/{identifier}")
}

#[test]
fn repo() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_repo")
            .unread(
                [
                    "readme",
                    "git_ignore",
                    "license",
                    "source",
                    "wait_for_import"
                ],
                "they only shape the creation of a repository"
            )
            .not_secret([
                "source.type",
                "source.host",
                "source.repo",
                "source.username"
            ])
            .replaces("with_first_commit")
            .replaces("imported")
    );
    Ok(())
}

#[test]
fn repo_rule_branch() -> Result<()> {
    assert_lifecycle!(in_repo("harness_repo_rule_branch"));
    Ok(())
}

#[test]
fn repo_webhook() -> Result<()> {
    assert_lifecycle!(
        in_repo("harness_repo_webhook")
            .unread(["secret"], "Harness says only whether there is a secret")
    );
    Ok(())
}
