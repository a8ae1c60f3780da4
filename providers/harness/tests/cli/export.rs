//! `export` and `doctor`.

use std::collections::BTreeSet;

use harness_testkit::{Provider, Result, Workspace, tools, world};

const FIRST_GEN: Provider = Provider::FirstGen;

#[test]
fn the_fullest_example_of_every_type_is_adopted_and_passes_the_doctor() -> Result<()> {
    let mut workspace = Workspace::seeded(FIRST_GEN)?;
    world::warehouse(workspace.emulator())?;
    let types = workspace.apply_fullest(FIRST_GEN, &crate::engine().catalog, "")?;

    let exported = workspace.export(FIRST_GEN, &[])?.succeeded()?;
    let adopted = exported.adopted_by_both(&workspace)?;
    let (made, found) = (workspace.state()?, adopted.objects());
    let mut missed = made.objects();
    missed.retain(|it| types.contains(it.0) && !found.contains(it));
    assert_eq!(missed, []);
    assert_eq!(BTreeSet::from_iter(found.iter().map(|it| it.0)), types);

    let doctor = workspace.survey(FIRST_GEN, &["doctor"])?;
    assert!(doctor.succeeded, "{doctor}");
    assert!(!doctor.stdout.contains("unknown property"), "{doctor}");
    let is_checked = |name: &&str| doctor.stdout.contains(&format!("ok      {name} "));
    let unchecked = Vec::from_iter(types.into_iter().filter(|it| !is_checked(it)));
    assert!(unchecked.is_empty(), "{unchecked:?}");
    Ok(())
}

const SECRETS: &str = r#"
data "harness_secret_manager" "default" {
  default = true
}

resource "harness_encrypted_text" "all" {
  for_each = toset(["storefront_cluster_token", "storefront_database_password"])

  name              = each.key
  value             = "another value"
  secret_manager_id = data.harness_secret_manager.default.id

  usage_scope {
    environment_filter_type = "NON_PRODUCTION_ENVIRONMENTS"
  }

  usage_scope {
    environment_filter_type = "PRODUCTION_ENVIRONMENTS"
  }
}
"#;

#[test]
fn an_application_is_exported_by_name_with_each_entity_once() -> Result<()> {
    let source = Workspace::new(FIRST_GEN)?;
    source.copy_example("first-gen-application")?.apply()?;
    let state = source.state()?;
    let mut applications = state.resources.iter();
    let application = applications.find(|it| it.type_name == "harness_application");
    let name = application.unwrap().instances[0].get("name").as_str();

    let exported = (source.export(FIRST_GEN, &["--app", name.unwrap()])?).succeeded()?;
    assert!(exported.run.stdout.contains("Secrets were skipped"));
    let code = exported.code();
    let resources = code.lines().filter(|it| it.starts_with(['#', 'r']));
    insta::assert_snapshot!(Vec::from_iter(resources).join("\n"));
    exported.assert_shown_in_guide()?;
    exported.adopted(&source, &tools::OPENTOFU)?;

    // The account's own objects come too, so that there is all that it refers to.
    let workspace = (source.export(FIRST_GEN, &[])?.succeeded()?).workspace()?;
    std::fs::remove_file(workspace.path().join("imports.tf"))?;
    std::fs::remove_file(workspace.path().join("account-users_and_access.tf"))?;
    // Secrets cannot be listed, so the other account has its own.
    let other = Workspace::new(FIRST_GEN)?;
    other.config(SECRETS)?.apply()?;
    workspace.emulator().restore(&other.emulator().snapshot());
    let empty = Vec::from_iter(workspace.emulator().objects().into_keys());
    workspace.apply()?;
    workspace.assert_settles()?;
    workspace.destroy()?;
    assert_eq!(
        Vec::from_iter(workspace.emulator().objects().into_keys()),
        empty
    );
    Ok(())
}
