use harness_testkit::{Law, Lifecycle, Provider, Result, assert_lifecycle};

#[test]
fn dashboard_folder() -> Result<()> {
    assert_lifecycle!(Lifecycle::new(
        Provider::Platform,
        "harness_dashboard_folder"
    ));
    Ok(())
}

/// The data source of this name is a list, whose `id` is the account's.
#[test]
fn dashboard_folders() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::Platform, "harness_dashboard_folders")
            .normalised(["id"], "the list has the id of the account")
    );
    Ok(())
}

#[test]
fn dashboards() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::Platform, "harness_dashboards")
            .unread(
                ["dashboard_id", "name"],
                "Harness gives neither the original nor which argument set the title"
            )
            .exempt(
                Law::Sent,
                "title",
                "Harness does not tell the title of the original"
            )
    );
    Ok(())
}
