use harness_emulator::first_gen::{Delegate, DelegateType};
use harness_testkit::{Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

use super::outside::{mutate, on_server};

fn register(workspace: &Workspace, delegate: Delegate) -> String {
    (workspace.emulator()).first_gen(|account| account.register_delegate(delegate))
}

fn approval(id: &str, approve: bool, timeout: &str) -> String {
    format!(
        r#"
        resource "harness_delegate_approval" "eu" {{
          delegate_id = "{id}"
          approve     = {approve}
          timeouts {{ create = "{timeout}" }}
        }}"#
    )
}

fn empty_list() -> Fault {
    Fault::rewrite(|reply| reply["data"]["delegateList"]["nodes"] = json!([])).body("delegateList")
}

#[test]
fn approving_an_approved_delegate_makes_no_call() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let id = register(&workspace, Delegate::new("eu"));
    workspace.config(approval(&id, true, "1m"))?.apply()?;
    let state = workspace.state()?;
    assert_eq!(
        state
            .resource("harness_delegate_approval.eu")?
            .get("status"),
        "ENABLED"
    );

    workspace.config(approval(&id, false, "1m"))?;
    assert!(workspace.apply_fails()?.mention("already approved"));
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn an_approval_waits_for_the_delegate_and_names_one_that_never_comes() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(approval("absent", true, "300ms"))?;
    let errors = workspace.apply_fails()?;
    assert!(errors.mention(r#"Timed out waiting for the delegate "absent" to register"#));

    let id = register(&workspace, Delegate::waiting_for_approval("eu"));
    workspace.emulator().inject(empty_list().times(2));
    workspace.config(approval(&id, true, "1m"))?.apply()?;
    assert_eq!(on_server(&workspace, "delegate/eu-0")?["status"], "ENABLED");
    Ok(())
}

#[test]
fn an_approval_whose_reply_has_no_delegate_is_checked_by_a_read() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let id = register(&workspace, Delegate::waiting_for_approval("eu"));
    let nothing = json!({"data": {"delegateApproveReject": {"delegate": null}}});
    let fault = Fault::reply(200, nothing.to_string()).body("delegateApproveReject");
    workspace.emulator().inject(fault.clone());
    workspace.config(approval(&id, true, "1m"))?;
    assert!(workspace.apply_fails()?.mention(&id));
    assert!(workspace.state()?.addresses().is_empty());

    workspace.emulator().clear_faults();
    workspace.emulator().inject(fault.once());
    workspace.apply()?;
    assert_eq!(on_server(&workspace, "delegate/eu-0")?["status"], "ENABLED");
    Ok(())
}

#[test]
fn a_rejection_stands_after_harness_forgets_the_delegate() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let id = register(&workspace, Delegate::waiting_for_approval("eu"));
    workspace.config(approval(&id, false, "1m"))?.apply()?;
    assert_eq!(on_server(&workspace, "delegate/eu-0")?["status"], "DELETED");

    let input = json!({"accountId": workspace.emulator().account_id(), "delegateId": id});
    mutate(&workspace, "deleteDelegate", input)?;
    workspace.assert_settles()
}

#[test]
fn scopes_add_up_on_a_delegate_and_detaching_one_needs_a_login_token() -> Result<()> {
    let mut workspace = Workspace::new(Provider::FirstGen)?;
    let id = register(&workspace, Delegate::new("eu"));
    let attached = |tasks: &[&str]| {
        format!(
            r#"
            resource "harness_delegate_scope" "each" {{
              for_each   = toset(["HELM", "K8S", "SCRIPT"])
              name       = each.key
              task_types = [each.key]
            }}
            resource "harness_delegate_scope_attachment" "each" {{
              for_each    = toset({tasks:?})
              delegate_id = "{id}"
              scope_id    = harness_delegate_scope.each[each.key].id
              exclude     = each.key == "SCRIPT"
            }}"#
        )
    };
    workspace
        .config(attached(&["HELM", "K8S", "SCRIPT"]))?
        .apply()?;
    workspace.config(attached(&["K8S", "SCRIPT"]))?;
    assert!(workspace.apply_fails()?.mention("`bearer_token`"));

    let token = workspace.emulator().bearer_token().to_owned();
    workspace.env("HARNESS_BEARER_TOKEN", token)?.apply()?;
    let delegate = on_server(&workspace, "delegate/eu-0")?;
    for (list, name) in [("includeScopes", "K8S"), ("excludeScopes", "SCRIPT")] {
        let scope = on_server(&workspace, &format!("delegate-scope/{name}"))?;
        assert_eq!(delegate[list], json!([scope["id"]]));
    }
    Ok(())
}

