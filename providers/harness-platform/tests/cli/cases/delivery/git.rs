use harness_testkit::{Action, Result, Workspace};

use super::{on_server, workspace};

const PATH: &str = ".harness/cart.yaml";

fn definition(replicas: u8) -> String {
    format!("service: {{identifier: cart, name: Cart, replicas: {replicas}}}")
}

fn git_details(path: &str, branch: &str, arguments: &str) -> String {
    format!(
        r#"git_details {{
          connector_ref = "account.shop_repositories"
          repo_name     = "deployments"
          file_path     = "{path}"
          branch        = "{branch}"
          {arguments}
        }}"#
    )
}

fn service(replicas: u8, storage: &str) -> String {
    format!(
        r#"resource "harness_service" "example" {{
          identifier = "cart"
          name       = "Cart"
          yaml       = "{}"
          {storage}
        }}"#,
        definition(replicas)
    )
}

fn file(workspace: &Workspace, branch: &str) -> Option<String> {
    let emulator = workspace.emulator();
    emulator.platform(|platform| platform.git().file("deployments", branch, PATH))
}

fn commit(workspace: &Workspace, branch: &str, path: &str, replicas: u8) {
    let (emulator, content) = (workspace.emulator(), definition(replicas));
    emulator.platform(|platform| platform.git().commit("deployments", branch, path, &content));
}

#[test]
fn an_inline_service_moves_to_git_but_not_back() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(service(1, ""))?.apply()?;
    workspace.config(service(1, &git_details(PATH, "main", "")))?;
    let run = workspace.apply()?;
    assert_eq!(run.action("harness_service.example"), Action::Update);
    assert_eq!(file(&workspace, "main"), Some(definition(1)));
    workspace.assert_settles()?;

    let inline = git_details(PATH, "main", r#"store_type = "INLINE""#);
    let diagnostics = workspace.config(service(1, &inline))?.apply_fails()?;
    assert!(diagnostics.mention("cannot be moved back"));
    Ok(())
}

#[test]
fn an_inline_override_says_that_it_cannot_move() -> Result<()> {
    let workspace = workspace()?;
    let config = |storage: &str| {
        format!(
            r#"resource "harness_service_overrides_v2" "example" {{
              env_id = "account.sandbox"
              type   = "ENV_GLOBAL_OVERRIDE"
              yaml   = "variables: [{{name: a, type: String, value: b}}]"
              {storage}
            }}"#
        )
    };
    workspace.config(config(""))?.apply()?;
    workspace.config(config(&git_details(PATH, "main", "")))?;
    assert!(workspace.apply_fails()?.mention("cannot move an override"));
    workspace.config(config(""))?.assert_settles()
}

#[test]
fn edits_stay_on_their_branch_and_build_on_its_latest_commit() -> Result<()> {
    let mut workspace = workspace()?;
    let next = git_details(PATH, "next", "is_new_branch = true\nbase_branch = \"main\"");
    workspace.config(service(1, &next))?.apply()?;
    workspace.assert_settles()?;

    workspace.expect_drift();
    commit(&workspace, "next", PATH, 9);
    let plan = workspace.outline(&[])?;
    assert_eq!(plan.action("harness_service.example"), Action::Update);

    workspace.config(service(2, &next))?;
    workspace.apply_with(&["-refresh=false"])?;
    assert_eq!(file(&workspace, "next"), Some(definition(2)));
    assert_eq!(file(&workspace, "main"), None);
    workspace.assert_settles()
}

#[test]
fn a_pinned_commit_refuses_to_overwrite_a_later_one() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.config(service(1, &git_details(PATH, "main", "")))?;
    workspace.apply()?;
    let state = workspace.state()?;
    let created = state.resource("harness_service.example")?;
    let pin = format!(
        "last_commit_id = {}",
        created.get("git_details.0.last_commit_id")
    );

    workspace.expect_drift();
    commit(&workspace, "main", PATH, 9);
    workspace.config(service(2, &git_details(PATH, "main", &pin)))?;
    assert!(workspace.apply_fails()?.mention("has conflicts"));
    assert_eq!(file(&workspace, "main"), Some(definition(9)));
    Ok(())
}

#[test]
fn a_new_path_is_taken_only_if_its_file_exists() -> Result<()> {
    const OTHER: &str = ".harness/services/cart.yaml";
    let workspace = workspace()?;
    workspace.config(service(1, &git_details(PATH, "main", "")))?;
    workspace.apply()?;

    workspace.config(service(1, &git_details(OTHER, "main", "")))?;
    assert!(workspace.apply_fails()?.mention("File not found"));
    assert_eq!(
        on_server(&workspace, "service/cart")["git"]["filePath"],
        PATH
    );

    commit(&workspace, "main", OTHER, 1);
    workspace.apply()?;
    assert_eq!(
        on_server(&workspace, "service/cart")["git"]["filePath"],
        OTHER
    );
    workspace.assert_settles()
}
