//! The transport against real servers and proxies on loopback.

#![allow(clippy::unwrap_used, clippy::indexing_slicing)]

mod capture;
#[cfg(target_os = "linux")]
mod environment;
mod logs;
mod proxies;
mod replies;
mod requests;
mod retries;
mod tls;
mod upstream;

use harness_transport::{Error, ErrorKind, Method, Reply, Request, Settings, Transport};
use tokio_util::sync::CancellationToken;

fn at(endpoint: String) -> Settings {
    Settings {
        endpoint: Some(endpoint),
        user_agent: "tests/1".into(),
        ..Settings::default()
    }
}

fn connect(settings: Settings) -> Transport {
    Transport::new(settings, CancellationToken::new()).unwrap()
}

async fn send(settings: Settings, request: Request) -> Result<Reply, Error> {
    connect(settings).send(request).await
}

/// Checks that `spoil` makes the settings fail, blaming `setting`, and gives the message.
#[track_caller]
fn refusal(setting: &'static str, spoil: impl FnOnce(&mut Settings)) -> String {
    let mut settings = at("http://127.0.0.1".into());
    spoil(&mut settings);
    let error = Transport::new(settings, CancellationToken::new())
        .err()
        .unwrap();
    assert_eq!(error.kind, ErrorKind::Setting(setting), "{error}");
    assert!(error.message.starts_with(&format!("`{setting}`")));
    error.message
}

fn get() -> Request {
    Request::new(Method::GET, "/ng/api/projects")
}

fn post() -> Request {
    Request::new(Method::POST, "/ng/api/projects").json(&serde_json::json!({"name": "shop"}))
}
