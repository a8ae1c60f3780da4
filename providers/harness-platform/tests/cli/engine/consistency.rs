//! No read follows a create whose reply holds the object, so whoever misses the object waits.

use harness_testkit::{Emulator, Fault};
use provider_core::Value;
use provider_core::engine::Stored;
use serde_json::{Value as Json, json};

use super::in_process::{Process, account, sent};

const CONNECTOR: &str = "harness_connector_github";

fn connector(token: &str) -> Json {
    json!({
        "identifier": "hub", "name": "Hub", "url": "https://github.com/example", "connection_type": "Account",
        "credentials": [{"http": [{"username": "bot", "token_ref": format!("account.{token}")}]}],
    })
}

/// Makes the secret `late`, which the next two reads miss.
async fn create_late_secret(process: &Process, emulator: &Emulator) {
    let secret = json!({
        "identifier": "late", "name": "Late", "secret_manager_identifier": "harnessSecretManager",
        "value_type": "Inline", "value": "correct-horse-battery",
    });
    process.create("harness_secret_text", secret).await;
    assert_eq!(sent(emulator), ["POST secrets"]);
    let (status, missing) = emulator.call("GET", "/ng/api/v2/secrets/absent", None);
    emulator.inject(
        Fault::reply(status, missing.to_string())
            .path("/secrets/late")
            .times(2),
    );
}

fn refusal(method: &str) -> Fault {
    Fault::refusal(400, "No secret exists with the id late")
        .method(method)
        .path("/connectors")
}

#[tokio::test]
async fn a_create_that_misses_a_new_object_is_sent_again_once_it_shows() {
    let emulator = account();
    let process = Process::new(&emulator);
    create_late_secret(&process, &emulator).await;
    emulator.inject(refusal("POST").once());
    process.create(CONNECTOR, connector("late")).await;
    assert_eq!(
        sent(&emulator),
        [
            "POST connectors",
            "GET late",
            "GET late",
            "GET late",
            "POST connectors"
        ]
    );
}

#[tokio::test]
async fn an_update_that_misses_a_new_object_is_sent_again_once_it_shows() {
    let emulator = account();
    let prior = Process::new(&emulator)
        .create(CONNECTOR, connector("github_token"))
        .await;
    let process = Process::new(&emulator);
    create_late_secret(&process, &emulator).await;
    emulator.inject(refusal("PUT").once());
    process.apply(CONNECTOR, prior, connector("late")).await;
    assert_eq!(
        sent(&emulator),
        [
            "GET hub",
            "PUT connectors",
            "GET late",
            "GET late",
            "GET late",
            "GET hub",
            "PUT connectors"
        ]
    );
}

#[tokio::test]
async fn a_data_source_that_misses_a_new_object_looks_again_once_it_shows() {
    let emulator = account();
    let process = Process::new(&emulator);
    create_late_secret(&process, &emulator).await;
    let kind = &process.0.catalog.data_sources["harness_secret_text"];
    let config = Value::from_iter([("identifier", "late".into())]);
    let found = process.0.look_up(kind, &config).await.unwrap();
    assert_eq!(found.get("name").text(), "Late");
    assert_eq!(sent(&emulator), ["GET late"; 4]);
}

#[tokio::test]
async fn a_refusal_that_outlasts_the_wait_is_reported() {
    let emulator = account();
    let process = Process::new(&emulator);
    create_late_secret(&process, &emulator).await;
    emulator.inject(refusal("POST"));
    let outcome = process
        .try_apply(CONNECTOR, Stored::default(), connector("late"))
        .await;
    assert!(outcome.failed() && outcome.result.value.is_null());
    let sent = sent(&emulator);
    assert_eq!(
        sent.iter()
            .filter(|sent| *sent == "POST connectors")
            .count(),
        2
    );
}
