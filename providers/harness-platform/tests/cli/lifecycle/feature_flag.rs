use harness_testkit::{Law, Lifecycle, Result, Step, assert_lifecycle};

use super::lifecycle;

fn in_environment<'a>(type_name: &str) -> Lifecycle<'a> {
    lifecycle(type_name).import_id("{org_id}/{project_id}/{environment}/{identifier}")
}

#[test]
fn feature_flag() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_feature_flag")
            .unread(
                ["environment"],
                "A read tells only of an environment that it names."
            )
            .exempt(
                Law::Sent,
                "environment",
                "A flag has settings in every environment, which can be changed and not removed."
            )
            .replaces("archived")
    );
    Ok(())
}

#[test]
fn feature_flag_target() -> Result<()> {
    assert_lifecycle!(in_environment("harness_feature_flag_target"));
    Ok(())
}

#[test]
fn feature_flag_target_group() -> Result<()> {
    assert_lifecycle!(
        in_environment("harness_feature_flag_target_group").server_keeps(
            ["rules"],
            "Rules that the state does not hold were set by somebody else."
        )
    );
    Ok(())
}

#[test]
fn ff_api_key() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_ff_api_key")
            .import_id("{org_id}/{project_id}/{env_id}/{identifier}")
            .replaces("full")
            .skip(Step::ChangeOutside, "a key is never updated")
            .skip_for(
                "full",
                Step::Import,
                "no read gives the description or the expiry"
            )
    );
    Ok(())
}
