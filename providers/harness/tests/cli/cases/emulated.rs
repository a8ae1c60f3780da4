//! What the emulator gives a team's own tests, as the provider meets it.

use harness_emulator::{AccountFile, Snapshot};
use harness_testkit::{Provider, Result, Workspace};

use super::warehouse;

#[test]
fn a_seed_gives_what_a_module_looks_up_and_fails_its_run() -> Result<()> {
    let workspace = warehouse::workspace()?;
    workspace.write(
        "seed.yaml",
        "users: [{email: ana@example.com}]\n\
         delegates: [{name: builder}]\n\
         sign_in_providers: [{name: Okta, type: saml}]\n\
         runs: [{workflow: smoke-test, outcome: failed}]",
    )?;
    let mut account = workspace.emulator().snapshot();
    account.seed(&workspace.path().join("seed.yaml"))?;
    workspace.emulator().restore(&account);
    workspace.config(
        r#"
        data "harness_user" "ana" { email = "ana@example.com" }
        data "harness_delegate" "builder" { name = "builder" }
        data "harness_sso_provider" "okta" { name = "Okta" }
        output "found" {
          value = [data.harness_user.ana.name, data.harness_delegate.builder.status, data.harness_sso_provider.okta.type]
        }"#,
    )?;
    workspace.apply()?;
    assert_eq!(
        workspace.output::<Vec<String>>("found")?,
        ["ana", "ENABLED", "SAML"]
    );

    let target = warehouse::smoke_test(&workspace);
    workspace.config(format!(
        "resource \"harness_execution\" \"check\" {{\n{target}\nwait_for_completion = true\n}}"
    ))?;
    let errors = workspace.apply_fails()?;
    assert!(errors.mention("ended as FAILED"), "{errors}");
    Ok(())
}

#[test]
fn a_saved_application_plans_nothing_once_it_is_loaded() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.copy_example("first-gen-application")?.apply()?;
    let path = workspace.path().join("account.json");
    AccountFile::new(&path)?.save(&workspace.emulator().snapshot())?;
    workspace.emulator().restore(&Snapshot::load(&path)?);
    workspace.assert_settles()?;
    workspace.destroy()?;
    Ok(())
}
