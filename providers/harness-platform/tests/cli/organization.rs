//! `examples/organization`, as a user would apply it.

use std::fs;
use std::time::Duration;

use harness_testkit::{Provider, Result, Workspace, paths};

#[test]
fn a_whole_organization_applies_in_one_go_while_new_objects_show_late() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.copy_example("organization")?;
    let emulator = workspace.emulator();
    let empty = emulator.objects();
    emulator.configure(|options| options.visibility_delay = Duration::from_millis(300));

    workspace.apply()?;
    let exchanges = emulator.take_exchanges();
    assert!(
        exchanges.iter().any(|sent| sent.status >= 400),
        "nothing showed late"
    );
    let objects = emulator.objects();
    let input_set = &objects["input_set/commerce/search/release/production"];
    assert_eq!(input_set["tags"]["managed-by"], "terraform");
    assert_eq!(
        objects["trigger/commerce/checkout/release/push"]["enabled"],
        true
    );

    workspace.assert_settles()?;
    workspace.destroy()?;
    assert_eq!(emulator.objects(), empty);
    Ok(())
}

#[test]
fn a_query_adopts_all_of_it_with_imports_alone() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.copy_example("organization")?.apply()?;
    let made = workspace.state()?;
    let query = paths::root().join("examples/harness-platform/queries/account.tfquery.hcl");
    let adopted = workspace.adopt(Provider::Platform, Some(&fs::read_to_string(query)?))?;

    // Harness adds role assignments of its own, and a project to a new account.
    let mut found = adopted.objects();
    let is_made = |object: &(&str, &str)| made.objects().contains(object);
    let is_harness_own =
        |(name, id): &(&str, &str)| *name == "harness_role_assignments" || *id == "default_project";
    found.retain(|object| is_made(object) || !is_harness_own(object));
    assert_eq!(found, made.objects());
    Ok(())
}
