use std::time::Duration;

use harness_emulator::Request;
use serde_json::{Value, json};

use super::{Harness, SERVICE};

#[test]
fn a_wrong_key_or_account_is_an_invalid_token() {
    let mut harness = Harness::new();
    let wrong_key = Request::new("POST", "/api/graphql").with_header("x-api-key", "other");
    let wrong_key = harness.server.handle(&wrong_key, &harness.context);
    for response in [
        wrong_key,
        harness.rest("POST", "graphql?accountId=other", json!({})),
    ] {
        assert_eq!(response.status, 401);
        assert_eq!(response.headers["x-harness-error"], "INVALID_TOKEN");
    }
}

#[test]
fn only_a_login_token_reads_the_value_of_a_key() {
    let mut harness = Harness::new();
    harness
        .mutate("createApiKey", r#"accountId: "account", name: "ci""#)
        .unwrap();
    let request = Request::new(
        "GET",
        &format!("/api/api-keys/{}", harness.id("api-key/ci")),
    );
    assert_eq!(harness.send(request.clone()).status, 401);

    let reply = harness
        .server
        .handle(
            &request.with_header("authorization", "Bearer token"),
            &harness.context,
        )
        .value();
    let key = reply["resource"]["decryptedKey"].as_str().unwrap();
    let with_new_key =
        Request::new("GET", "/api/secrets/list-configs").with_header("x-api-key", key);
    assert_eq!(
        harness
            .server
            .handle(&with_new_key, &harness.context)
            .value()["resource"][0]["default"],
        true
    );
}

#[test]
fn an_alias_fails_without_its_siblings() {
    let reply = Harness::new().graphql(
        r#"{ a: userByEmail(email: "x@example.com") { id } b: applicationByName(name: "shop") { ...F } }
           fragment F on Application { __typename title: name }"#,
    );
    assert_eq!(
        reply["data"],
        json!({"a": null, "b": {"__typename": "Application", "title": "shop"}})
    );
    assert_eq!(reply["errors"][0]["path"], json!(["a"]));
    assert_eq!(
        reply["errors"][0]["message"],
        "Exception while fetching data (/a) : Invalid request: User does not exist"
    );
}

#[test]
fn unknown_routes_fields_and_input_keys_are_errors() {
    let mut harness = Harness::new();
    assert_eq!(harness.rest("GET", "nothing", Value::Null).status, 501);
    assert!(
        harness
            .query("users(limit: 1) { colour }")
            .unwrap_err()
            .starts_with("Validation error")
    );

    let query = "mutation($input: CreateApplicationInput!) { createApplication(input: $input) { clientMutationId } }";
    let reply = harness.rest(
        "POST",
        "graphql",
        json!({"query": query, "variables": {"input": {"name": "a", "id": "1"}}}),
    );
    let message = "The variables input contains a field name 'id' that is not defined for input object type 'CreateApplicationInput'";
    assert_eq!(
        (reply.status, reply.value()),
        (200, json!({"errors": [{"message": message}]}))
    );
}

#[test]
fn a_query_deeper_than_ten_is_refused() {
    let nested = "users(limit: 1) { nodes { userGroups(limit: 1) { nodes { ";
    let query = |leaf: &str| {
        Harness::new().query(&format!(
            "{} users(limit: 1) {{ {leaf} }} {}",
            nested.repeat(2),
            "}".repeat(8)
        ))
    };
    assert!(query("__typename").is_ok());
    assert_eq!(
        query("nodes { id }").unwrap_err(),
        "maximum query depth exceeded 11 > 10"
    );
}

#[test]
fn a_page_holds_at_most_a_hundred_with_the_newest_first() {
    let mut harness = Harness::new();
    let creates: Vec<_> = (0..100)
        .map(|n| format!(r#"a{n}: createApplication(input: {{name: "a{n}"}}) {{ __typename }}"#))
        .collect();
    harness.graphql(&format!("mutation {{ {} }}", creates.join(" ")));
    let page = harness
        .query("applications(limit: 500) { nodes { name } pageInfo { limit hasMore total } }")
        .unwrap();
    assert_eq!(
        page["pageInfo"],
        json!({"limit": 100, "hasMore": true, "total": 101})
    );
    assert_eq!(page["nodes"][0]["name"], "a99");
    let negative = harness.query("applications(limit: -1) { nodes { name } }");
    assert_eq!(
        negative.unwrap_err(),
        "Invalid request: Limit argument accepts only non negative values"
    );
}

#[test]
fn graphql_has_a_sliding_window_and_rest_an_even_pace() {
    let mut harness = Harness::new();
    (
        harness.context.graphql_per_minute,
        harness.context.rest_per_minute,
    ) = (Some(2), Some(50));
    let ask = |harness: &mut Harness| {
        harness
            .rest("POST", "graphql", json!({"query": "{ __typename }"}))
            .status
    };
    assert_eq!([(); 3].map(|()| ask(&mut harness)), [200, 200, 429]);
    let replies = [(); 2].map(|()| harness.rest("GET", "delegate-scopes", Value::Null));
    assert_eq!(replies[0].status, 200);
    assert_eq!(
        replies[1].value(),
        "Too Many requests. Throttled. Max QPS: 2.5"
    );
    harness.wait(60);
    assert_eq!(ask(&mut harness), 200);
}

#[test]
fn a_new_object_is_written_to_at_once_but_read_late() {
    let mut harness = Harness::new();
    harness.context.visibility_delay = Duration::from_secs(5);
    let id = harness.create("createApplication", "application", r#"name: "late""#);
    harness.write("Setup/Applications/late/Services/web/Index.yaml", SERVICE);
    let read = format!(
        r#"application(applicationId: "{id}") {{ services(limit: 9) {{ nodes {{ name }} }} }}"#
    );
    assert_eq!(
        harness.query(&read).unwrap_err(),
        "User not authorized: ACCESS_DENIED"
    );
    harness.wait(5);
    assert_eq!(
        harness.query(&read).unwrap()["services"]["nodes"],
        json!([{"name": "web"}])
    );
}

#[test]
fn ids_ignore_the_order_of_creation_and_are_never_used_again() {
    let (mut first, mut second) = (Harness::new(), Harness::new());
    let (a, b) = (first.secret("a"), first.secret("b"));
    assert_eq!((second.secret("b"), second.secret("a")), (b, a.clone()));
    assert_eq!(a.len(), 22);
    first
        .mutate(
            "deleteSecret",
            &format!(r#"secretId: "{a}", secretType: ENCRYPTED_TEXT"#),
        )
        .unwrap();
    assert_ne!(first.secret("a"), a);
}
