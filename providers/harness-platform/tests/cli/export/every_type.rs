use std::collections::BTreeSet;

use harness_testkit::{Example, Result, Workspace};

use super::PLATFORM;

/// Their objects are exported under another type.
const COVERED: [&str; 4] = [
    "harness_dashboard_folders",
    "harness_iacm_workspace_template",
    "harness_overrides",
    "harness_usergroup_member",
];

/// The account's connectors that the examples of proxies name, and under which those are listed.
fn cloud_connectors() -> Result<String> {
    let mut config = String::new();
    for (cloud, kind) in [
        ("aws", "awscc"),
        ("azure", "azure_cloud_cost"),
        ("gcp", "gcp_cloud_cost"),
    ] {
        let path = format!("resources/harness_connector_{kind}/resource.tf");
        for line in Example::read(PLATFORM, &path)?.lines() {
            config += &match line.split_whitespace().next() {
                Some(key @ ("identifier" | "name")) => format!("{key} = \"{cloud}_staging\"\n"),
                Some("org_id" | "project_id") => String::new(),
                _ => format!("{line}\n"),
            };
        }
    }
    Ok(config)
}

#[test]
fn the_fullest_example_of_every_type_is_adopted_and_passes_the_doctor() -> Result<()> {
    let mut workspace = Workspace::seeded(PLATFORM)?;
    let catalog = crate::engine().catalog;
    let types = workspace.apply_fullest(PLATFORM, &catalog, &cloud_connectors()?)?;

    let exported = workspace.export(PLATFORM, &[])?.succeeded()?;
    let adopted = exported.adopted_by_both(&workspace)?;

    let (made, found) = (workspace.state()?, adopted.objects());
    let mut missed = made.objects();
    missed.retain(|it| types.contains(it.0) && !COVERED.contains(&it.0) && !found.contains(it));
    assert_eq!(missed, []);
    let found = BTreeSet::from_iter(found.iter().map(|(type_name, _)| *type_name));
    assert_eq!(Vec::from_iter(types.difference(&found).copied()), COVERED);

    let doctor = workspace.survey(PLATFORM, &["doctor"])?;
    assert!(doctor.succeeded, "{doctor}");
    assert!(!doctor.stdout.contains("unknown property"), "{doctor}");
    let is_checked = |name: &&str| doctor.stdout.contains(&format!("ok      {name} "));
    let unchecked = Vec::from_iter(types.into_iter().filter(|it| !is_checked(it)));
    // It is listed under its template, which its example names and does not make.
    assert_eq!(unchecked, ["harness_iacm_workspace_template"]);
    Ok(())
}
