use harness_testkit::{Lifecycle, Provider, Result, Step, assert_lifecycle, world};

#[test]
fn trigger() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_trigger")
            .world(world::warehouse)
            .import_id("{app_id}/{id}")
            .replaces("changed_files")
            .replaces("pipeline_completion")
            .replaces("schedule")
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
    );
    Ok(())
}
