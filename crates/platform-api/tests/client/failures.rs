use harness_platform_api::ErrorKind::{self, *};
use harness_platform_api::{Client, Document, Error};
use serde_json::{Value, json};

use crate::server::{Server, success};

const NO_RESOURCE: &str = "RESOURCE_NOT_FOUND_EXCEPTION";
const REQUEST: &str = "INVALID_REQUEST";
const ARGUMENT: &str = "INVALID_ARGUMENT";

#[derive(Clone, Copy, Debug)]
enum Call {
    GetConnector,
    PutConnector,
    DeleteConnector,
    PutSecret,
    PutService,
    GetPipeline,
    GetInputSet,
    GetTrigger,
    DeleteRole,
    DeleteAssignment,
    GetApiKey,
    DeleteFile,
    GetPolicy,
}
use Call::*;

async fn failure(client: Client, call: Call) -> Error {
    let body = Document::new();
    let result = match call {
        GetConnector => client.get_connector().identifier("a").await.map(drop),
        PutConnector => client.update_connector().body(&body).await.map(drop),
        DeleteConnector => client.delete_connector().identifier("a").await,
        PutSecret => client
            .update_secret()
            .identifier("a")
            .body(&body)
            .await
            .map(drop),
        PutService => client.update_service().body(&body).await.map(drop),
        GetPipeline => client.get_pipeline().identifier("a").await.map(drop),
        GetInputSet => client
            .get_input_set()
            .identifier("a")
            .pipeline("b")
            .await
            .map(drop),
        GetTrigger => client
            .get_trigger()
            .identifier("a")
            .target_identifier("b")
            .await
            .map(drop),
        DeleteRole => client.delete_role().identifier("a").await,
        DeleteAssignment => client.delete_role_assignment().identifier("a").await,
        GetApiKey => client
            .get_api_key()
            .identifier("a")
            .api_key_type("USER")
            .parent_identifier("b")
            .await
            .map(drop),
        DeleteFile => client.delete_file().identifier("a").await,
        GetPolicy => client.get_policy().identifier("a").await.map(drop),
    };
    result.unwrap_err()
}

fn coded(code: &str, message: &str) -> Value {
    json!({"status": "ERROR", "code": code, "message": message, "correlationId": "c1"})
}

#[rustfmt::skip]
const REFUSALS: &[(Call, u16, &str, &str, ErrorKind)] = &[
    (GetConnector, 400, NO_RESOURCE, "Connector with identifier [a] not found in account", NotFound),
    (GetPipeline, 404, "ENTITY_NOT_FOUND", "Pipeline [a] under Project[p] doesn't exist or has been deleted.", NotFound),
    (GetInputSet, 404, "ENTITY_NOT_FOUND", "InputSet with the given ID: secret_a does not exist", NotFound),
    (PutService, 400, NO_RESOURCE, "project [connectors] not found.", NotFound),
    (PutConnector, 400, "CONNECTOR_NOT_FOUND_EXCEPTION", "No connector exists with the Identifier a", NotFound),
    (DeleteConnector, 400, REQUEST, "Invalid request: No such connector found", NotFound),
    (PutService, 400, REQUEST, "Invalid request: Service [a] under Project[p] doesn't exist.", NotFound),
    (GetTrigger, 400, REQUEST, "Invalid request: Trigger a does not exist", NotFound),
    (DeleteRole, 400, REQUEST, "Invalid request: Could not find the role a in the scope", NotFound),
    (DeleteAssignment, 400, REQUEST, "Invalid request: Invalid Role Assignment", NotFound),
    (GetApiKey, 400, ARGUMENT, "Invalid argument(s): Api key [a] doesn't exist in scope", NotFound),
    (DeleteFile, 400, ARGUMENT, "Invalid argument(s): Not found file/folder with identifier [a]", NotFound),
    // Something that the object refers to is missing.
    (PutConnector, 400, REQUEST, "Invalid request: Error while validating tokenRef field : Secret [s] does not exist", Refused),
    (PutConnector, 400, NO_RESOURCE, "Secret with identifier [s] is not found in the given scope", Refused),
    (PutSecret, 400, REQUEST, "Invalid request: Secret manager vault not found", Refused),
    (GetPipeline, 404, "RESOURCE_NOT_FOUND", "Connector with identifier [git] not found", Refused),
    (GetPipeline, 400, "CONNECTOR_NOT_FOUND_EXCEPTION", "No connector exists with the Identifier git", Refused),
    (GetPipeline, 400, "SCM_BAD_REQUEST", "Pipeline file does not exist on the branch", Refused),
    // The object exists, or may.
    (PutConnector, 400, REQUEST, "Invalid request: No connector exists with the identifier a in org o with type Git", Refused),
    (PutService, 400, REQUEST, "Invalid request: Service [a] couldn't be updated or doesn't exist.", Refused),
    (GetConnector, 400, NO_RESOURCE, "HTTP 404 Not Found", Refused),
    (GetConnector, 401, NO_RESOURCE, "Connector not found", Unauthenticated),
    (GetConnector, 403, NO_RESOURCE, "Connector not found", Forbidden),
    (GetConnector, 429, NO_RESOURCE, "Connector not found", Unavailable),
    (PutConnector, 500, NO_RESOURCE, "Connector not found", Uncertain),
    (PutSecret, 400, "DUPLICATE_FIELD", "Duplicate identifier, please try again", AlreadyExists),
    (PutSecret, 400, REQUEST, "Invalid request: Secret with identifier a already exists in this scope", AlreadyExists),
    (DeleteConnector, 400, "ENTITY_REFERENCE_EXCEPTION", "Could not delete the connector a", InUse),
];

