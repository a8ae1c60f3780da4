use harness_testkit::{Law, Lifecycle, Provider, Result, assert_lifecycle};

const SAME_AUTHOR: &str = "It changes only if someone else made the last change.";

fn template(type_name: &str) -> Lifecycle<'static> {
    Lifecycle::new(Provider::Platform, type_name)
        .import_id("{org_id}/{project_id}/{hub_identity}/{identity}")
}

#[test]
fn hub_v2() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::Platform, "harness_chaos_hub_v2")
            .import_id("{org_id}/{project_id}/{identity}")
            .replaces("repository")
            .exempt(Law::Known, "updated_by", SAME_AUTHOR)
    );
    Ok(())
}

#[test]
fn action() -> Result<()> {
    assert_lifecycle!(template("harness_chaos_action_template").exempt(
        Law::Known,
        "updated_by",
        SAME_AUTHOR
    ));
    Ok(())
}

#[test]
fn probe() -> Result<()> {
    assert_lifecycle!(template("harness_chaos_probe_template"));
    Ok(())
}

#[test]
fn fault() -> Result<()> {
    assert_lifecycle!(template("harness_chaos_fault_template").exempt(
        Law::Known,
        "updated_by",
        SAME_AUTHOR
    ));
    Ok(())
}
