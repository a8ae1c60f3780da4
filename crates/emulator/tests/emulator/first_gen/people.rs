use harness_emulator::first_gen::SsoType;
use serde_json::{Value, json};

use super::Harness;

fn groups(harness: &mut Harness) -> Value {
    let user = harness.query(
        r#"userByEmail(email: "ANN@example.com") { userGroups(limit: 9) { nodes { name } } }"#,
    );
    user.unwrap()["userGroups"]["nodes"].take()
}

#[test]
fn a_user_joins_on_acceptance_and_a_second_invitation_replaces_the_groups() {
    let mut harness = Harness::new();
    let group = harness.create("createUserGroup", "userGroup", r#"name: "ops""#);
    let ann = r#"name: "Ann", email: " Ann@Example.com""#;
    let user = harness.create(
        "createUser",
        "user",
        &format!(r#"{ann}, userGroupIds: ["{group}"]"#),
    );
    assert_eq!(groups(&mut harness), json!([]));
    let add = harness.mutate(
        "addUserToUserGroup",
        &format!(r#"userId: "{user}", userGroupId: "{group}""#),
    );
    assert_eq!(add.unwrap_err(), "Invalid request: User does not exist");

    assert!(harness.server.accept_invitation("ann@example.com"));
    assert_eq!(groups(&mut harness), json!([{"name": "ops"}]));
    assert!(
        harness
            .mutate("createUser", ann)
            .unwrap_err()
            .contains("are already part of the account")
    );
    assert_eq!(groups(&mut harness), json!([]));
}

#[test]
fn permissions_are_completed_and_lose_a_deleted_application() {
    let mut harness = Harness::new();
    let shop = harness.shop.clone();
    let entry = format!(
        r#"permissionType: DEPLOYMENT, actions: [EXECUTE], applications: {{appIds: ["{shop}"]}}, deployments: {{filterTypes: [PRODUCTION_ENVIRONMENTS]}}"#
    );
    harness.create(
        "createUserGroup",
        "userGroup",
        &format!(r#"name: "ops", permissions: {{appPermissions: [{{{entry}}}]}}"#),
    );
    let query = r#"userGroupByName(name: "ops") {
        permissions { accountPermissions { accountPermissionTypes } appPermissions { actions applications { filterType } } } }"#;
    let permissions = harness.query(query).unwrap()["permissions"].take();
    assert_eq!(
        permissions["accountPermissions"]["accountPermissionTypes"],
        json!([])
    );
    assert_eq!(
        permissions["appPermissions"][0]["actions"]
            .as_array()
            .unwrap()
            .len(),
        5
    );
    assert_eq!(
        permissions["appPermissions"][0]["applications"]["filterType"],
        "SELECTED"
    );

    harness
        .mutate("deleteApplication", &format!(r#"applicationId: "{shop}""#))
        .unwrap();
    assert_eq!(
        harness.query(query).unwrap()["permissions"]["appPermissions"],
        json!([])
    );
    assert!(
        !harness
            .server
            .objects()
            .keys()
            .any(|key| key.contains("shop"))
    );
}

#[test]
fn a_failed_group_update_keeps_its_earlier_parts() {
    let mut harness = Harness::new();
    let provider = harness.server.add_sso_provider("okta", SsoType::Saml);
    let saml = format!(
        r#"name: "ops", ssoSetting: {{samlSettings: {{ssoProviderId: "{provider}", groupName: "g"}}}}"#
    );
    let group = harness.create("createUserGroup", "userGroup", &saml);
    let update =
        format!(r#"userGroupId: "{group}", name: "renamed", userIds: ["none"], ssoSetting: {{}}"#);
    let refusal = harness.mutate("updateUserGroup", &update).unwrap_err();
    assert_eq!(
        refusal,
        "Invalid request: Invalid id/s none provided in the request"
    );
    let read = harness
        .query(r#"userGroupByName(name: "renamed") { ssoSetting { __typename } }"#)
        .unwrap();
    assert_eq!(read["ssoSetting"]["__typename"], "SAMLSettings");
}
