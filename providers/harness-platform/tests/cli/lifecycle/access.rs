use harness_testkit::{Law, Result, Step, assert_lifecycle};

use super::lifecycle;

#[test]
fn apikey() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_apikey")
            .import_id("{org_id}/{project_id}/{parent_id}/{identifier}/{apikey_type}")
    );
    Ok(())
}

#[test]
fn delegatetoken() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_delegatetoken")
            .import_id("{org_id}/{project_id}/{name}")
            .skip(
                Step::ChangeOutside,
                "a revoked token cannot be made active again"
            )
            .replaces("expiring")
    );
    Ok(())
}

#[test]
fn ip_allowlist() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_ip_allowlist").import_id("{identifier}"));
    Ok(())
}

#[test]
fn resource_group() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_resource_group").skip_for(
        "resource",
        Step::Import,
        "an import gives the scope that Harness filled in"
    ));
    Ok(())
}

#[test]
fn role_assignments() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_role_assignments").replaces("inherited"));
    Ok(())
}

#[test]
fn roles() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_roles"));
    Ok(())
}

#[test]
fn service_account() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_service_account"));
    Ok(())
}

#[test]
fn token() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_token")
            .import_id("{org_id}/{project_id}/{parent_id}/{apikey_id}/{apikey_type}/{identifier}")
            .replaces("retiring")
            .replaces("rotating")
            .skip_for(
                "rotating",
                Step::Import,
                "a trigger that is new to the state rotates the token"
            )
            .exempt(
                Law::Sent,
                "rotation_trigger",
                "Harness keeps the old token for the grace period."
            )
    );
    Ok(())
}

#[test]
fn user() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_user")
            .import_id("{email}/{org_id}/{project_id}")
            .skip(
                Step::ChangeOutside,
                "groups and roles that are given elsewhere are left alone"
            )
    );
    Ok(())
}

#[test]
fn usergroup() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_usergroup")
            .skip_for(
                "members_by_id",
                Step::Import,
                "an import gives members by email"
            )
            .skip_for(
                "single_sign_on",
                Step::DataSource,
                "the example looks in the organization"
            )
            .replaces("single_sign_on")
            .server_keeps(
                ["users"],
                "A group that lists nobody leaves its members to others."
            )
    );
    Ok(())
}

#[test]
fn usergroup_member() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_usergroup_member")
            .import_id("{org_id}/{project_id}/{usergroup_id}/{user_id}")
            .skip(Step::ChangeOutside, "a membership has nothing to change")
            .replaces("by_id")
    );
    Ok(())
}

#[test]
fn delegate_manifest() -> Result<()> {
    const UNSTORED: &str = "Harness does not store a manifest";
    assert_lifecycle!(
        lifecycle("harness_delegate_manifest")
            .replaces("full")
            .skip(Step::Import, UNSTORED)
            .skip(Step::DataSource, UNSTORED)
            .skip(Step::ChangeOutside, UNSTORED)
            .skip(Step::DeleteOutside, UNSTORED)
            .skip(Step::OtherScopes, UNSTORED)
    );
    Ok(())
}
