use harness_testkit::{Result, Step, assert_lifecycle};

use super::lifecycle;

#[test]
fn policy() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_policy")
            .unread(
                [
                    "git_branch",
                    "git_is_new_branch",
                    "git_base_branch",
                    "git_commit_msg"
                ],
                "they describe a commit, and are no part of the policy"
            )
            .replaces("git")
    );
    Ok(())
}

#[test]
fn policyset() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_policyset")
            .server_keeps(
                ["policies"],
                "a set keeps an empty list of policies once it has had some"
            )
            .skip_for(
                "as_list",
                Step::Import,
                "an import gives `policy_references`"
            )
    );
    Ok(())
}
