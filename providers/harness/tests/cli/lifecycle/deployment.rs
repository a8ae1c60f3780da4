use harness_testkit::{Law, Lifecycle, Provider, Result, Step, assert_lifecycle, world};

#[test]
fn trigger() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_trigger")
            .world(world::warehouse)
            .import_id("{app_id}/{id}")
            .replaces("changed_files")
            .replaces("pipeline_completion")
            .replaces("schedule")
            .exempt(
                Law::Known,
                "on_webhook",
                "each save makes `payload` anew, from the workflow"
            )
    );
    Ok(())
}

#[test]
fn execution() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_execution")
            .world(world::warehouse)
            .replaces("full")
            .replaces("pipeline")
            .skip(Step::Import, "a run's inputs cannot all be read back")
            .skip(Step::ChangeOutside, "a run cannot be changed")
            .keeps_on_destroy("a run cannot be deleted")
            .exempt(
                Law::Sent,
                "exclude_hosts_with_same_artifact",
                "a run cannot be changed, and `false` is how it ran"
            )
    );
    Ok(())
}
