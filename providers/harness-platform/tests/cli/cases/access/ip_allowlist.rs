use harness_testkit::{Provider, Result, Workspace};
use serde_json::json;

use super::on_server;
use crate::outside::inherit;

#[test]
fn an_entry_that_names_no_way_in_allows_both_and_settles() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let both = json!(["API", "UI"]);
    for (argument, expected) in [
        ("", &both),
        (r#"allowed_source_type = ["UI"]"#, &json!(["UI"])),
        ("allowed_source_type = []", &both),
        (r#"allowed_source_type = ["UI"]"#, &json!(["UI"])),
        ("", &both),
    ] {
        workspace.config(format!(
            r#"resource "harness_ip_allowlist" "office" {{
              identifier = "office"
              name       = "Office"
              ip_address = "203.0.113.10"
              {argument}
            }}"#
        ))?;
        workspace.apply()?;
        let stored = on_server(&workspace, "ip_allowlist/");
        let mut sources = stored[0]["allowed_source_type"].clone();
        (sources.as_array_mut().unwrap()).sort_by_key(ToString::to_string);
        assert_eq!(&sources, expected, "{argument}");
        workspace.assert_settles()?;
    }
    inherit(&workspace)?;
    workspace.assert_settles()
}
