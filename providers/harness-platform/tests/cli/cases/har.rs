use harness_testkit::{Provider, Result, Workspace};

fn registry(workspace: &Workspace, scope: &str, config: &str) -> String {
    let account = workspace.emulator().account_id();
    format!(
        r#"
        resource "harness_har_registry" "hub" {{
          identifier   = "hub"
          parent_ref   = "{account}{scope}"
          package_type = "DOCKER"
          config {{
            type   = "UPSTREAM"
            source = "Dockerhub"
            {config}
          }}
        }}"#
    )
}

#[test]
fn anonymous_access_settles_however_it_is_written() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    for (scope, config) in [
        ("", r#"auth_type = "Anonymous""#),
        ("/default", r#"auth { auth_type = "Anonymous" }"#),
    ] {
        workspace
            .config(registry(&workspace, scope, config))?
            .apply()?;
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn credentials_that_lack_a_part_are_refused_in_the_plan() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let config = registry(&workspace, "", r#"auth { auth_type = "UserPassword" }"#);
    let refusal = workspace.config(config)?.plan_fails()?;
    assert!(
        refusal.mention("`UserPassword` needs `user_name`"),
        "{refusal}"
    );
    Ok(())
}