#[test]
fn delegates_are_found_by_any_mix_of_criteria_over_many_pages() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let replica = |number| Delegate {
        host_name: Some(format!("fleet-{number}")),
        ..Delegate::new("fleet")
    };
    let oldest = Delegate {
        ip: Some("192.0.2.7".into()),
        description: Some("The first one".into()),
        kind: DelegateType::Docker,
        ..replica(0)
    };
    let oldest = register(&workspace, oldest);
    (1..205).for_each(|number| drop(register(&workspace, replica(number))));
    let waiting = register(&workspace, Delegate::waiting_for_approval("new"));

    workspace.config(
        r#"
        data "harness_delegates" "fleet" { name = "fleet" }
        data "harness_delegates" "none" { type = "ECS" }
        data "harness_delegate_ids" "waiting" { status = "WAITING_FOR_APPROVAL" }
        data "harness_delegate" "oldest" {
          hostname = "fleet-0"
          status   = "ENABLED"
        }
        data "harness_delegate" "docker" {
          name = "fleet"
          type = "DOCKER"
        }
        output "year" { value = formatdate("YYYY", data.harness_delegate.oldest.last_heartbeat) }"#,
    )?;
    workspace.apply()?;
    let state = workspace.state()?;
    let get = |name: &str, path: &str| -> Value {
        let found = state.resource(&format!("data.harness_{name}"));
        found.unwrap().get(path).clone()
    };
    assert_eq!(
        get("delegates.fleet", "delegates")
            .as_array()
            .unwrap()
            .len(),
        205
    );
    assert_eq!(get("delegates.none", "delegates"), json!([]));
    assert_eq!(
        get("delegate_ids.waiting", "delegate_ids"),
        json!([waiting])
    );
    for (path, expected) in [
        ("id", oldest.as_str()),
        ("name", "fleet"),
        ("hostname", "fleet-0"),
        ("ip", "192.0.2.7"),
        ("type", "DOCKER"),
        ("description", "The first one"),
    ] {
        assert_eq!(get("delegate.oldest", path), expected);
        assert_eq!(get("delegate.docker", path), expected);
        assert_eq!(
            get("delegates.fleet", &format!("delegates.204.{path}")),
            expected
        );
    }
    assert!(workspace.output::<String>("year")?.starts_with("20"));

    workspace.config(
        r#"
        data "harness_delegate" "many" { name = "fleet" }
        data "harness_delegate" "none" { hostname = "absent" }"#,
    )?;
    let errors = workspace.plan_fails()?;
    assert!(errors.mention("205 delegates match") && errors.mention("0 delegates match"));
    Ok(())
}

#[test]
fn the_examples_of_the_look_ups_find_their_delegate() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let examples = [
        include_str!(
            "../../../../../examples/harness/data-sources/harness_delegate/data-source.tf"
        ),
        include_str!(
            "../../../../../examples/harness/data-sources/harness_delegates/data-source.tf"
        ),
        include_str!(
            "../../../../../examples/harness/data-sources/harness_delegate_ids/data-source.tf"
        ),
    ];
    workspace.config(examples.concat())?.apply()?;
    let (state, delegate) = (
        workspace.state()?,
        on_server(&workspace, "delegate/eu-cluster-0")?,
    );
    for (name, path) in [
        ("delegate", "id"),
        ("delegates", "delegates.0.id"),
        ("delegate_ids", "delegate_ids.0"),
    ] {
        let found = state.resource(&format!("data.harness_{name}.example"))?;
        assert_eq!(found.get(path), &delegate["id"]);
    }
    // The CRC-32 of the name, as the Go provider has it.
    assert_eq!(
        state
            .resource("data.harness_delegate_ids.example")?
            .get("id"),
        "1957355701"
    );
    Ok(())
}

#[test]
fn a_rename_keeps_the_service_infrastructures_of_a_scope() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let scope = |name: &str| {
        format!(
            r#"resource "harness_delegate_scope" "example" {{
              name       = "{name}"
              task_types = ["K8S"]
            }}"#
        )
    };
    workspace.config(scope("clusters"))?.apply()?;
    let state = workspace.state()?;
    let id = state
        .resource("harness_delegate_scope.example")?
        .string("id")?;
    let path = format!("/api/delegate-scopes/{id}");
    let narrowed =
        json!({"name": "clusters", "taskTypes": ["K8S"], "serviceInfrastructures": ["qa"]});
    assert_eq!(
        workspace.emulator().call("PUT", &path, Some(narrowed)).0,
        200
    );

    workspace.config(scope("kubernetes"))?.apply()?;
    let remote = &workspace.emulator().call("GET", &path, None).1["resource"];
    assert_eq!(remote["name"], "kubernetes");
    assert_eq!(remote["serviceInfrastructures"][0], "qa");
    Ok(())
}
