use harness_testkit::{Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

const PATH: &str = "/repos/catalogue";

fn imported(arguments: &str) -> String {
    format!(
        r#"resource "harness_repo" "example" {{
          identifier = "catalogue"
          source {{
            type = "github"
            repo = "example/catalogue"
          }}
          {arguments}
        }}"#
    )
}

fn still_importing() -> Fault {
    Fault::rewrite(|reply| reply["importing"] = true.into())
        .method("GET")
        .path(PATH)
}

fn reads(workspace: &Workspace) -> usize {
    let exchanges = workspace.emulator().take_exchanges();
    exchanges
        .iter()
        .filter(|sent| sent.path.ends_with(PATH))
        .count()
}

#[test]
fn an_import_that_is_not_waited_for_takes_one_apply_though_it_reads_as_missing() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let emulator = workspace.emulator();
    emulator.inject(
        Fault::refusal(404, "Not Found")
            .method("GET")
            .path(PATH)
            .times(2),
    );
    emulator.inject(still_importing());
    workspace
        .config(imported("wait_for_import = false"))?
        .apply()?;
    assert_eq!(workspace.writes().len(), 1);
    assert_eq!(
        reads(&workspace),
        3,
        "the first read that finds it is the last"
    );
    Ok(())
}

#[test]
fn an_apply_waits_for_an_import_that_reads_as_missing_at_first() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let emulator = workspace.emulator();
    emulator.inject(
        Fault::refusal(404, "Not Found")
            .method("GET")
            .path(PATH)
            .once(),
    );
    emulator.inject(still_importing().times(2));
    workspace
        .config(imported("wait_for_import = true"))?
        .apply()?;
    assert_eq!(
        reads(&workspace),
        5,
        "three too early, one that ends the wait, one for the state"
    );
    Ok(())
}

#[test]
fn an_import_that_outlasts_the_timeout_fails_and_is_in_the_state() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.emulator().inject(still_importing());
    let short_timeouts = imported("timeouts { create = \"300ms\" }");
    let said = workspace.config(short_timeouts)?.apply_fails()?;
    assert!(
        said.mention("Timed out waiting for the import to end"),
        "{said}"
    );
    assert!(
        workspace
            .state()?
            .resource("harness_repo.example")?
            .is_tainted()
    );
    Ok(())
}

#[test]
fn what_only_shapes_a_new_repository_is_no_change_afterwards() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let repo = |branch: &str, license: &str| {
        format!(
            r#"resource "harness_repo" "example" {{
              identifier     = "catalogue"
              default_branch = "{branch}"
              license        = "{license}"
            }}"#
        )
    };
    workspace.config(repo("trunk", "mit"))?.apply()?;
    workspace.config(repo("main", "isc"))?.assert_settles()
}

#[test]
fn a_secret_that_is_taken_out_no_longer_signs_the_webhook() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let webhook = |secret: &str| {
        imported("")
            + &format!(
                r#"
                resource "harness_repo_webhook" "example" {{
                  repo_identifier = harness_repo.example.id
                  identifier      = "builds"
                  url             = "https://ci.example.com"
                  enabled         = true
                  insecure        = false
                  {secret}
                }}"#
            )
    };
    for (secret, is_signed) in [("secret = \"signing-key\"", true), ("", false)] {
        workspace.config(webhook(secret))?.apply()?;
        let path = "/code/api/v1/repos/catalogue/webhooks/builds";
        let (_, remote) = workspace.emulator().call("GET", path, None);
        assert_eq!(remote["has_secret"], is_signed);
    }
    Ok(())
}

fn webhook(arguments: &str) -> String {
    format!(
        r#"{STOREFRONT}
        resource "harness_repo_webhook" "example" {{
          repo_identifier = harness_repo.storefront.identifier
          identifier      = "builds"
          url             = "https://ci.example.com/hooks"
          enabled         = true
          insecure        = false
          {arguments}
        }}"#
    )
}

#[test]
fn a_webhooks_write_only_secret_is_sent_with_its_version_and_goes_with_it() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    for (arguments, stored) in [
        (
            "secret_wo = \"first-key\"\nsecret_wo_version = 1",
            "first-key",
        ),
        (
            "secret_wo = \"second-key\"\nsecret_wo_version = 1\ndescription = \"New\"",
            "first-key",
        ),
        (
            "secret_wo = \"second-key\"\nsecret_wo_version = 2",
            "second-key",
        ),
        ("", ""),
    ] {
        workspace.config(webhook(arguments))?.apply()?;
        let remote = &workspace.emulator().objects()["repository_webhook/storefront/builds"];
        assert_eq!(remote["secret"], stored, "{arguments}");
    }
    Ok(())
}

