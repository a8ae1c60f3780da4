use harness_testkit::{Lifecycle, Result, assert_lifecycle};

fn filter<'a>(type_name: &str) -> Lifecycle<'a> {
    super::lifecycle(type_name).import_id("{org_id}/{project_id}/{identifier}/{type}")
}

#[test]
fn general() -> Result<()> {
    assert_lifecycle!(filter("harness_filters"));
    Ok(())
}

#[test]
fn pipelines() -> Result<()> {
    assert_lifecycle!(filter("harness_pipeline_filters").replaces("pipelines"));
    Ok(())
}

#[test]
fn templates() -> Result<()> {
    assert_lifecycle!(filter("harness_template_filters"));
    Ok(())
}

#[test]
fn cost() -> Result<()> {
    assert_lifecycle!(filter("harness_ccm_filters"));
    Ok(())
}
