use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::extract::Request;
use axum::response::Response;
use harness_platform_api::{Client, Document, Platform, Scope};
use harness_transport::{Settings, Transport};
use redact::Secret;
use serde_json::{Value, json};

pub const KEY: &str = "pat.acc.token.secret";

pub struct Server {
    pub api: Platform,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    replies: VecDeque<http::Response<String>>,
    seen: Vec<http::Request<String>>,
}

impl Server {
    pub async fn start() -> Self {
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        let answer = async move |request: Request| -> Response<String> {
            let (head, body) = request.into_parts();
            let body = axum::body::to_bytes(body, usize::MAX).await.unwrap();
            let mut state = shared.lock().unwrap();
            state.seen.push(http::Request::from_parts(
                head,
                String::from_utf8_lossy(&body).into(),
            ));
            let mut done = Response::default();
            *done.status_mut() = http::StatusCode::NO_CONTENT;
            state.replies.pop_front().unwrap_or(done)
        };
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let settings = Settings {
            endpoint: Some(format!("http://{}", listener.local_addr().unwrap())),
            max_retries: Some(0),
            ..Settings::default()
        };
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(answer)).into_future());
        let transport = Transport::new(settings, Default::default()).unwrap();
        let api = Platform::new(transport, "acc".into(), Secret::new(KEY));
        Self { api, state }
    }

    /// Queues a reply, and gives the client of a project.
    pub fn replying(&self, status: u16, body: impl ToString) -> Client {
        self.replying_with(http::Response::builder().status(status), body)
    }

    pub fn replying_with(&self, head: http::response::Builder, body: impl ToString) -> Client {
        let reply = head.body(body.to_string()).unwrap();
        self.state.lock().unwrap().replies.push_back(reply);
        self.api.at(&scope("o", "p"))
    }

    pub fn take_requests(&self) -> Vec<http::Request<String>> {
        std::mem::take(&mut self.state.lock().unwrap().seen)
    }

    pub fn take_lines(&self) -> Vec<String> {
        let line = |seen: &http::Request<_>| format!("{} {}", seen.method(), seen.uri());
        self.take_requests().iter().map(line).collect()
    }
}

pub fn scope(org: &str, project: &str) -> Scope {
    Scope {
        org: Some(org.into()),
        project: Some(project.into()),
    }
}

pub fn success(data: Value) -> Value {
    json!({"status": "SUCCESS", "data": data, "correlationId": "c1"})
}

pub fn document(value: Value) -> Document {
    serde_json::from_value(value).unwrap()
}
