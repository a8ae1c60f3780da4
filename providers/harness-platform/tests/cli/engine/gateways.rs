//! Only Harness's own word takes an object out of the state.

use harness_testkit::{Action, Fault, Provider, Result, Workspace};

use super::{PROJECT, project};

const LOST: &str = r#"{"status":404,"error":"Not Found"}"#;
const REPO: &str = "harness_repo.example[0]";

/// Repositories in a project that the configuration does not manage. Their service says only
/// "Not Found" of one that is gone.
fn with_repos(count: usize) -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(format!(
        r#"resource "harness_repo" "example" {{
          count      = {count}
          org_id     = "default"
          project_id = "shop"
          identifier = "books_${{count.index}}"
        }}"#
    ))?;
    workspace.apply()?;
    workspace.emulator().take_exchanges();
    Ok(workspace)
}

fn lists(workspace: &Workspace) -> usize {
    let sent = workspace.emulator().take_exchanges();
    let is_list = |path: &str| path.ends_with("/repos");
    (sent.iter().filter(|e| !e.is_write() && is_list(&e.path))).count()
}

fn delete_outside(workspace: &Workspace, path: &str) {
    let path = format!("{path}?orgIdentifier=default&projectIdentifier=shop");
    assert_eq!(workspace.emulator().call("DELETE", &path, None).0, 200);
}

#[test]
fn a_gateway_that_has_lost_its_routes_fails_a_destroy() -> Result<()> {
    let workspace = with_repos(3)?;
    for (status, body) in [(404, LOST), (200, "{}"), (200, "[]")] {
        for refresh in ["-refresh=true", "-refresh=false"] {
            workspace.emulator().clear_faults();
            workspace.emulator().inject(Fault::reply(status, body));
            let said = workspace.run_fails(&["destroy", "-auto-approve", "-json", refresh])?;
            assert!(said.mention("`endpoint`"), "{said}");
            assert_eq!(workspace.state()?.addresses().len(), 3);
            assert!(lists(&workspace) <= 1);
        }
    }
    Ok(())
}

#[test]
fn that_other_services_answer_proves_nothing() -> Result<()> {
    let workspace = with_repos(1)?;
    (workspace.emulator()).inject(Fault::reply(404, LOST).path("/code/"));
    assert!(
        workspace
            .plan_fails()?
            .mention("Nothing shows that Harness")
    );

    // Nor does a list that fails.
    for status in [403, 500] {
        workspace.emulator().clear_faults();
        (workspace.emulator()).inject(Fault::reply(404, LOST).path("/repos/books"));
        workspace.emulator().inject(Fault::status(status));
        workspace.plan_fails()?;
    }
    Ok(())
}

#[test]
fn a_bare_404_counts_once_the_services_list_has_answered() -> Result<()> {
    let workspace = with_repos(3)?;
    workspace.assert_settles()?;
    assert_eq!(lists(&workspace), 0);

    for number in 0..3 {
        delete_outside(&workspace, &format!("/code/api/v1/repos/books_{number}"));
    }
    assert_eq!(workspace.outline(&[])?.action(REPO), Action::Create);
    assert_eq!(lists(&workspace), 1);
    Ok(())
}

#[test]
fn an_object_goes_with_its_project_though_its_list_is_gone_too() -> Result<()> {
    let mut workspace = with_repos(1)?;
    workspace.expect_warning("Unknown project");
    delete_outside(&workspace, "/ng/api/projects/shop");
    let missing = Fault::reply(404, r#"{"message":"Not Found"}"#);
    workspace.emulator().inject(missing.path("/code/"));
    assert_eq!(workspace.outline(&[])?.action(REPO), Action::Create);
    Ok(())
}

#[test]
fn a_delete_that_a_stub_answers_is_checked_by_a_read() -> Result<()> {
    let projects = Workspace::new(Provider::Platform)?;
    projects.config(project("force_delete = true"))?.apply()?;
    for (workspace, address) in [(with_repos(1)?, REPO), (projects, PROJECT)] {
        (workspace.emulator()).inject(Fault::reply(200, "{}").method("DELETE"));
        assert!(workspace.destroy_fails()?.mention("Cannot delete"));
        assert_eq!(workspace.state()?.addresses(), [address]);

        // The work was done, and only its reply is empty.
        workspace.emulator().clear_faults();
        let emptied = Fault::rewrite(|reply| *reply = serde_json::json!({}));
        workspace.emulator().inject(emptied.method("DELETE"));
        workspace.destroy()?;
    }
    Ok(())
}

#[test]
fn a_missing_host_is_not_a_missing_organization() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(project(""))?.apply()?;
    for message in [
        "org.springframework.SomeException: host not found",
        "Projection not found",
        "org-proxy: no such host",
    ] {
        workspace.emulator().clear_faults();
        workspace.emulator().inject(Fault::refusal(400, message));
        assert!(workspace.plan_fails()?.mention(message));
    }
    Ok(())
}
