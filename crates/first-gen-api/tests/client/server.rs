use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::http::{HeaderMap, StatusCode, Uri};
use harness_first_gen_api::{Document, FirstGen};
use harness_transport::{Settings, Transport};
use redact::Secret;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

pub type Reply = (u16, String);

#[derive(Clone)]
pub struct Received {
    pub uri: String,
    pub headers: HeaderMap,
    pub body: String,
}

pub struct Server {
    pub api: FirstGen,
    received: Arc<Mutex<Vec<Received>>>,
}

impl Server {
    /// Gives `replies` in order, and status 418 once they run out.
    pub async fn start(replies: impl IntoIterator<Item = Reply>) -> Self {
        Self::with_token(None, replies).await
    }

    pub async fn with_token(token: Option<&str>, replies: impl IntoIterator<Item = Reply>) -> Self {
        Self::new(token, false, replies).await
    }

    pub async fn gathering(replies: impl IntoIterator<Item = Reply>) -> Self {
        Self::new(None, true, replies).await
    }

    async fn new(
        token: Option<&str>,
        gathers_reads: bool,
        replies: impl IntoIterator<Item = Reply>,
    ) -> Self {
        let replies = Arc::new(Mutex::new(VecDeque::from_iter(replies)));
        let received = Arc::new(Mutex::new(Vec::new()));
        let log = received.clone();
        let answer = move |uri: Uri, headers: HeaderMap, body: String| async move {
            let uri = uri.to_string();
            log.lock().unwrap().push(Received { uri, headers, body });
            let (status, body) = replies
                .lock()
                .unwrap()
                .pop_front()
                .unwrap_or((418, String::new()));
            (StatusCode::from_u16(status).unwrap(), body)
        };
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let settings = Settings {
            endpoint: Some(format!("http://{}/gateway", listener.local_addr().unwrap())),
            max_retries: Some(0),
            ..Settings::default()
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(answer)).into_future());

        let transport = Transport::new(settings, CancellationToken::new()).unwrap();
        let key = Secret::new("test-api-key");
        let api = FirstGen::new(
            transport,
            "ACC".into(),
            key,
            token.map(Secret::new),
            gathers_reads,
        );
        Self { api, received }
    }

    pub fn received(&self) -> Vec<Received> {
        self.received.lock().unwrap().clone()
    }

    pub fn json(&self, index: usize) -> Value {
        serde_json::from_str(&self.received()[index].body).unwrap()
    }
}

pub fn data(field: &str, value: Value) -> Reply {
    (200, json!({ "data": { field: value } }).to_string())
}

pub fn field_error(field: &str, cause: &str) -> Reply {
    let message = format!("Exception while fetching data (/{field}) : {cause}");
    let errors = json!([{ "message": message, "path": [field] }]);
    (
        200,
        json!({ "data": { field: null }, "errors": errors }).to_string(),
    )
}

pub fn resource(value: Value) -> Reply {
    (
        200,
        json!({ "resource": value, "responseMessages": [] }).to_string(),
    )
}

pub fn rest_error(status: u16, code: &str, message: &str) -> Reply {
    let messages = json!([{ "code": code, "level": "ERROR", "message": message }]);
    (
        status,
        json!({ "resource": null, "responseMessages": messages }).to_string(),
    )
}

pub fn document(value: Value) -> Document {
    serde_json::from_value(value).unwrap()
}
