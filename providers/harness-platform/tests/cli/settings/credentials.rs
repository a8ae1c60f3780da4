use harness_testkit::{Effect, Fault, Provider, Result, Workspace, insta};

use super::{BOTH, configure, key_of, looking_up};

#[test]
fn the_block_wins_over_the_environment_and_either_will_do() -> Result<()> {
    for provider in BOTH {
        let mut workspace = looking_up(provider, "")?;
        workspace.assert_settles()?;

        let (setting, key) = key_of(&workspace, provider);
        let account = workspace.emulator().account_id();
        let block = format!("account_id = {account:?}\n{setting} = {key:?}");
        configure(&workspace, provider, &block)?;
        let variables = [
            "HARNESS_ACCOUNT_ID",
            &format!("HARNESS_{}", setting.to_uppercase()),
        ];
        for variable in variables {
            workspace.env(variable, "wrong-value")?;
        }
        workspace.assert_settles()?;
        for variable in variables {
            workspace.env_remove(variable)?;
        }
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_key_names_its_account_and_another_account_is_refused() -> Result<()> {
    for provider in BOTH {
        let mut workspace = looking_up(provider, "")?;
        workspace
            .env_remove("HARNESS_ACCOUNT_ID")?
            .assert_settles()?;
        configure(&workspace, provider, r#"account_id = "other""#)?;
        assert!(
            workspace
                .plan_fails()?
                .mention(r#"`account_id` is "other", but"#)
        );
    }
    Ok(())
}

#[test]
fn a_key_of_the_other_generation_is_named_as_such() -> Result<()> {
    let mut said = String::new();
    for (provider, other) in [(BOTH[0], BOTH[1]), (BOTH[1], BOTH[0])] {
        let mut workspace = looking_up(provider, "")?;
        let variable = format!("HARNESS_{}", key_of(&workspace, provider).0.to_uppercase());
        let (_, wrong) = key_of(&workspace, other);
        workspace.expect_warning("has only a NextGen key");
        said += &workspace.env(&variable, wrong)?.plan_fails()?.to_string();
        said += &workspace.env_remove(&variable)?.plan_fails()?.to_string();
        assert!(workspace.emulator().exchanges().is_empty());
    }
    insta::assert_snapshot!(said);
    Ok(())
}

#[test]
fn a_provider_with_nothing_to_do_needs_no_key() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.env_remove("HARNESS_PLATFORM_API_KEY")?;
    let unused = "data \"harness_organization\" \"none\" {\n count = 0\n name = \"x\"\n}";
    workspace.config(unused)?.assert_settles()
}

#[test]
fn a_key_that_is_unknown_during_the_plan_is_not_used_until_the_apply() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    let (_, key) = key_of(&workspace, Provider::Platform);
    workspace.env_remove("HARNESS_PLATFORM_API_KEY")?;
    let config = |generation| {
        format!(
            r#"
            resource "terraform_data" "key" {{
              input            = "{key}"
              triggers_replace = {generation}
            }}
            provider "harness" {{ platform_api_key = terraform_data.key.output }}
            resource "harness_organization" "made" {{
              identifier = "made"
              name       = "Made"
            }}"#
        )
    };
    workspace.config(config(1))?.plan()?;
    assert!(workspace.emulator().exchanges().is_empty());
    workspace.apply()?;
    assert_eq!(workspace.writes().len(), 1);

    workspace.emulator().take_exchanges();
    let plan = workspace.config(config(2))?.plan()?;
    assert_eq!(plan.actions().len(), 1, "{plan}");
    assert!(workspace.emulator().exchanges().is_empty());
    Ok(())
}

#[test]
fn an_endpoint_works_with_or_without_gateway_and_a_final_slash() -> Result<()> {
    for provider in BOTH {
        let mut workspace = looking_up(provider, "")?;
        workspace.log("DEBUG")?;
        let host = workspace.emulator().endpoint().replace("/gateway", "");
        let path = match provider {
            Provider::FirstGen => "/api/graphql",
            Provider::Platform => "/ng/api/organizations/retail",
        };
        for base in [host.clone(), format!("{host}/gateway")] {
            for slash in ["", "/"] {
                workspace.env("HARNESS_ENDPOINT", format!("{base}{slash}"))?;
                let log = workspace.outline(&[])?.log;
                assert!(log.contains(&format!("{base}{path}?")), "{log}");
            }
        }
    }
    Ok(())
}

#[test]
fn a_web_page_in_place_of_harness_points_at_the_endpoint() -> Result<()> {
    for provider in BOTH {
        let workspace = looking_up(provider, "")?;
        workspace
            .emulator()
            .inject(Fault::new(Effect::Html { status: 404 }));
        let said = workspace.plan_fails()?;
        let facts = ["404", "`endpoint`", workspace.emulator().endpoint()];
        assert!(facts.iter().all(|fact| said.mention(fact)), "{said}");
        assert!(!said.mention("<"), "{said}");
    }
    Ok(())
}

#[test]
fn a_variable_that_makes_no_sense_is_named() -> Result<()> {
    let mut workspace = looking_up(Provider::Platform, "")?;
    let said = workspace.env("HARNESS_MAX_RETRIES", "many")?.plan_fails()?;
    assert!(
        said.mention("`HARNESS_MAX_RETRIES` is not a valid value"),
        "{said}"
    );
    Ok(())
}
