use harness_first_gen_api::{SecretReference, Tree, Values, ValuesOverride, YamlKind, YamlPath};
use harness_transport::ErrorKind;
use serde_json::{Value, json};

use crate::server::*;

const APP: &str = "Setup/Applications/shop";

fn folder(path: &str, children: Value) -> Value {
    json!({ "appId": "a1", "directoryPath": { "path": path }, "children": children })
}

fn web() -> Value {
    let path = format!("{APP}/Services/web/Index.yaml");
    let index = json!({ "uuid": "s1", "restName": "services", "directoryPath": { "path": path } });
    folder(&format!("{APP}/Services/web"), json!([index]))
}

fn services(children: Value) -> Value {
    folder(&format!("{APP}/Services"), children)
}

fn account(applications: Value) -> Reply {
    resource(folder(
        "Setup",
        json!([folder("Setup/Applications", applications)]),
    ))
}

async fn tree(applications: Value) -> Tree {
    let api = Server::start([account(applications)]).await.api;
    api.tree(Some("a1")).await.unwrap()
}

#[tokio::test]
async fn a_file_is_absent_only_from_a_whole_folder() {
    let app = |children| json!([folder(APP, children)]);
    let full = Vec::from_iter((0..1000).map(|n| folder(&format!("{APP}/Services/{n}"), json!([]))));
    for (applications, expected) in [
        (app(json!([services(json!([web(), null]))])), Ok(true)),
        (app(json!([services(json!([])), null])), Ok(false)),
        (
            app(json!([services(json!([null]))])),
            Err(ErrorKind::BadReply),
        ),
        (
            app(json!([services(json!(null))])),
            Err(ErrorKind::BadReply),
        ),
        (
            app(json!([services(full.into())])),
            Err(ErrorKind::BadReply),
        ),
        (app(json!([null])), Err(ErrorKind::BadReply)),
        (json!([null]), Err(ErrorKind::BadReply)),
        (json!([]), Err(ErrorKind::Forbidden)),
    ] {
        let tree = tree(applications).await;
        let path = YamlPath::service("shop", "web").unwrap();
        for outcome in [tree.by_path(&path), tree.by_id(YamlKind::Service, "s1")] {
            assert_eq!(
                outcome
                    .map(|file| file.is_some())
                    .map_err(|error| error.kind),
                expected
            );
        }
    }
}

#[tokio::test]
async fn a_file_of_a_hidden_application_is_absent_only_if_the_application_is() {
    for (cause, expected) in [
        ("Invalid request: Application does not exist", Ok(None)),
        (
            "User not authorized: Not authorized to access the app",
            Err(ErrorKind::Forbidden),
        ),
    ] {
        let api = Server::start([account(json!([])), field_error("applicationByName", cause)])
            .await
            .api;
        let outcome = api
            .file_at(&YamlPath::service("shop", "web").unwrap(), Some("a1"))
            .await;
        assert_eq!(outcome.map_err(|error| error.kind), expected);
    }
}

#[tokio::test]
async fn an_override_for_an_unknown_service_is_never_sent() {
    let tree = tree(json!([folder(APP, json!([services(json!([web()]))]))])).await;
    let server = Server::start([]).await;
    let wanted = ValuesOverride {
        service: Some("gone".into()),
        values: Values::Inline("a: 1".into()),
    };

    let error = server
        .api
        .set_values_override(&tree, "qa", &wanted)
        .await
        .unwrap_err();
    assert!(error.message.contains("\"gone\""), "{error}");
    server
        .api
        .remove_values_override(&tree, "qa", Some("gone"))
        .await
        .unwrap();
    assert!(server.received().is_empty());
}

#[tokio::test]
async fn a_variable_that_changes_type_is_removed_first() {
    let service = |kind| {
        let variables =
            json!([{ "name": "kept", "valueType": "TEXT" }, { "name": "port", "valueType": kind }]);
        document(json!({ "configVariables": variables }))
    };
    let saved = resource(json!({ "status": "SUCCESS", "entityId": "s1" }));
    let server = Server::start(vec![saved; 3]).await;
    let path = YamlPath::service("shop", "web").unwrap();

    for wanted in ["TEXT", "ENCRYPTED_TEXT"] {
        let id = server
            .api
            .replace_yaml(&path, &service("TEXT"), &service(wanted))
            .await;
        assert_eq!(id.unwrap().as_deref(), Some("s1"));
    }
    let sent = server.received().into_iter().map(|request| request.body);
    let remote: Vec<_> = sent
        .map(|body| (body.contains("kept"), body.contains("port")))
        .collect();
    assert_eq!(remote, [(true, true), (true, false), (true, true)]);
}

#[test]
fn a_name_cannot_change_the_path() {
    for name in ["", ".", "..", "a/b", "a\\b", "a\nb", " a"] {
        assert!(YamlPath::service("shop", name).is_err(), "{name:?}");
        assert!(YamlPath::environment(name, "qa").is_err(), "{name:?}");
    }
    for path in ["Tags.yaml", "Setup/../Tags.yaml", "Setup//Tags.yaml"] {
        assert!(YamlPath::parse(path).is_err(), "{path:?}");
    }
    let path = YamlPath::service("my shop", "a&b").unwrap();
    assert_eq!(
        (path.application_name(), path.name()),
        (Some("my shop"), "a&b")
    );
}

#[test]
fn a_secret_is_the_same_under_any_prefix() {
    for text in [
        "db:main",
        "secretName:db:main",
        "safeharness:db:main",
        "gcpkms:db:main",
    ] {
        assert_eq!(SecretReference::parse(text).to_yaml(), "secretName:db:main");
    }
    let url = "hashicorpvault://vault/apps/db#password";
    assert_eq!(SecretReference::parse(url), SecretReference::VaultUrl(url));
}
