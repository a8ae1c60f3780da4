//! The export of `examples/organization`.

use std::collections::BTreeSet;
use std::fs;

use harness_testkit::{Fault, Result};
use serde_json::Value;

use super::{PLATFORM, organization};

#[test]
fn it_is_adopted_and_also_applies_to_an_empty_account() -> Result<()> {
    let source = organization()?;
    let exported = (source.export(PLATFORM, &["--org", "commerce"])?).succeeded()?;
    insta::assert_snapshot!(format!(
        "{}\n{}",
        exported.run.stdout,
        scrubbed(&exported.code())
    ));
    let pipeline = &source.emulator().objects()["pipeline/commerce/search/release"];
    let yaml = exported.text("files/pipeline/commerce_search_release.yaml");
    assert_eq!(pipeline["yaml"], yaml);
    assert!(!exported.code().contains("EmulatedAccount"));
    exported.adopted_by_both(&source)?;
    exported.assert_shown_in_guide()?;

    let workspace = exported.workspace()?;
    let empty = workspace.emulator().objects();
    fs::remove_file(workspace.path().join("imports.tf"))?;
    let said = workspace.plan_fails()?;
    assert!(said.mention("One of `value` or `value_wo`"), "{said}");
    let token = r#"secret_text_commerce_github_token = "a new token""#;
    workspace.write("terraform.tfvars", token)?;
    workspace.apply()?;
    let refused = workspace.writes().into_iter().filter(|it| it.status >= 400);
    assert_eq!(Vec::from_iter(refused.map(|it| it.path)), [""; 0]);
    workspace.assert_settles()?;
    let kinds = |objects: std::collections::BTreeMap<String, Value>| {
        let keys = objects.into_keys();
        BTreeSet::from_iter(keys.map(|key| scrubbed(&key)))
    };
    let [made, original] = [&workspace, &source].map(|it| kinds(it.emulator().objects()));
    assert_eq!(made, original);
    workspace.destroy()?;
    assert_eq!(workspace.emulator().objects(), empty);
    Ok(())
}

/// Without the identifiers that Harness has made up.
fn scrubbed(text: &str) -> String {
    let made_up = regex::Regex::new("role_assignment_[[:alnum:]]{8,}").unwrap();
    made_up.replace_all(text, "role_assignment_X").into_owned()
}

#[test]
fn two_runs_give_the_same_bytes_and_read_each_list_once() -> Result<()> {
    let source = organization()?;
    let first = source.export(PLATFORM, &[])?.succeeded()?;
    let sent = source.emulator().take_exchanges();
    let distinct = BTreeSet::from_iter(sent.iter().map(|it| (&it.path, &it.query, &it.body)));
    assert_eq!(distinct.len(), sent.len());
    let count = |part| sent.iter().filter(|it| it.path.contains(part)).count();
    // The account, two organizations and two projects. The lists' items are whole.
    assert_eq!([count("/api/connectors"), count("/v2/secrets")], [5, 5]);
    for own in [
        "\"default\"",
        "_all_users",
        "harnessSecretManager",
        "com/commerce",
    ] {
        assert!(!first.text("imports.tf").contains(own), "{own}");
    }

    source.emulator().inject(Fault::rewrite(|reply| {
        if let Some(Value::Array(items)) = reply.pointer_mut("/data/content") {
            items.reverse();
        }
    }));
    let second = source.export(PLATFORM, &[])?.succeeded()?;
    assert_eq!(first.code(), second.code());
    assert_eq!(first.files, second.files);

    let args = ["--org", "commerce", "--project", "search"];
    let types = ["--types", "project,harness_platform_triggers,infra*re"];
    let refused = source.export(PLATFORM, &[&args[..], &types].concat())?.run;
    assert!(
        refused.stderr.contains("\"infra*re\" is not one of"),
        "{refused}"
    );
    let types = [
        "--types",
        "project,harness_platform_triggers,harness_infrastr*",
    ];
    let part = (source.export(PLATFORM, &[&args[..], &types].concat())?).succeeded()?;
    let imports = part.text("imports.tf");
    let addresses = imports.lines().filter_map(|it| it.strip_prefix("  to = "));
    assert_eq!(
        Vec::from_iter(addresses),
        [
            "harness_project.commerce_search",
            "harness_infrastructure.commerce_search_production_cluster",
            "harness_infrastructure.commerce_search_staging_cluster",
            "harness_triggers.commerce_search_release_push",
        ]
    );
    assert!(part.code().contains("= \"release\"\n"), "{}", part.code());
    Ok(())
}
