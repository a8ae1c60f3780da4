use harness_testkit::{Law, Lifecycle, Provider, Result, Step, assert_lifecycle};

#[test]
fn user() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_user")
            .import_id("{email}")
            .unread(["group_ids"], "an import reads no groups")
            .server_keeps(
                ["invitedToGroupIds"],
                "an invite keeps an empty list once it has had groups"
            )
            .exempt(
                Law::Drift,
                "group_ids",
                "Harness does not show the groups on an invite"
            )
    );
    Ok(())
}

#[test]
fn user_group() -> Result<()> {
    const COSTS: &str = "Harness adds `VIEW_CE` to a new group, and to no other";
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_user_group")
            .unread(
                ["permissions.account_permissions"],
                "an import leaves out `VIEW_CE`, which Harness adds and may hide"
            )
            .expect_warning("removes all of its members")
            .exempt_exactly(Law::Sent, "permissions", COSTS)
            .exempt(Law::Sent, "permissions.account_permissions", COSTS)
    );
    Ok(())
}

#[test]
fn user_group_permissions() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_user_group_permissions").skip(
            Step::ChangeOutside,
            "permissions that were added outside cannot be told from another team's"
        )
    );
    Ok(())
}

#[test]
fn add_user_to_group() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_add_user_to_group")
            .import_id("{user_id}/{group_id}")
            .skip(Step::ChangeOutside, "a membership has nothing to change")
    );
    Ok(())
}

#[test]
fn api_key() -> Result<()> {
    assert_lifecycle!(Lifecycle::new(Provider::FirstGen, "harness_api_key").with_bearer_token());
    Ok(())
}
