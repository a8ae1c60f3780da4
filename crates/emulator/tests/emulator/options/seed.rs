use harness_emulator::Snapshot;
use serde_json::{Value, json};

use super::{PIPELINES, SHOP, graphql, ok, pipeline, seed_onto, seeded, serve};

const EVERYTHING: &str = include_str!("everything.yaml");

#[test]
fn users_have_accepted_in_both_generations() {
    let emulator = seeded(EVERYTHING);
    let names = |scope: &str| {
        let target = format!("/ng/api/user/batch?{scope}");
        let wanted = json!({"emails": ["ana@example.com", "bo@example.com"]});
        let users = ok(&emulator, "POST", &target, wanted)["data"]["content"].take();
        let mut names = Vec::from_iter(
            users
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["name"].to_string()),
        );
        names.sort();
        names.join(" ")
    };
    assert_eq!(names(""), r#""Ana Lima" "bo""#);
    assert_eq!(names(SHOP), r#""bo""#);

    let addition = json!({"emails": ["ana@example.com"], "roleBindings": []});
    let added = ok(
        &emulator,
        "POST",
        &format!("/ng/api/user/users?{SHOP}"),
        addition,
    );
    assert_eq!(
        added["data"]["addUserResponseMap"]["ana@example.com"],
        "USER_ADDED_SUCCESSFULLY"
    );
    assert_eq!(names(SHOP), r#""Ana Lima" "bo""#);

    assert_eq!(
        graphql(
            &emulator,
            r#"{ userByEmail(email: "ana@example.com") { name isEmailVerified } }"#
        ),
        json!({"userByEmail": {"name": "Ana Lima", "isEmailVerified": true}})
    );
}

#[test]
fn delegates_and_sign_in_providers_are_there() {
    let emulator = seeded(EVERYTHING);
    let with_tag = |scope: &str, tag: &str| {
        let target = format!("/ng/api/delegate-setup/listDelegates?{scope}");
        let filter = json!({"filterType": "Delegate", "delegateTags": [tag]});
        ok(&emulator, "POST", &target, filter)["resource"][0]["name"].clone()
    };
    assert_eq!(with_tag("", "linux"), "builder");
    assert_eq!(with_tag("", "shop"), Value::Null);
    assert_eq!(with_tag(SHOP, "shop"), "shop-cluster");

    let objects = emulator.objects();
    assert_eq!(objects["first-gen/delegate/builder-0"]["status"], "ENABLED");
    assert_eq!(
        objects["first-gen/delegate/newcomer-0"]["status"],
        "WAITING_FOR_APPROVAL"
    );
    assert!(!objects.contains_key("first-gen/delegate/shop-cluster-0"));
    assert_eq!(objects["first-gen/sso-provider/Okta"]["ssoType"], "SAML");
}

#[test]
fn settings_have_their_values_and_further_ones_can_be_set() {
    let emulator = seeded(EVERYTHING);
    let value = |target: &str| {
        ok(
            &emulator,
            "GET",
            &format!("/ng/api/settings/{target}"),
            Value::Null,
        )["data"]["value"]
            .take()
    };
    assert_eq!(value("enable_force_delete"), "true");
    assert_eq!(value("pipeline_timeout"), "1h");
    assert_eq!(value(&format!("pipeline_timeout?{SHOP}")), "2h");
    let listed = ok(
        &emulator,
        "GET",
        "/ng/api/settings?category=CI",
        Value::Null,
    );
    assert_eq!(listed["data"][0]["setting"]["value"], "1.10");

    let change = json!([{"identifier": "cache_version", "value": "2", "allowOverrides": true, "updateType": "UPDATE"}]);
    let refused = ok(
        &emulator,
        "PUT",
        &format!("/ng/api/settings?{SHOP}"),
        change.clone(),
    );
    assert_eq!(refused["data"][0]["updateStatus"], false);
    ok(&emulator, "PUT", "/ng/api/settings", change);
    assert_eq!(value("cache_version"), "2");
}

#[test]
fn further_permissions_and_roles_can_be_used() {
    let role = json!({"identifier": "own", "name": "Own", "permissions": ["rt_test_view"]});
    let assignment = json!({
        "identifier": "testers", "roleIdentifier": "_rt_viewer", "resourceGroupIdentifier": "_all_project_level_resources",
        "principal": {"type": "USER_GROUP", "identifier": "_project_all_users"},
    });
    for (seed, status) in [("projects: [default/shop]", 400), (EVERYTHING, 200)] {
        let emulator = seeded(seed);
        for (route, body) in [("roles", &role), ("roleassignments", &assignment)] {
            let target = format!("/authz/api/{route}?{SHOP}");
            let (answer, reply) = emulator.call("POST", &target, Some(body.clone()));
            assert_eq!(answer, status, "{reply}");
        }
    }
    let emulator = seeded(EVERYTHING);
    let read =
        |scope: &str| emulator.call("GET", &format!("/authz/api/roles/_rt_viewer?{scope}"), None);
    let permissions = &read(SHOP).1["data"]["role"]["permissions"];
    assert_eq!(*permissions, json!(["core_project_view", "rt_test_view"]));
    assert_eq!(read("").0, 400);
}

#[test]
fn runs_and_connection_tests_end_as_written() {
    let emulator = seeded(EVERYTHING);
    for (identifier, status) in [
        ("deploy", "Failed"),
        ("gate", "ApprovalWaiting"),
        ("other", "Success"),
    ] {
        ok(&emulator, "POST", PIPELINES, pipeline(identifier, ""));
        let start = format!("/pipeline/api/pipeline/execute/{identifier}?{SHOP}");
        let run =
            ok(&emulator, "POST", &start, Value::Null)["data"]["planExecution"]["uuid"].take();
        let read = format!(
            "/pipeline/api/pipelines/execution/v2/{}?{SHOP}",
            run.as_str().unwrap()
        );
        let run = ok(&emulator, "GET", &read, Value::Null);
        assert_eq!(run["data"]["pipelineExecutionSummary"]["status"], status);
    }
    let test = "/ng/api/connectors/testConnection/harnessSecretManager";
    let result = ok(&emulator, "POST", test, Value::Null);
    assert_eq!(
        result["data"]["errors"][0]["message"],
        "The vault is sealed"
    );
}

#[test]
fn the_seed_in_the_docs_is_sound() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/emulator.md");
    let page = std::fs::read_to_string(page).unwrap();
    let seed = page
        .split("```")
        .find_map(|part| part.strip_prefix("yaml\n"));
    assert!(
        seeded(seed.unwrap())
            .objects()
            .contains_key("delegate/sales/leads/builder")
    );
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    const START: &str = "# People\n\nusers:\n  - email: ana@example.com\n";
    for (rest, line, cause) in [
        ("  - mail: bo@example.com", 5, "unknown field `mail`"),
        ("  - bo@example.com", 5, "a user, such as"),
        ("  - name: Bo", 5, "missing field `email`"),
        ("\n  - email: bo", 6, "`bo` is not an email address"),
        (
            "  - email: Ana@example.com",
            5,
            "ana@example.com is listed twice",
        ),
        (
            "  - email: bo@example.com\n    scope: sales",
            5,
            "no scope `sales`",
        ),
        (
            "runs: [{pipeline: a\u{a0}, outcome: failed}]",
            5,
            "white space",
        ),
        ("users: []", 5, "`users` is there twice"),
        ("    name: A\n    name: B", 6, "`name` is there twice"),
        ("---\nruns: []", 5, "second document"),
        (
            "runs: [{pipeline: Smoke test, outcome: failed}]",
            5,
            "no identifier",
        ),
        (
            "runs: [{pipeline: default/shop/a, outcome: failed}]",
            5,
            "no identifier",
        ),
        (
            "runs: [{workflow: shop/a, outcome: failed}]",
            5,
            "no application",
        ),
        (
            "runs: [{pipeline: a, workflow: b, outcome: failed}]",
            5,
            "not both",
        ),
        (
            "connection_tests: [{connector: 'a:b', outcome: failed}]",
            5,
            "no identifier",
        ),
        ("user: []", 5, "unknown field `user`"),
        ("\tname: Ana", 5, "has a tab"),
        ("runs:\n\t- pipeline: a", 6, "has a tab"),
        ("delegates:\n  - name: ''", 6, "names nothing"),
        ("organizations: [a,\n  b-c]", 6, "can only contain"),
        ("projects:\n- shop", 6, "ORG/PROJECT"),
        ("projects:\n- sales/shop", 6, "no organization `sales`"),
        (
            "runs:\n  - pipeline: a\n    outcome: broken",
            7,
            "expected one of `success`",
        ),
        (
            "settings:\n  - {identifier: colour, value: red}",
            6,
            "give its `category`",
        ),
        (
            "settings:\n  - {identifier: enable_force_delete, value: maybe}",
            6,
            "[maybe] is not allowed",
        ),
        ("permissions: [view]", 5, "MODULE_RESOURCE_ACTION"),
        (
            "roles:\n  - identifier: a\n  - {identifier: b, permissions: [x_y_z]}",
            7,
            "permission `x_y_z`",
        ),
        (
            "connection_tests:\n  - {connector: org.a, outcome: failed}",
            6,
            "no scope before it",
        ),
    ] {
        let text = format!("{START}{rest}\n");
        for text in [format!("\u{feff}{}", text.replace('\n', "\r\n")), text] {
            let error = seed_onto(Snapshot::default(), &text).err().expect(rest);
            let place = format!("seed.yaml: line {line}: ");
            assert!(error.contains(&place) && error.contains(cause), "{error}");
        }
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_same_account() {
    let clean = seeded(EVERYTHING).objects();
    assert_ne!(clean, seeded("").objects());
    for text in [
        EVERYTHING.replace('\n', "\r\n"),
        format!("\u{feff}{EVERYTHING}"),
        format!(
            "\u{feff}\r\n---\r\n{}",
            EVERYTHING.replace('\n', "  \r\n\r\n")
        ),
        EVERYTHING
            .trim_end()
            .replace("ana@example", "Ana@Example")
            .replace("true", "True"),
    ] {
        assert_eq!(seeded(&text).objects(), clean);
    }
    for empty in ["\n", "\u{feff}", "# Nothing yet\n", "---\n", "users:\n"] {
        assert_eq!(seeded(empty).objects(), seeded("").objects());
    }
}

#[test]
fn a_second_seeding_applies_only_what_has_changed() {
    let emulator = seeded(EVERYTHING);
    let change = json!([{"identifier": "enable_force_delete", "value": "false", "allowOverrides": true, "updateType": "UPDATE"}]);
    ok(&emulator, "PUT", "/ng/api/settings", change);
    let again = serve(seed_onto(emulator.snapshot(), EVERYTHING).unwrap());
    assert_eq!(again.objects(), emulator.objects());

    let edited = EVERYTHING
        .replace("saml", "ldap")
        .replace("Ana Lima", "Ana Reis");
    let objects = serve(seed_onto(emulator.snapshot(), &edited).unwrap()).objects();
    assert_eq!(objects["first-gen/sso-provider/Okta"]["ssoType"], "LDAP");
    assert_eq!(
        objects["first-gen/sso-provider/Okta"]["id"],
        again.objects()["first-gen/sso-provider/Okta"]["id"]
    );
    assert!(!json!(objects).to_string().contains("Ana Lima"));
}
