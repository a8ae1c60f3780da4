use harness_testkit::{Lifecycle, Result, Step, assert_lifecycle};

use super::lifecycle;

const NO_UPDATE: &str = "it is never updated";

fn in_project<'a>(type_name: &str) -> Lifecycle<'a> {
    lifecycle(type_name).import_id("{org_id}/{project_id}/{id}")
}

fn only_replaced<'a>(type_name: &str) -> Lifecycle<'a> {
    (in_project(type_name).replaces("full")).skip(Step::ChangeOutside, NO_UPDATE)
}

/// Its id is the whole import id.
fn in_environment<'a>(type_name: &str) -> Lifecycle<'a> {
    lifecycle(type_name).import_id("{id}")
}

#[test]
fn environment() -> Result<()> {
    assert_lifecycle!(
        in_project("harness_fme_environment").unread(["change_permissions"], "No read has it.")
    );
    Ok(())
}

#[test]
fn api_key() -> Result<()> {
    assert_lifecycle!(
        only_replaced("harness_fme_api_key")
            .import_id("{org_id}/{project_id}/{environment_id}/{api_key_type}/{name}/{id}")
            .skip(Step::DeleteOutside, "a key cannot be read")
    );
    Ok(())
}

#[test]
fn traffic_type() -> Result<()> {
    assert_lifecycle!(only_replaced("harness_fme_traffic_type"));
    Ok(())
}

#[test]
fn traffic_type_attribute() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_fme_traffic_type_attribute")
            .import_id("{org_id}/{project_id}/{traffic_type_id}/{id}")
    );
    Ok(())
}

#[test]
fn flag_set() -> Result<()> {
    assert_lifecycle!(only_replaced("harness_fme_flag_set"));
    Ok(())
}

#[test]
fn feature_flag() -> Result<()> {
    assert_lifecycle!(in_project("harness_fme_feature_flag"));
    Ok(())
}

#[test]
fn feature_flag_definition() -> Result<()> {
    assert_lifecycle!(in_environment("harness_fme_feature_flag_definition"));
    Ok(())
}

#[test]
fn segment() -> Result<()> {
    assert_lifecycle!(only_replaced("harness_fme_segment"));
    Ok(())
}

#[test]
fn segment_environment_association() -> Result<()> {
    assert_lifecycle!(
        in_environment("harness_fme_segment_environment_association")
            .skip(Step::ChangeOutside, NO_UPDATE)
    );
    Ok(())
}

#[test]
fn environment_segment_keys() -> Result<()> {
    assert_lifecycle!(in_environment("harness_fme_environment_segment_keys"));
    Ok(())
}

#[test]
fn large_segment() -> Result<()> {
    assert_lifecycle!(only_replaced("harness_fme_large_segment").normalised(
        ["id"],
        "As in the Go provider, the resource's is the name and the data source's is Harness's id."
    ));
    Ok(())
}

#[test]
fn large_segment_environment_association() -> Result<()> {
    assert_lifecycle!(
        in_environment("harness_fme_large_segment_environment_association")
            .skip(Step::ChangeOutside, NO_UPDATE)
    );
    Ok(())
}

#[test]
fn rule_based_segment() -> Result<()> {
    assert_lifecycle!(
        in_project("harness_fme_rule_based_segment").skip(Step::ChangeOutside, NO_UPDATE)
    );
    Ok(())
}

#[test]
fn rule_based_segment_environment_association() -> Result<()> {
    assert_lifecycle!(in_environment(
        "harness_fme_rule_based_segment_environment_association"
    ));
    Ok(())
}
