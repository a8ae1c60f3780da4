use std::process::Command;

use harness_testkit::Result;

use super::BINARY;

#[test]
fn started_by_a_person_it_says_what_it_is_and_how_to_install_it() -> Result<()> {
    let output = Command::new(BINARY).env_clear().output()?;
    let said = String::from_utf8(output.stderr)?;
    assert!(!output.status.success());
    assert!(said.contains("Manages Harness NextGen") && said.contains("terraform init"));
    assert!(
        said.contains(r#"source = "harness/harness-platform""#),
        "{said}"
    );
    Ok(())
}

#[test]
fn it_tells_its_version() -> Result<()> {
    let output = Command::new(BINARY).env_clear().arg("--version").output()?;
    let expected = format!("{} {}\n", env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    assert_eq!(String::from_utf8(output.stdout)?, expected);
    Ok(())
}
