use std::ops::Range;

use harness_first_gen_api::SecretType;
use harness_transport::ErrorKind;
use serde_json::{Value, json};

use crate::server::*;

fn page(ids: Range<usize>, has_more: bool) -> Value {
    let nodes: Vec<_> = ids.map(|id| json!({ "id": id.to_string() })).collect();
    json!({ "nodes": nodes, "pageInfo": { "hasMore": has_more } })
}

#[tokio::test]
async fn an_input_reaches_the_server_as_given_with_only_its_own_operation() {
    let secret = json!({ "__typename": "EncryptedText", "id": "s1", "name": "token" });
    let server = Server::start([data("updateSecret", json!({ "secret": secret }))]).await;
    let input = json!({ "name": "", "usageScope": null, "parameters": [], "misspelt": 1 });

    let saved = server
        .api
        .update_secret(SecretType::EncryptedText, "s1", document(input.clone()));
    assert_eq!(saved.await.unwrap(), document(secret));

    let (request, body) = (&server.received()[0], server.json(0));
    assert_eq!(request.uri, "/gateway/api/graphql?accountId=ACC");
    assert_eq!(request.headers["x-api-key"], "test-api-key");
    let expected =
        json!({ "secretId": "s1", "secretType": "ENCRYPTED_TEXT", "encryptedText": input });
    assert_eq!(body["variables"]["input"], expected);
    let lines = body["query"].as_str().unwrap().lines();
    let definitions = lines.filter(|line| line.starts_with(char::is_alphabetic));
    let names: Vec<_> = definitions
        .filter_map(|line| line.split([' ', '(']).nth(1))
        .collect();
    assert_eq!(names, ["UpdateSecret", "SecretFields", "UsageScopeFields"]);
}

#[tokio::test]
async fn a_null_read_is_asked_again_and_is_not_absence() {
    let null = data("service", json!(null));
    let found = data("service", json!({ "id": "s1", "name": "web" }));
    let api = Server::start([null.clone(), found, null.clone(), null])
        .await
        .api;
    assert_eq!(api.service("s1").await.unwrap().unwrap().name, "web");
    assert_eq!(
        api.service("s1").await.unwrap_err().kind,
        ErrorKind::BadReply
    );
}

#[tokio::test]
async fn a_trigger_reads_whole_and_is_missing_when_null_twice() {
    let trigger = json!({
        "id": "t1",
        "name": "nightly",
        "condition": { "__typename": "OnSchedule", "cronExpression": "0 2 * * ?" },
        "action": {
            "__typename": "WorkflowAction",
            "artifactSelections": [{ "__typename": "LastCollected", "serviceId": "s1" }],
            "manifestSelections": [{ "__typename": "KindAddedLater" }],
        },
    });
    let null = data("trigger", json!(null));
    let api = Server::start([data("trigger", trigger.clone()), null.clone(), null])
        .await
        .api;
    assert_eq!(api.trigger("t1").await.unwrap(), Some(document(trigger)));
    assert_eq!(api.trigger("t1").await.unwrap(), None);
}

#[tokio::test]
async fn a_list_is_read_to_its_end() {
    let pages = [
        page(0..100, true),
        page(100..200, true),
        page(200..205, false),
    ];
    let server = Server::start(pages.map(|page| data("ssoProviders", page))).await;
    assert_eq!(server.api.sso_providers().await.unwrap().len(), 205);
    let offsets = [0, 1, 2].map(|index| server.json(index)["variables"]["offset"].clone());
    assert_eq!(offsets, [0, 100, 200]);
}

#[tokio::test]
async fn a_list_that_does_not_advance_is_an_error() {
    for second in [page(0..100, true), page(0..0, true)] {
        let pages = [page(0..100, true), second].map(|page| data("ssoProviders", page));
        let error = Server::start(pages)
            .await
            .api
            .sso_providers()
            .await
            .unwrap_err();
        assert_eq!(error.kind, ErrorKind::BadReply);
    }
}

#[tokio::test]
async fn pages_that_alternate_are_refused_and_one_that_overlaps_gives_no_duplicate() {
    for (third, outcome) in [(0..100, Err(ErrorKind::BadReply)), (199..201, Ok(201))] {
        let pages = [page(0..100, true), page(100..200, true), page(third, false)];
        let server = Server::start(pages.map(|page| data("ssoProviders", page))).await;
        let all = server.api.sso_providers().await;
        assert_eq!(
            all.map(|all| all.len()).map_err(|error| error.kind),
            outcome
        );
    }
}

#[tokio::test]
async fn a_users_groups_are_read_past_the_first_page() {
    let first = data(
        "user",
        json!({ "id": "u1", "userGroups": page(0..100, true) }),
    );
    let second = data("user", json!({ "userGroups": page(100..101, false) }));
    let user = Server::start([first, second])
        .await
        .api
        .user("u1")
        .await
        .unwrap()
        .unwrap();
    assert_eq!(user["userGroupIds"].as_array().unwrap().len(), 101);
}

#[tokio::test]
async fn a_scope_that_harness_dropped_in_silence_is_an_error() {
    let delegate = json!({ "uuid": "d1", "includeScopes": [{ "name": "known" }] });
    let replies = [
        data("attachScopeToDelegate", json!({ "message": "" })),
        data("delegateList", json!({ "nodes": [delegate] })),
    ];
    let api = Server::start(replies).await.api;
    let names = ["known".to_owned(), "misspelt".to_owned()];
    let error = api
        .attach_delegate_scopes("d1", &names, &[])
        .await
        .unwrap_err();
    assert!(error.message.contains("\"misspelt\""), "{error}");
}
