//! The types that both generations have, and a type or a key given to the wrong one.

use std::collections::BTreeSet;

use harness_testkit::{Provider, Result, Workspace, schema, world};

const NEXT_GEN_ENVIRONMENT: &str = r#"
    org_id     = "default"
    project_id = "shop"
    identifier = "review"
    name       = "Review"
    type       = "PreProduction""#;

const NEXT_GEN_USER: &str = r#"
    org_id      = "default"
    project_id  = "shop"
    email       = "oncall@example.com"
    user_groups = []"#;

const FIRST_GEN_ENVIRONMENT: &str = r#"
    provider = firstgen
    app_id   = data.harness_application.shop.id
    name     = "review"
    type     = "NON_PROD""#;

const FIRST_GEN_USER: &str = r#"
    provider = firstgen
    email    = "oncall@example.com"
    name     = "On call""#;

/// An environment and a user of each generation, under these names.
fn both(first_gen: &str, next_gen: &str) -> String {
    format!(
        r#"
        data "harness_application" "shop" {{
          provider = firstgen
          name     = "shop"
        }}
        resource "harness_environment" "{first_gen}" {{{FIRST_GEN_ENVIRONMENT}
        }}
        resource "harness_user" "{first_gen}" {{{FIRST_GEN_USER}
        }}
        resource "harness_environment" "{next_gen}" {{{NEXT_GEN_ENVIRONMENT}
        }}
        resource "harness_user" "{next_gen}" {{{NEXT_GEN_USER}
        }}"#
    )
}

fn seeded() -> Result<Workspace> {
    let workspace = Workspace::side_by_side()?;
    world::first_gen(workspace.emulator())?;
    world::platform(workspace.emulator())?;
    Ok(workspace)
}

#[test]
fn types_of_one_name_work_side_by_side() -> Result<()> {
    let services = r#"
        resource "harness_service_kubernetes" "old" {
          provider = firstgen
          app_id   = data.harness_application.shop.id
          name     = "basket"
        }
        data "harness_service" "old" {
          provider = firstgen
          app_id   = data.harness_application.shop.id
          id       = harness_service_kubernetes.old.id
        }
        resource "harness_service" "new" {
          identifier = "basket"
          name       = "Basket"
        }
        data "harness_service" "new" {
          identifier = harness_service.new.id
        }
        output "names" {
          value = [
            data.harness_service.old.name, harness_environment.old.type,
            data.harness_service.new.name, harness_environment.new.type,
          ]
        }"#;
    let workspace = seeded()?;
    workspace.config(both("old", "new") + services)?.apply()?;
    let names: Vec<String> = workspace.output("names")?;
    assert_eq!(names, ["basket", "NON_PROD", "Basket", "PreProduction"]);
    workspace.assert_settles()
}

#[test]
fn each_type_of_both_generations_refuses_the_others_state() -> Result<()> {
    let (first_gen, next_gen) = (schema(Provider::FirstGen)?, schema(Provider::Platform)?);
    let shared = first_gen
        .resources
        .keys()
        .filter(|name| next_gen.resources.contains_key(*name));
    let addresses = shared.flat_map(|name| [format!("{name}.a"), format!("{name}.b")]);

    let workspace = seeded()?;
    workspace.config(both("a", "b"))?.apply()?;
    workspace.emulator().take_exchanges();
    let diagnostics = workspace.config(both("b", "a"))?.apply_fails()?;
    let refusals = diagnostics
        .errors()
        .filter(|e| e.mentions("belongs to another provider's type"));
    let refused: BTreeSet<_> = refusals.filter_map(|error| error.address.clone()).collect();
    assert_eq!(refused, addresses.collect(), "{diagnostics}");
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn a_moved_block_cannot_cross_generations() -> Result<()> {
    let workspace = seeded()?;
    workspace.config(both("old", "new"))?.apply()?;
    let moved = "\nmoved {\n from = harness_user.old\n to = harness_platform_user.old\n}";
    let config = both("old", "new")
        .replace(FIRST_GEN_USER, NEXT_GEN_USER)
        .replace(
            r#""harness_user" "old""#,
            r#""harness_platform_user" "old""#,
        );
    let diagnostics = workspace.config(config + moved)?.plan_fails()?;
    assert!(
        diagnostics.mention("belongs to another provider's type"),
        "{diagnostics}"
    );
    Ok(())
}

#[test]
fn a_first_gen_type_with_only_the_platform_key_says_which_generation_it_is() -> Result<()> {
    let mut workspace = Workspace::side_by_side()?;
    workspace.expect_warning("has only a NextGen key");
    workspace.env_remove("HARNESS_API_KEY")?.config(
        r#"
        resource "harness_organization" "retail" {
          identifier = "retail"
          name       = "Retail"
        }
        resource "harness_git_connector" "manifests" {
          provider           = firstgen
          name               = "manifests"
          url                = "https://github.com/example/manifests"
          url_type           = "REPO"
          branch             = "main"
          username           = "deploy"
          password_secret_id = "token"
        }"#,
    )?;
    harness_testkit::insta::assert_snapshot!(workspace.plan_fails()?);
    Ok(())
}

/// The CLI refuses the type before the provider can speak, so the guide explains its words.
#[test]
fn a_next_gen_type_under_the_old_source_gives_the_error_that_the_guide_names() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(r#"resource "harness_platform_organization" "retail" {}"#)?;
    let diagnostics = workspace.plan_fails()?;
    assert!(
        diagnostics.mention("Invalid resource type"),
        "{diagnostics}"
    );
    Ok(())
}
