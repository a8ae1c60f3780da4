use harness_emulator::first_gen::Delegate;
use serde_json::{Value, json};

use super::Harness;

#[test]
fn a_delegate_is_approved_once() {
    let mut harness = Harness::new();
    harness.server.register_delegate(Delegate::new("other"));
    let registered = harness.rest(
        "POST",
        "emulator/delegates",
        json!({"name": "edge", "status": "WAITING_FOR_APPROVAL"}),
    );
    let id = &registered.value()["resource"];
    let waiting = r#"delegateList(filters: [{accountId: "account", delegateStatus: WAITING_FOR_APPROVAL}]) { nodes { uuid } }"#;
    assert_eq!(
        harness.query(waiting).unwrap()["nodes"],
        json!([{"uuid": id}])
    );

    let approval = format!(r#"accountId: "account", delegateId: {id}, delegateApproval: ACTIVATE"#);
    harness.mutate("delegateApproveReject", &approval).unwrap();
    let again = harness.mutate("delegateApproveReject", &approval);
    assert_eq!(
        again.unwrap_err(),
        "Invalid request: Delegate is already in state ENABLED"
    );
}

#[test]
fn an_attached_scope_follows_changes_and_cannot_be_deleted() {
    let mut harness = Harness::new();
    let delegate = harness.server.register_delegate(Delegate::new("edge"));
    harness
        .mutate(
            "addDelegegateScope",
            r#"accountId: "account", name: "helm", taskGroup: HELM"#,
        )
        .unwrap();
    let attach = format!(
        r#"accountId: "account", delegateId: "{delegate}", includeScopes: {{operator: IN, values: ["helm", "typo", "helm"]}}"#
    );
    harness.mutate("attachScopeToDelegate", &attach).unwrap();

    let route = format!("delegate-scopes/{}", harness.id("delegate-scope/helm"));
    harness.rest(
        "PUT",
        &route,
        json!({"name": "prod", "environmentTypes": ["PROD"]}),
    );
    let read = harness
        .query("delegateList { nodes { includeScopes { name taskTypes } } }")
        .unwrap();
    assert_eq!(
        read["nodes"][0]["includeScopes"],
        json!([{"name": "prod", "taskTypes": null}])
    );
    assert_eq!(
        harness.rest("DELETE", &route, Value::Null).value()["responseMessages"][0]["message"],
        "Invalid request: Delegate scope [prod] could not be deleted because it's used by these delegates [edge-0]"
    );
}
