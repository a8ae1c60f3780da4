use harness_first_gen_api::{Document, YamlKind, YamlPath};
use harness_transport::ErrorKind::{self, *};
use serde_json::json;

use crate::server::*;

const TEXTS: &[(ErrorKind, &str)] = &[
    (NotFound, "Invalid request: Application does not exist"),
    (
        NotFound,
        "Invalid argument(s): Application a1 doesn't exist",
    ),
    (NotFound, "Invalid request: Cloud Provider does not exist"),
    (NotFound, "Invalid request: Invalid connectorId: c1"),
    (
        NotFound,
        "Invalid request: No secret exists with given input.",
    ),
    (NotFound, "Invalid request: No secret exists with the id s1"),
    (NotFound, "Invalid request: User not found"),
    (NotFound, "Invalid request: No User Group exists"),
    (
        NotFound,
        "Invalid request: Trigger t does not exist in given application a1",
    ),
    (NotFound, "apiKeyEntry is null for id: k1"),
    (NotFound, "Entity with id: s1 is not found"),
    (
        NotFound,
        "Something wrapped it;; Invalid request: User does not exist",
    ),
    (AlreadyExists, "Duplicate name shop"),
    (AlreadyExists, "Duplicate name User not authorized"),
    (
        AlreadyExists,
        "Invalid argument(s): The name k8s already exists in Cloud Provider.",
    ),
    (
        AlreadyExists,
        "Invalid request: A user group already exists with the name User not found",
    ),
    (
        AlreadyExists,
        "User(s) with email: a@example.com are already part of the account.",
    ),
    (
        InUse,
        "Invalid request: Application:[shop] couldn't be deleted. [1] Running executions present: [w]",
    ),
    (
        InUse,
        "Invalid request: Cloud provider [k] is referenced by 2 Infrastructure Definitions [a, b].",
    ),
    (
        InUse,
        "Invalid request: Service does not exist is referenced by 1 workflow [w].",
    ),
    (
        InUse,
        "Can not delete secret because it is still being used. See setup usage(s) of the secret.",
    ),
    (
        InUse,
        "Invalid request: Infrastructure provisioner [p] is not safe to delete.Referenced by 1",
    ),
    (Forbidden, "Invalid request: User not authorized"),
    (Forbidden, "User not authorized: ACCESS_DENIED"),
    (
        Uncertain,
        "An error has occurred. Please contact the Harness support team.",
    ),
    (Refused, "Cloud Provider with name k does not exist"),
    (
        Refused,
        "Workflow w1 doesn't exist in the specified application a1",
    ),
    (Refused, "Could not find secret: token in account: ACC"),
];

#[tokio::test]
async fn a_text_means_the_same_in_every_envelope() {
    let replies = TEXTS.iter().flat_map(|(_, text)| {
        [
            field_error("createApplication", text),
            rest_error(400, "INVALID_REQUEST", text),
            resource(json!({ "status": "FAILED", "errorMssg": text })),
            resource(json!({
                "responseStatus": "FAILED",
                "errorMessage": "Error while processing some yaml files in the changeset.",
                "filesStatus": [{ "status": "FAILED", "errorMssg": text }],
            })),
        ]
    });
    let api = Server::start(replies).await.api;
    let path = YamlPath::service("shop", "web").unwrap();
    for (kind, text) in TEXTS {
        for error in [
            api.create_application(Document::new()).await.unwrap_err(),
            api.create_delegate_scope(Document::new())
                .await
                .unwrap_err(),
            api.upsert_yaml_text(&path, "type: SERVICE")
                .await
                .unwrap_err(),
            api.delete_yaml(&path, "type: SERVICE").await.unwrap_err(),
        ] {
            assert_eq!((error.kind, error.message.as_str()), (*kind, *text));
        }
    }
}