#[tokio::test]
async fn each_refusal_gets_its_kind_and_keeps_its_words() {
    let server = Server::start().await;
    for &(call, status, code, message, kind) in REFUSALS {
        let error = failure(server.replying(status, coded(code, message)), call).await;
        assert_eq!((error.kind, error.message.as_str()), (kind, message));
        assert_eq!(error.code.as_deref(), Some(code));
        assert_eq!(error.correlation_id.as_deref(), Some("c1"));
    }
}

#[tokio::test]
async fn only_harness_can_say_that_an_object_is_gone() {
    let server = Server::start().await;
    let policy = json!({"name": "NotFound", "id": "x", "message": "none", "fault": false});
    for (call, status, body, kind) in [
        (GetPolicy, 404, policy.to_string(), NotFound),
        (
            GetConnector,
            200,
            success(Value::Null).to_string(),
            NotFound,
        ),
        (
            GetPipeline,
            400,
            json!({"message": "Invalid request: Pipeline [a] does not exist"}).to_string(),
            NotFound,
        ),
        (
            GetPipeline,
            409,
            json!({"message": "Taken"}).to_string(),
            AlreadyExists,
        ),
        (GetConnector, 404, String::new(), Refused),
        (
            GetConnector,
            404,
            "<html>Connector not found</html>".into(),
            Refused,
        ),
        (
            GetPolicy,
            404,
            json!({"message": "Not Found"}).to_string(),
            Refused,
        ),
        (GetConnector, 200, String::new(), BadReply),
        (GetConnector, 200, "{}".into(), BadReply),
        (DeleteConnector, 200, "<html>".into(), BadReply),
        (
            PutConnector,
            200,
            success(Value::Null).to_string(),
            BadReply,
        ),
    ] {
        let error = failure(server.replying(status, &body), call).await;
        assert_eq!(error.kind, kind, "{call:?} {status} {body}");
    }
}

#[tokio::test]
async fn every_message_of_a_reply_is_shown_once() {
    let server = Server::start().await;
    let hinted = json!({"code": "HINT", "message": "Check it", "responseMessages": [
        {"code": "HINT", "message": "Check it"}, {"code": "ENTITY_NOT_FOUND", "message": "Gone"}]});
    let fields = json!({"message": "name: empty", "errors": [
        {"fieldId": "name", "error": "empty"}, {"field_name": "type", "message": "odd"}]});
    let odd = json!({"code": 7, "message": "Kept", "responseMessages": [null, 3], "errors": "x"});
    let denial = success(
        json!({"governanceMetadata": {"status": "error", "details": [
        {"policyMetadata": [{"policyName": "Names", "denyMessages": ["too long"]}]}]}}),
    );
    let inputs = success(json!({"errorResponse": true, "errors": {"tag": {"message": "needed"}}}));
    for (status, body, kind, message) in [
        (404, hinted, NotFound, "Check it\nGone"),
        (400, fields, Refused, "name: empty\ntype: odd"),
        (400, odd, Refused, "Kept"),
        (200, coded(REQUEST, "No"), Refused, "No"),
        (
            200,
            denial,
            Refused,
            "A policy denied the change, and nothing was stored.\nNames: too long",
        ),
        (
            200,
            inputs,
            Refused,
            "Harness rejected the inputs, and nothing was stored.\ntag: needed",
        ),
    ] {
        let error = failure(server.replying(status, body), PutConnector).await;
        assert_eq!((error.kind, error.message.as_str()), (kind, message));
    }
}

#[tokio::test]
async fn a_policy_that_only_warns_is_no_failure() {
    let server = Server::start().await;
    let warning = success(
        json!({"connector": {"name": "A"}, "governanceMetadata": {"status": "warning", "deny": false}}),
    );
    let saved = server.replying(200, warning).create_connector().await;
    assert_eq!(saved.unwrap()["name"], "A");
}

#[tokio::test]
async fn hints_name_what_to_check() {
    let server = Server::start().await;
    for (status, body, hint) in [
        (
            401,
            coded("INVALID_TOKEN", "Token is not valid.").to_string(),
            "`platform_api_key`",
        ),
        (
            403,
            coded("NG_ACCESS_DENIED", "Missing permission").to_string(),
            "a role with this permission",
        ),
        (404, "<html>".into(), "`endpoint`"),
    ] {
        let error = failure(server.replying(status, body), GetConnector).await;
        assert!(error.hint.as_ref().unwrap().contains(hint), "{error:?}");
    }
}

#[tokio::test]
async fn a_reply_of_another_shape_is_an_error_that_does_not_quote_it() {
    let server = Server::start().await;
    for body in [
        success(json!("canary")),
        success(json!(["canary"])),
        json!("canary"),
    ] {
        let error = failure(server.replying(200, body), GetConnector).await;
        assert_eq!(error.kind, BadReply);
        assert!(!format!("{error:?}").contains("canary"));
    }
}
