use harness_testkit::{Lifecycle, Provider, Result, Step, assert_lifecycle, world};

#[test]
fn delegate_approval() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_delegate_approval")
            .skip(Step::ChangeOutside, "a decision cannot be changed")
            .keeps_on_destroy("a decision cannot be undone")
    );
    Ok(())
}

#[test]
fn delegate_scope() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_delegate_scope").world(world::warehouse)
    );
    Ok(())
}

#[test]
fn delegate_scope_attachment() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_delegate_scope_attachment")
            .with_bearer_token()
            .skip(
                Step::ChangeOutside,
                "any change makes it another attachment"
            )
            .replaces("full")
    );
    Ok(())
}