const STOREFRONT: &str = r#"resource "harness_repo" "storefront" { identifier = "storefront" }"#;
const RULE: &str = "/code/api/v1/repos/storefront/rules/main";

fn branch_rule(policies: &str) -> String {
    format!(
        r#"{STOREFRONT}
        resource "harness_repo_rule_branch" "example" {{
          repo_identifier = harness_repo.storefront.identifier
          identifier      = "main"
          state           = "active"
          bypass {{}}
          policies {{
            {policies}
          }}
        }}"#
    )
}

fn definition(workspace: &Workspace) -> Value {
    workspace.emulator().call("GET", RULE, None).1["definition"].clone()
}

fn redefine(workspace: &Workspace, edit: impl FnOnce(&mut Value)) {
    let mut definition = definition(workspace);
    edit(&mut definition);
    let body = Some(json!({"definition": definition}));
    assert_eq!(workspace.emulator().call("PATCH", RULE, body).0, 200);
}

#[test]
fn a_rules_reviewers_outlast_the_arguments_beside_them() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let approvals = |count| {
        format!("require_minimum_approval_count = {count}\nrequire_status_checks = [\"build\"]")
    };
    workspace.config(branch_rule(&approvals(1)))?.apply()?;
    let reviewers = json!({"default_reviewer_ids": [17, 42], "request_code_owners": true});
    redefine(&workspace, |remote| {
        remote["pullreq"]["reviewers"] = reviewers.clone();
        remote["pullreq"]["approvals"]["require_minimum_default_reviewer_count"] = 1.into();
    });
    workspace.assert_settles()?;

    for (policies, count) in [
        (approvals(2), json!(2)),
        ("block_branch_deletion = true".to_owned(), Value::Null),
    ] {
        workspace.config(branch_rule(&policies))?.apply()?;
        let remote = &definition(&workspace)["pullreq"];
        assert_eq!(remote["approvals"]["require_minimum_count"], count);
        assert_eq!(
            remote["approvals"]["require_minimum_default_reviewer_count"],
            1
        );
        assert_eq!(remote["reviewers"], reviewers);
    }
    // Harness has the checks under an older name too, which must not bring them back.
    assert_eq!(
        definition(&workspace)["pullreq"]["status_checks"]["require_identifiers"],
        Value::Null
    );
    Ok(())
}

#[test]
fn an_empty_bypass_block_takes_away_a_bypass_that_was_given_in_harness() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace
        .config(branch_rule("require_pull_request = true"))?
        .apply()?;
    redefine(&workspace, |remote| {
        remote["bypass"] = json!({"repo_owners": true, "user_ids": [17]})
    });
    workspace.apply()?;
    assert_eq!(definition(&workspace)["bypass"], json!({}));
    Ok(())
}

fn hook(repo: &str, identifier: &str, arguments: &str) -> String {
    format!(
        r#"
        resource "harness_repo_webhook" "example" {{
          repo_identifier = {repo}
          identifier      = "{identifier}"
          url             = "https://ci.example.com"
          enabled         = true
          insecure        = false
          {arguments}
        }}"#
    )
}

#[test]
fn an_imported_repository_takes_a_webhook_unless_the_wait_is_declined() -> Result<()> {
    let triggers = r#"triggers = ["pullreq_updated", "pullreq_review_submitted"]"#;
    let hook = hook("harness_repo.example.id", "builds", triggers);
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(imported("") + &hook)?.apply()?;
    workspace.assert_settles()?;

    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(imported("wait_for_import = false") + &hook)?;
    let said = workspace.apply_fails()?;
    assert!(said.mention("in state git-import"), "{said}");
    Ok(())
}

#[test]
fn state_from_before_the_wait_had_an_argument_plans_nothing() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(imported(""))?.apply()?;
    let mut state = workspace.state()?;
    state.forget_our_data();
    let attributes = &mut state.resource_mut("harness_repo.example")?.attributes;
    let attributes = attributes.as_object_mut().unwrap();
    assert_eq!(attributes.remove("wait_for_import"), Some(Value::Null));
    workspace.set_state(&state)?;
    workspace.assert_settles()
}

