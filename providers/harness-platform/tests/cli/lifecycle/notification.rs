use harness_testkit::{Lifecycle, Result, assert_lifecycle};

fn lifecycle<'a>(type_name: &str) -> Lifecycle<'a> {
    super::lifecycle(type_name).import_id("{org}/{project}/{identifier}")
}

#[test]
fn central_notification_channel() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_central_notification_channel"));
    Ok(())
}

#[test]
fn central_notification_rule() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_central_notification_rule"));
    Ok(())
}

#[test]
fn pipeline_central_notification_rule() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_pipeline_central_notification_rule"));
    Ok(())
}

#[test]
fn default_notification_template_set() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_default_notification_template_set").replaces("in_project")
    );
    Ok(())
}
