use harness_testkit::{Provider, Result, Workspace};

use super::{configure, looking_up};

/// The profile `work` is the emulator of `account`. Files are saved by `save`.
fn log_in(workspace: &Workspace, account: &Workspace, save: fn(String) -> String) -> Result<()> {
    let emulator = account.emulator();
    let (url, id) = (emulator.endpoint(), emulator.account_id());
    let config = format!(
        "profiles:\n  work:\n    api_url: {url}\n    account_id: {id}\n  \
         browser:\n    api_url: {url}\n    auth_type: sso\n"
    );
    let token = emulator.platform_api_key();
    let credentials = format!("# Tokens\n\n[work]\npat_token = \"{token}\"\n");
    workspace.write(".harness/config.yaml", save(config))?;
    workspace.write(".harness/credentials", save(credentials))
}

#[test]
fn a_profiles_token_goes_to_its_own_host_however_the_files_were_saved() -> Result<()> {
    let workspace = looking_up(Provider::Platform, r#"profile = "work""#)?;
    let account = Workspace::seeded(Provider::Platform)?;
    let editors: [fn(String) -> String; 3] = [
        |text| text,
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n\r\n")),
        |text| text.replace("pat_token = ", "  Token=").replace('"', ""),
    ];
    for save in editors {
        log_in(&workspace, &account, save)?;
        workspace.assert_settles()?;
        assert_eq!(account.emulator().take_exchanges().len(), 1);
    }
    assert!(workspace.emulator().exchanges().is_empty());
    Ok(())
}

#[test]
fn a_profile_that_cannot_be_used_is_refused_with_the_cause() -> Result<()> {
    let mut workspace = looking_up(Provider::Platform, "")?;
    log_in(&workspace, &workspace, |text| text)?;
    let endpoint = workspace.emulator().endpoint();
    let refusals = [
        (r#"profile = "browser""#.to_owned(), "signs in through SSO"),
        (
            r#"profile = "Work""#.to_owned(),
            r#"no profile "Work", only ["browser", "work"]"#,
        ),
        (
            format!("profile = \"work\"\nendpoint = {endpoint:?}"),
            "and `endpoint` are set",
        ),
    ];
    for (settings, cause) in refusals {
        configure(&workspace, Provider::Platform, &settings)?;
        let said = workspace.plan_fails()?;
        assert!(said.mention(cause), "{said}");
    }

    configure(&workspace, Provider::Platform, r#"profile = "work""#)?;
    workspace.write(".harness/credentials", "[work]\npat_token =\n")?;
    let said = workspace.plan_fails()?;
    assert!(said.mention("no `pat_token` under `[work]`"), "{said}");

    configure(&workspace, Provider::Platform, "")?;
    let said = workspace.env("HARNESS_PROFILE", "work")?.plan_fails()?;
    assert!(said.mention("and `endpoint` are set"), "{said}");
    assert!(workspace.emulator().exchanges().is_empty());
    Ok(())
}

#[test]
fn a_tilde_in_the_harness_clis_folder_is_the_home_folder() -> Result<()> {
    let mut workspace = looking_up(Provider::Platform, r#"profile = "work""#)?;
    log_in(&workspace, &workspace, |text| text)?;
    let home = workspace.path().to_owned();
    std::fs::rename(home.join(".harness"), home.join("logins"))?;
    (workspace.env("HARNESS_CLI_HOME", "~/logins")?).assert_settles()?;

    let said = workspace.env("HARNESS_CLI_HOME", "~")?.plan_fails()?;
    let config = home.join("config.yaml");
    assert!(said.mention(&config.to_string_lossy()), "{said}");
    let said = workspace.env("HARNESS_CLI_HOME", "~logins")?.plan_fails()?;
    assert!(said.mention("Cannot use ~logins"), "{said}");
    Ok(())
}

#[test]
fn a_token_that_the_harness_cli_would_prefer_to_the_profile_is_refused() -> Result<()> {
    let mut workspace = looking_up(Provider::Platform, "")?;
    log_in(&workspace, &workspace, |text| text)?;
    let token = "pat.other.id.not-the-profiles";
    workspace.env("HARNESS_PROFILE", "work")?;
    let said = workspace.env("HARNESS_API_KEY", token)?.plan_fails()?;
    let cause = "`HARNESS_API_KEY` holds a NextGen token";
    assert!(said.mention(cause) && !said.mention(token), "{said}");
    assert!(workspace.emulator().exchanges().is_empty());

    // As the Harness CLI's own `--profile` does, the block outranks both variables.
    configure(&workspace, Provider::Platform, r#"profile = "work""#)?;
    workspace.assert_settles()
}