#[tokio::test]
async fn a_failed_read_says_what_to_check_and_never_looks_like_absence() {
    let page = "<html><h1>404 Not Found</h1>nginx</html>";
    let only_errors = |status, message| {
        (
            status,
            json!({ "errors": [{ "message": message }] }).to_string(),
        )
    };
    let cases = [
        (
            rest_error(401, "INVALID_TOKEN", "Token is not valid."),
            Unauthenticated,
            "`api_key`",
        ),
        (
            rest_error(403, "ACCESS_DENIED", "User not authorized: Not authorized"),
            Forbidden,
            "user groups",
        ),
        (only_errors(400, "Feature not enabled"), Refused, "plan"),
        (
            only_errors(429, "You've reached your account's rate limit"),
            Unavailable,
            "`requests_per_minute`",
        ),
        (
            (429, "Too Many requests. Throttled.".into()),
            Unavailable,
            "`requests_per_minute`",
        ),
        ((404, page.into()), Refused, "`endpoint`"),
        ((200, page.into()), BadReply, "`endpoint`"),
    ];
    let api = Server::start(
        cases
            .iter()
            .flat_map(|(reply, ..)| [reply.clone(), reply.clone()]),
    )
    .await
    .api;
    for (_, kind, hint) in cases {
        for error in [
            api.user("u1").await.unwrap_err(),
            api.read_yaml(YamlKind::CloudProvider, "c1", None)
                .await
                .unwrap_err(),
        ] {
            assert_eq!(error.kind, kind, "{error}");
            assert!(error.hint.as_ref().unwrap().contains(hint), "{error:?}");
            assert!(!error.message.contains('<'), "{error}");
        }
    }
}

#[tokio::test]
async fn a_write_with_no_usable_result_is_uncertain() {
    let replies = [
        data("createApplication", json!(null)),
        data("createApplication", json!({ "application": null })),
        data(
            "createApplication",
            json!({ "application": { "name": "no id" } }),
        ),
        data("createApplication", json!([1])),
        (200, "{}".into()),
        (200, "<html>".into()),
        rest_error(
            500,
            "DEFAULT_ERROR_CODE",
            "Invalid request: Application does not exist",
        ),
    ];
    let api = Server::start(replies.clone()).await.api;
    for reply in replies {
        let error = api.create_application(Document::new()).await.unwrap_err();
        assert_eq!(error.kind, Uncertain, "{reply:?}");
    }
}

#[tokio::test]
async fn a_missing_reference_does_not_make_its_holder_missing() {
    let reply = json!({
        "data": { "application": { "id": "a1", "name": "shop" } },
        "errors": [{
            "message": "Invalid request: Connector does not exist",
            "path": ["application", "gitSyncConfig", "gitConnector"],
        }],
    });
    let api = Server::start([(200, reply.to_string())]).await.api;
    assert_eq!(api.application("a1").await.unwrap_err().kind, BadReply);
}

#[tokio::test]
async fn an_application_is_deleted_only_if_its_name_is_free_or_anothers() {
    let named = |id| data("applicationByName", json!({ "id": id, "name": "shop" }));
    let failed = |cause| field_error("applicationByName", cause);
    for (by_name, expected) in [
        (
            failed("Invalid request: Application does not exist"),
            Ok(false),
        ),
        (named("a2"), Ok(false)),
        (named("a1"), Ok(true)),
        (
            failed("User not authorized: Not authorized to access the app"),
            Err(Forbidden),
        ),
    ] {
        let by_id = field_error("application", "User not authorized: ACCESS_DENIED");
        let api = Server::start([by_id, by_name]).await.api;
        let outcome = api.application_known_as("a1", "shop").await;
        assert_eq!(
            outcome
                .map(|found| found.is_some())
                .map_err(|error| error.kind),
            expected
        );
    }
}

#[tokio::test]
async fn a_refused_service_is_deleted_only_if_graphql_says_so() {
    for (cause, expected) in [
        ("Entity with id: s1 is not found", Ok(None)),
        ("User not authorized: Not authorized", Err(Forbidden)),
    ] {
        let refusal = rest_error(403, "ACCESS_DENIED", "User not authorized: Not authorized");
        let api = Server::start([refusal, field_error("service", cause)])
            .await
            .api;
        let outcome = api.read_yaml(YamlKind::Service, "s1", Some("a1")).await;
        assert_eq!(outcome.map_err(|error| error.kind), expected);
    }
}

#[tokio::test]
async fn a_bearer_only_call_asks_for_the_token_and_sends_it_alone() {
    let without = Server::start([]).await;
    assert_eq!(
        without.api.api_key("k1").await.unwrap_err().kind,
        Setting("bearer_token")
    );
    assert!(without.received().is_empty());

    let key = resource(json!({ "name": "ci", "decryptedKey": "new-key-value" }));
    let with = Server::with_token(Some("login-token"), [key]).await;
    assert_eq!(
        with.api
            .api_key("k1")
            .await
            .unwrap()
            .unwrap()
            .value
            .expose(),
        "new-key-value"
    );
    let headers = &with.received()[0].headers;
    assert_eq!(headers["authorization"], "Bearer login-token");
    assert!(!headers.contains_key("x-api-key"));
}
