//! `examples/organization`, as a user would apply it.

use std::fs;
use std::time::Duration;

use harness_testkit::{Provider, Result, Workspace, paths};

#[test]
fn a_whole_organization_applies_in_one_go_while_new_objects_show_late() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    let example = paths::root().join("examples/organization");
    for folder in ["", "yaml"] {
        for file in fs::read_dir(example.join(folder))? {
            let path = file?.path();
            // A user's own state and variables may lie beside the example.
            if path
                .extension()
                .is_some_and(|end| end == "tf" || end == "tftpl")
            {
                workspace.write(path.strip_prefix(&example)?, fs::read(&path)?)?;
            }
        }
    }
    workspace.env("TF_VAR_github_token", "token-of-the-bot")?;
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
