use std::time::Duration;

use harness_emulator::{Effect, Exchange};
use harness_testkit::{Action, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

const PATH: &str = "policies/approvals.rego";

fn policy(rego: &str, arguments: &str) -> String {
    format!(
        r#"resource "harness_policy" "example" {{
          identifier = "approvals"
          name       = "Approvals"
          rego       = "{rego}"
          {arguments}
        }}
        "#
    )
}

fn policy_in_git(rego: &str, arguments: &str) -> String {
    let place = format!(
        r#"git_connector_ref = "account.shop_repositories"
        git_repo = "definitions"
        git_path = "{PATH}"
        {arguments}"#
    );
    policy(rego, &place)
}

fn file(workspace: &Workspace, branch: &str) -> Option<String> {
    workspace
        .emulator()
        .platform(|platform| platform.git().file("definitions", branch, PATH))
}

fn commit(workspace: &Workspace, branch: &str, rego: &str) {
    workspace
        .emulator()
        .platform(|platform| platform.git().commit("definitions", branch, PATH, rego));
}

const LINK: &str = r#"policy_references {
  identifier = harness_policy.example.id
  severity   = "error"
}"#;

fn policy_set(enabled: bool, links: &str) -> String {
    let policy = policy("package one", "");
    format!(
        r#"{policy}
        resource "harness_policyset" "example" {{
          identifier = "runs"
          name       = "Runs"
          type       = "pipeline"
          action     = "onrun"
          enabled    = {enabled}
          {links}
        }}"#
    )
}

fn remote_set(workspace: &Workspace) -> Value {
    workspace.emulator().objects()["policy_set/runs"].clone()
}

fn attached() -> Value {
    json!([{"identifier": "approvals", "severity": "error"}])
}

#[test]
fn a_policy_that_was_deleted_outside_is_planned_anew() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(policy("package one", ""))?.apply()?;
    workspace
        .emulator()
        .call("DELETE", "/pm/api/v1/policies/approvals", None);
    assert_eq!(
        workspace.outline(&[])?.action("harness_policy.example"),
        Action::Create
    );
    Ok(())
}

#[test]
fn a_disabled_set_keeps_its_policies_until_the_last_block_goes() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(policy_set(true, LINK))?.apply()?;
    assert_eq!(remote_set(&workspace)["policies"], attached());

    workspace.config(policy_set(false, LINK))?.apply()?;
    assert_eq!(remote_set(&workspace)["enabled"], false);
    assert_eq!(remote_set(&workspace)["policies"], attached());

    workspace.config(policy_set(false, ""))?.apply()?;
    assert_eq!(remote_set(&workspace)["policies"], json!([]));
    workspace.assert_settles()
}

#[test]
fn a_set_that_lists_no_policies_keeps_those_attached_outside() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(policy_set(false, ""))?.apply()?;
    workspace.emulator().call(
        "PATCH",
        "/pm/api/v1/policysets/runs",
        Some(json!({"policies": attached()})),
    );
    workspace.config(policy_set(true, ""))?.apply()?;
    assert_eq!(remote_set(&workspace)["enabled"], true);
    assert_eq!(remote_set(&workspace)["policies"], attached());
    Ok(())
}

#[test]
fn the_go_providers_state_of_a_set_settles() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(policy_set(true, LINK))?.apply()?;

    // It stores both forms of the policies, and a description that it never sent.
    let mut state = workspace.state()?;
    let set = state.resource_mut("harness_policyset.example")?;
    set.attributes = json!({
        "id": "runs", "identifier": "runs", "name": "Runs", "org_id": "", "project_id": "", "tags": null,
        "description": "For every run.", "type": "pipeline", "action": "onrun", "enabled": true,
        "policies": attached(), "policy_references": attached(),
    });
    workspace.set_state(&state)?;
    workspace.config(policy_set(
        true,
        &format!("description = \"For every run.\"\n{LINK}"),
    ))?;
    workspace.assert_settles()
}

#[test]
fn a_policy_is_taken_from_a_branch_and_follows_it() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    commit(&workspace, "next", "package one");
    workspace
        .config(policy_in_git(
            "package one",
            "git_branch = \"next\"\ngit_import = true",
        ))?
        .apply()?;
    workspace.assert_settles()?;

    commit(&workspace, "next", "package edited");
    assert_eq!(
        workspace.apply()?.action("harness_policy.example"),
        Action::Update
    );
    assert_eq!(file(&workspace, "next").as_deref(), Some("package one"));
    assert_eq!(file(&workspace, "main"), None);
    Ok(())
}

#[test]
fn a_policys_new_branch_is_made_once() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace
        .config(policy_in_git("package one", ""))?
        .apply()?;
    let branch = "git_branch = \"next\"\ngit_is_new_branch = true\ngit_base_branch = \"main\"";
    workspace
        .config(policy_in_git("package two", branch))?
        .apply()?;
    workspace
        .config(policy_in_git("package three", branch))?
        .apply()?;
    assert_eq!(file(&workspace, "main").as_deref(), Some("package one"));
    assert_eq!(file(&workspace, "next").as_deref(), Some("package three"));

    workspace
        .emulator()
        .platform(|platform| platform.git().remove("definitions", "next", PATH));
    workspace.assert_settles()
}

#[test]
fn a_set_whose_create_gets_no_reply_is_ours_and_has_its_policy() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let lost = Fault::new(Effect::DropAfterWork).method("POST");
    workspace.emulator().inject(lost.path("/policysets").once());
    workspace.config(policy_set(true, LINK))?.apply()?;
    assert_eq!(remote_set(&workspace)["policies"], attached());
    let is_create = |sent: &&Exchange| sent.method == "POST" && sent.path.ends_with("/policysets");
    assert_eq!(workspace.writes().iter().filter(is_create).count(), 1);
    workspace.assert_settles()
}

#[test]
fn policies_that_commit_to_one_branch_take_turns() -> Result<()> {
    const COMMIT_MILLIS: u64 = 300;
    let workspace = Workspace::seeded(Provider::Platform)?;
    let slow = Fault::new(Effect::Delay(Duration::from_millis(COMMIT_MILLIS)));
    workspace
        .emulator()
        .inject(slow.method("POST").path("/policies"));
    workspace.config(
        r#"resource "harness_policy" "example" {
          count             = 3
          identifier        = "rule_${count.index}"
          name              = "Rule ${count.index}"
          rego              = "package rule"
          git_connector_ref = "account.shop_repositories"
          git_repo          = "definitions"
          git_path          = "policies/${count.index}.rego"
        }"#,
    )?;
    workspace.apply()?;

    // Requests that overlapped would have waited together, and been stored together.
    let created = |n| {
        let path = format!("/pm/api/v1/policies/rule_{n}");
        workspace.emulator().call("GET", &path, None).1["created"]
            .as_u64()
            .unwrap()
    };
    let mut times = [0, 1, 2].map(created);
    times.sort_unstable();
    assert!(
        times
            .windows(2)
            .all(|pair| pair[1] - pair[0] >= COMMIT_MILLIS),
        "{times:?}"
    );
    Ok(())
}
