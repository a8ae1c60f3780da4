use harness_testkit::{Lifecycle, Provider, Result, Step, assert_lifecycle};

#[test]
fn user() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_user")
            .import_id("{email}")
            .unread(["group_ids"], "REASON")
            .server_keeps(["invitedToGroupIds"], "REASON")
    );
    Ok(())
}

#[test]
fn user_group() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_user_group")
            .server_keeps(["permissions"], "REASON")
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