#[test]
fn a_failed_import_is_an_error_and_the_next_apply_starts_again() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.expect_warning("deletes more");
    let emulator = workspace.emulator();
    emulator.platform(|platform| platform.set_import_failure("catalogue", true));
    let said = workspace.config(imported(""))?.apply_fails()?;
    assert!(said.mention("could not import it"), "{said}");

    emulator.platform(|platform| platform.set_import_failure("catalogue", false));
    workspace.apply()?;
    let (_, remote) = emulator.call("GET", "/code/api/v1/repos/catalogue", None);
    assert_eq!(remote["import_failed"], false);
    workspace.assert_settles()
}

#[test]
fn a_description_that_harness_trims_settles() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    for text in ["The shop", "The web shop"] {
        workspace.config(format!(
            r#"resource "harness_repo" "example" {{
              identifier  = "storefront"
              description = <<-EOT
                {text}
              EOT
            }}"#
        ))?;
        workspace.apply()?;
        let remote = &workspace.emulator().objects()["code_repository/storefront"];
        assert_eq!(remote["description"], text);
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_name_in_another_letter_case_replaces_nothing() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let config = |repo: &str, webhook: &str| {
        format!(r#"resource "harness_repo" "example" {{ identifier = "{repo}" }}"#)
            + &hook(
                &format!("{repo:?}"),
                webhook,
                "depends_on = [harness_repo.example]",
            )
    };
    workspace.config(config("storefront", "builds"))?.apply()?;
    workspace.config(config("StoreFront", "Builds"))?;
    workspace.assert_settles()?;

    std::fs::remove_file(workspace.state_path())?;
    workspace.import("harness_repo.example", "StoreFront")?;
    workspace.import("harness_repo_webhook.example", "StoreFront/Builds")?;
    workspace.assert_settles()
}

#[test]
fn a_name_that_harness_cannot_take_is_refused_before_it_replaces_anything() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let repo = |name: &str| STOREFRONT.replace("= \"storefront\"", &format!("= {name:?}"));
    for (config, fault) in [
        (repo("store front"), "letters, digits"),
        (repo("storefront.GIT"), "cannot end in `.git`"),
        (hook("\"storefront\"", "2024", ""), "cannot be a number"),
    ] {
        let said = workspace.config(config)?.plan_fails()?;
        assert!(said.mention(fault), "{said}");
    }
    Ok(())
}

/// A pipeline that is kept on a `branch` of `harness_repo.example`.
fn pipeline_in(repo: &str, branch: &str) -> String {
    let shop = "org_id = \"default\"\nproject_id = \"shop\"";
    format!(
        r#"resource "harness_repo" "example" {{
          {shop}
          identifier = "storefront"
          {repo}
        }}
        resource "harness_pipeline" "build" {{
          {shop}
          identifier = "build"
          name       = "Build"
          yaml = yamlencode({{ pipeline = {{
            orgIdentifier = "default", projectIdentifier = "shop", identifier = "build", name = "Build"
          }} }})
          git_details {{
            repo_name   = harness_repo.example.name
            file_path   = ".harness/build.yaml"
            branch_name = "{branch}"
          }}
        }}"#
    )
}

#[test]
fn storage_with_no_connector_is_on_the_branches_of_a_harness_code_repository() -> Result<()> {
    let empty = "default_branch = \"trunk\"";
    let copied = "source {\ntype = \"github\"\nrepo = \"example/shop\"\n}";
    for (repo, branch) in [(empty, "trunk"), (copied, "master")] {
        let workspace = Workspace::seeded(Provider::Platform)?;
        workspace.config(pipeline_in(repo, branch))?.apply()?;
        let file = workspace.emulator().platform(|platform| {
            let repository = "code_repository/default/shop/storefront";
            (platform.git()).file(repository, branch, ".harness/build.yaml")
        });
        assert!(file.is_some_and(|yaml| yaml.contains("Build")));
        workspace.assert_settles()?;
        // The file goes with the repository, and so is not in the way of the next.
        workspace.destroy()?;
        workspace.apply()?;
    }
    let workspace = Workspace::seeded(Provider::Platform)?;
    let said = workspace
        .config(pipeline_in(empty, "main"))?
        .apply_fails()?;
    assert!(said.mention("[main] does not exist"), "{said}");
    Ok(())
}
