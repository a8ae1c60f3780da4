use harness_testkit::Result;

use super::{IN_SHOP, assert_one, assert_refused, connector, pipeline, warnings, workspace};

const IN_ORG: &str = r#"org_id = "default""#;

fn secret(scope: &str) -> String {
    format!(
        r#"resource "harness_secret_text" "token" {{
          identifier                = "token"
          name                      = "Token"
          secret_manager_identifier = "harnessSecretManager"
          value_type                = "Inline"
          value                     = "correct-horse"
          {scope}
        }}
        "#
    )
}

#[test]
fn a_connectors_secret_needs_a_prefix_that_fits_its_scope() -> Result<()> {
    let workspace = workspace()?;
    for (scope, reference, advice) in [
        (
            IN_ORG,
            "token",
            "Write `org.` or `account.` before the identifier.",
        ),
        (IN_ORG, "api_token", "write `account.api_token`"),
        ("", "token", "Write `account.` before the identifier."),
        ("", "org.api_token", "write `account.api_token`"),
        (
            IN_ORG,
            "organization.x",
            "no scope. Write `org.` or `account.` before the identifier.",
        ),
        (
            IN_SHOP,
            "project.x",
            "or nothing for an object of the same project",
        ),
    ] {
        workspace.config(connector("pager", scope, reference))?;
        assert_refused(&workspace, &["Invalid reference", advice, "api_token_ref"]);
    }
    workspace.config(connector("pager", IN_ORG, "ACCOUNT.api_token"))?;
    workspace.apply()?;
    Ok(())
}

#[test]
fn a_missing_object_draws_the_nearest_name_or_the_scope_that_has_it() -> Result<()> {
    let mut workspace = workspace()?;
    for (reference, advice) in [
        ("account.api_tokn", "Did you mean `account.api_token`?"),
        ("api_token", "in the account: write `account.api_token`"),
        ("org.pager_key", "`default`, and none is planned so far.\n"),
    ] {
        workspace.config(connector("pager", IN_SHOP, reference))?;
        assert_one(&warnings(&mut workspace)?, &["Unknown secret", advice]);
    }
    Ok(())
}

#[test]
fn an_object_that_is_planned_counts_and_is_offered() -> Result<()> {
    let mut workspace = workspace()?;
    let after = format!("{IN_SHOP}\ndepends_on = [harness_secret_text.token]");
    for (reference, advice) in [
        ("token", "write `org.token`"),
        ("org.tokn", "Did you mean `org.token`?"),
    ] {
        workspace.config(secret(IN_ORG) + &connector("pager", &after, reference))?;
        assert_one(&warnings(&mut workspace)?, &[advice]);
    }
    let in_org = after.replace(IN_SHOP, IN_ORG);
    workspace.config(secret(IN_ORG) + &connector("pager", &in_org, "token"))?;
    assert_refused(&workspace, &["write `org.token`"]);
    workspace.config(secret(IN_ORG) + &connector("pager", &after, "org.token"))?;
    assert!(warnings(&mut workspace)?.is_empty());
    Ok(())
}

#[test]
fn a_new_project_has_its_built_in_objects_and_a_missing_one_is_named_once() -> Result<()> {
    let mut workspace = workspace()?;
    let contents = |project: &str| {
        let scope = format!("org_id = \"default\"\nproject_id = {project}");
        secret(&scope)
            + &format!(
                r#"resource "harness_role_assignments" "everyone" {{
                  {scope}
                  role_identifier           = "_project_admin"
                  resource_group_identifier = "_all_project_level_resources"
                  principal {{
                    type       = "USER_GROUP"
                    identifier = "_project_all_users"
                  }}
                }}
                "#
            )
    };
    let project = r#"resource "harness_project" "books" {
      org_id     = "default"
      identifier = "books"
      name       = "Books"
    }"#;
    workspace.config(contents("harness_project.books.identifier") + project)?;
    assert_eq!(warnings(&mut workspace)?, [""; 0]);

    workspace.config(contents(r#""shoop""#))?;
    let found = warnings(&mut workspace)?;
    assert_eq!(found.len(), 2, "{found:#?}");
    for of_one_resource in found.chunks(1) {
        assert_one(of_one_resource, &["Unknown project", "mean `shop`?"]);
    }
    Ok(())
}

#[test]
fn references_in_yaml_are_checked_with_their_lines() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.config(pipeline(
        r#"    - stage:
        identifier: deploy
        name: Deploy
        type: Deployment
        spec:
          service: {serviceRef: <+input>}
          environment:
            environmentRef: sandbox
          execution:
            steps:
              - step:
                  identifier: fetch
                  name: Fetch
                  type: Run
                  spec:
                    connectorRef: account.shop_repositores
                    command: login <+secrets.getValue("account.pasword")>
                    envVariables: {connectorRef: mine}
                    reports: {connectorRef: organization.x}
                    registry: {connectorRef: account.harnessImage}
                    source: {connectorRef: account.shop_repositories}"#,
    ))?;
    let found = warnings(&mut workspace)?;
    assert_eq!(found.len(), 4, "{found:#?}");
    for (line, advice) in [
        ("Line 14 of `yaml`", "write `account.sandbox`"),
        ("Line 22 of `yaml`", "mean `account.shop_repositories`?"),
        ("Line 23 of `yaml`", "mean `account.password`?"),
        ("Line 25 of `yaml`", "Its prefix is no scope"),
    ] {
        let is_it = |it: &String| it.contains(line) && it.contains(advice);
        assert!(found.iter().any(is_it), "{line}: {found:#?}");
    }
    Ok(())
}

/// The reference was changed in Harness, to one that it would not take today.
#[test]
fn a_reference_that_harness_holds_is_only_a_warning_and_blocks_no_destroy() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.config(connector("pager", IN_ORG, "account.api_token"))?;
    workspace.apply()?;
    let old = harness_emulator::Fault::rewrite(|reply| {
        if let Some(spec) = reply.pointer_mut("/data/connector/spec") {
            spec["apiTokenRef"] = "token".into();
        }
    });
    workspace.emulator().inject(old.method("GET"));
    workspace.config(connector("pager", IN_ORG, "token"))?;
    assert_one(&warnings(&mut workspace)?, &["Write `org.`"]);

    let described = format!("{IN_ORG}\ndescription = \"On call\"");
    workspace.config(connector("pager", &described, "token"))?;
    assert_one(&warnings(&mut workspace)?, &["Write `org.`"]);
    workspace.destroy()?;
    assert!(workspace.writes().iter().any(|it| it.method == "DELETE"));
    Ok(())
}
