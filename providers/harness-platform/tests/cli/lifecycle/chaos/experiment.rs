use harness_testkit::{Lifecycle, Provider, Result, Step, assert_lifecycle};

#[test]
fn template() -> Result<()> {
    assert_lifecycle!(Lifecycle::new(
        Provider::Platform,
        "harness_chaos_experiment_template"
    ));
    Ok(())
}

#[test]
fn experiment() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::Platform, "harness_chaos_experiment")
            .normalised(
                ["id"],
                "The data source's ends in the identity, as in the Go provider."
            )
            .normalised(
                ["tags"],
                "The data source shows the tags that Harness adds."
            )
            .skip(Step::ChangeOutside, "Harness cannot change an experiment.")
            .replaces("full")
    );
    Ok(())
}
