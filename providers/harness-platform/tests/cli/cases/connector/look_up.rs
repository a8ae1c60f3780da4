//! What data sources and imports give.

use harness_testkit::{Provider, Result, Workspace};
use serde_json::Value;

use super::{connector, import_anew};

fn looked_up(kind: &str, arguments: &str, path: &str) -> Result<Value> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let look_up = format!(
        r#"data "harness_connector_{kind}" "found" {{
          identifier = harness_connector_{kind}.example.id
        }}"#
    );
    workspace
        .config(connector(kind, arguments) + &look_up)?
        .apply()?;
    let address = format!("data.harness_connector_{kind}.found");
    Ok(workspace.state()?.resource(&address)?.get(path).clone())
}

const JENKINS: &str = r#"jenkins_url = "https://jenkins.example.com""#;

#[test]
fn an_anonymous_jenkins_has_its_block_when_it_is_imported_or_looked_up() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let arguments = format!("{JENKINS}\nauth {{ type = \"Anonymous\" }}");
    workspace
        .config(connector("jenkins", &arguments))?
        .apply()?;
    import_anew(&workspace, "jenkins")?;
    workspace.assert_settles()?;
    assert_eq!(looked_up("jenkins", JENKINS, "auth.0.type")?, "Anonymous");
    Ok(())
}

#[test]
fn an_access_key_is_also_given_as_plain_text() -> Result<()> {
    let arguments = r#"
        manual {
          access_key     = "AKIAIOSFODNN7EXAMPLE"
          secret_key_ref = "account.password"
        }"#;
    let found = looked_up("aws", arguments, "manual.0.access_key_plain_text")?;
    assert_eq!(found, "AKIAIOSFODNN7EXAMPLE");
    Ok(())
}

#[test]
fn a_registrys_credentials_repeat_the_choice_of_delegate() -> Result<()> {
    for choice in [true, false] {
        let arguments = format!(
            r#"
            url                 = "https://registry.example.com"
            type                = "Other"
            execute_on_delegate = {choice}
            credentials {{
              username     = "shop-bot"
              password_ref = "account.password"
            }}"#
        );
        let found = looked_up("docker", &arguments, "credentials.0.execute_on_delegate")?;
        assert_eq!(found, choice);
    }
    Ok(())
}
