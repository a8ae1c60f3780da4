use harness_transport::{Method, Part, Request};
use redact::Secret;
use serde_json::json;

use crate::capture::logged;
use crate::upstream::{Step, Upstream, reply, status};
use crate::{get, post, send};

async fn log_of(request: Request, step: Step) -> Vec<String> {
    let upstream = Upstream::start([step]).await;
    let (reply, log) = logged(send(upstream.settings(), request)).await;
    reply.unwrap();
    let without_port = |entry: &String| entry.replace(&upstream.url(), "ENDPOINT");
    log.iter().map(without_port).collect()
}

#[tokio::test]
async fn a_request_and_its_response_are_one_entry_each_with_the_same_id() {
    let request = post().credential("x-login", &Secret::new("pat.logged.once"));
    let log = log_of(request, reply(201, "", r#"{"id":"p1"}"#)).await;
    let [request, response] = &log[..] else {
        panic!("{log:?}");
    };
    let id = request.split([' ', ':']).nth(2).unwrap();
    let millis: u64 = response.split(' ').nth(6).unwrap().parse().unwrap();
    assert_eq!(
        *request,
        format!(
            "HTTP request {id}: POST ENDPOINT/ng/api/projects\n\
             content-type: application/json\nx-login: [redacted]\n\n{{\"name\":\"shop\"}}"
        )
    );
    assert_eq!(
        *response,
        format!(
            "HTTP response {id}: 201 Created after {millis} ms for POST ENDPOINT/ng/api/projects\n\
             connection: close\ncontent-length: 11\n\n{{\"id\":\"p1\"}}"
        )
    );
}

#[tokio::test]
async fn credentials_are_hidden_in_addresses_headers_and_bodies() {
    redact::register("canary \"known\"");
    let request = post()
        .query("apiKey", "canary1")
        .query("search", "canary \"known\"")
        .header("authorization", "Bearer canary2")
        .json(&json!({"variables": {"password": "canary3", "passwordRef": "account.shown"}}));
    let headers = "set-cookie: session=canary4\r\nlocation: /next?token=canary5\r\n";
    let body = r#"{"message":"Bad canary \"known\"","decryptedKey":"canary6"}"#;
    let log = log_of(request, reply(400, headers, body)).await.concat();
    assert!(!log.contains("canary"), "{log}");
    assert!(
        log.contains("account.shown") && log.contains("Bad [redacted]"),
        "{log}"
    );
}

#[tokio::test]
async fn a_form_is_logged_part_by_part() {
    let part = |name: &str, content: &[u8], secret| Part {
        name: name.into(),
        content: content.into(),
        secret,
        ..Part::default()
    };
    let request = post().multipart(vec![
        part("yaml", b"name: shown\npassword: canary1\n", false),
        part("file", b"canary2", true),
        part("token", b"canary3", false),
        part("icon", b"\xff\xfe", false),
    ]);
    let log = log_of(request, status(200)).await.concat();
    assert!(!log.contains("canary"), "{log}");
    assert!(log.contains("name=\"yaml\"\nname: shown\n"), "{log}");
    assert!(
        log.contains("name=\"icon\"\n[2 bytes that are not text]"),
        "{log}"
    );
}

#[tokio::test]
async fn a_new_credential_in_a_reply_is_never_logged() {
    let log = log_of(
        post().secret_reply(),
        reply(200, "", r#"{"data":"canary"}"#),
    )
    .await;
    assert!(log[1].ends_with("\n\n[redacted]"), "{log:?}");

    let list = Request::new(Method::GET, "/ng/api/delegate-token-ng");
    let log = log_of(list, reply(200, "", r#"[{"value":"canary"}]"#)).await;
    assert!(log[1].ends_with(r#"[{"value":"[redacted]"}]"#), "{log:?}");
}

#[tokio::test]
async fn a_long_body_is_cut_between_characters() {
    let log = log_of(get(), reply(200, "", &"€".repeat(100_000))).await;
    assert!(log[1].ends_with("€… [cut; 300000 bytes in all]"));
    assert!(log[1].len() < 270_000);
}
