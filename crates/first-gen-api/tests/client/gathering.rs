use harness_first_gen_api::{FirstGen, Named};
use harness_transport::{Error, ErrorKind};
use serde_json::{Value, json};

use crate::server::*;

fn named(id: &str) -> Value {
    json!({ "id": id, "name": id })
}

/// Each read's name if it was found, else its kind of failure.
async fn three_reads(api: &FirstGen) -> [Result<Option<String>, ErrorKind>; 3] {
    let (a, b, c) = tokio::join!(api.service("a"), api.service("b"), api.environment("c"));
    let brief = |read: Result<Option<Named>, Error>| {
        read.map(|found| found.map(|found| found.name))
            .map_err(|error| error.kind)
    };
    [a, b, c].map(brief)
}

/// The alias that the request gave to the read of `id`.
fn alias(request: &Value, id: &str) -> String {
    let variables = request["variables"].as_object().unwrap();
    let (name, _) = variables.iter().find(|(_, value)| *value == id).unwrap();
    name.split('_').next().unwrap().to_owned()
}

#[tokio::test]
async fn reads_share_a_request_and_one_that_fails_leaves_its_neighbours() {
    let errors = json!([
        { "message": "Exception while fetching data (/r0) : User not authorized", "path": ["r0"] },
        { "message": "Exception while fetching data (/r2) : Entity with id: c is not found", "path": ["r2"] },
    ]);
    let reply = json!({ "data": { "r0": null, "r1": named("b"), "r2": null }, "errors": errors });
    let server = Server::gathering([(200, reply.to_string())]).await;
    let reads = three_reads(&server.api).await;
    assert_eq!(
        reads,
        [
            Err(ErrorKind::Forbidden),
            Ok(Some("b".to_owned())),
            Ok(None)
        ]
    );
    assert_eq!(server.received().len(), 1);
    assert_eq!(
        ["a", "b", "c"].map(|id| alias(&server.json(0), id)),
        ["r0", "r1", "r2"]
    );
}

#[tokio::test]
async fn a_failure_that_names_no_read_has_each_sent_alone() {
    let missing = "Entity with id: b is not found";
    let pathless = (
        200,
        json!({ "errors": [{ "message": missing }] }).to_string(),
    );
    for failure in [
        pathless,
        rest_error(400, "INVALID_REQUEST", missing),
        (200, "{}".to_owned()),
    ] {
        let alone = data("service", named("found"));
        let server = Server::gathering([failure, alone.clone(), alone]).await;
        let (a, b) = tokio::join!(server.api.service("a"), server.api.service("b"));
        assert!(a.unwrap().is_some() && b.unwrap().is_some());
        assert_eq!(server.received().len(), 3);
    }
}

#[tokio::test]
async fn a_rate_limit_that_outlasts_the_retries_is_not_met_again_by_each_read() {
    let server = Server::gathering([(429, String::new())]).await;
    assert_eq!(
        three_reads(&server.api).await,
        [const { Err(ErrorKind::Unavailable) }; 3]
    );
    assert_eq!(server.received().len(), 1);
}

#[tokio::test]
async fn with_gathering_off_each_read_and_each_tree_is_a_request() {
    let server = Server::start([tree_with(&[]), tree_with(&[])]).await;
    for _ in 0..2 {
        server.api.tree(None).await.unwrap();
    }
    drop(three_reads(&server.api).await);
    assert_eq!(server.received().len(), 5);
}

fn tree_with(files: &[&str]) -> Reply {
    let file = |name| json!({ "uuid": name, "restName": "tags", "directoryPath": { "path": format!("Setup/{name}") } });
    resource(
        json!({ "directoryPath": { "path": "Setup" }, "children": Vec::from_iter(files.iter().map(file)) }),
    )
}

async fn has_tags(api: &FirstGen) -> bool {
    let path = harness_first_gen_api::YamlPath::parse("Setup/Tags.yaml").unwrap();
    api.file_at(&path, None).await.unwrap().is_some()
}

#[tokio::test]
async fn a_tree_is_fetched_once_between_writes() {
    let deleted = data("deleteApplication", json!({ "clientMutationId": null }));
    let server = Server::gathering([tree_with(&["Tags.yaml"]), deleted, tree_with(&[])]).await;
    let api = &server.api;
    assert_eq!(tokio::join!(has_tags(api), has_tags(api)), (true, true));
    assert!(has_tags(api).await);
    api.delete_application("a1").await.unwrap();
    assert!(!has_tags(api).await);
    assert_eq!(server.received().len(), 3);
}

#[tokio::test]
async fn a_kept_tree_never_says_that_a_file_is_missing() {
    let server = Server::gathering([tree_with(&[]), tree_with(&["Tags.yaml"])]).await;
    assert!(!has_tags(&server.api).await);
    assert!(has_tags(&server.api).await);
}
