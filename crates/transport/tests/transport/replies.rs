use harness_transport::{ErrorKind, MAX_REPLY_BYTES, Reply};
use serde::Deserialize;

use crate::upstream::{Step, Upstream};
use crate::{get, send};

fn reply(status: u16, body: &'static str) -> Reply {
    Reply {
        status: status.try_into().unwrap(),
        headers: http::HeaderMap::new(),
        body: body.into(),
        url: "https://harness.test/api/graphql?token=abc"
            .parse()
            .unwrap(),
    }
}

#[derive(Debug, Deserialize)]
struct Page {
    total: u32,
}

#[test]
fn an_html_page_gives_the_status_and_the_address_and_points_at_endpoint() {
    let page = reply(404, "\n<html><h1>404 Not Found</h1>nginx</html>");
    for error in [page.json::<Page>().unwrap_err(), page.failure(None)] {
        let text = error.to_string();
        assert!(
            text.starts_with("https://harness.test/api/graphql answered"),
            "{text}"
        );
        assert!(
            text.contains("an HTML page") && text.contains("HTTP 404"),
            "{text}"
        );
        assert!(!text.contains('<'));
        assert!(error.hint.unwrap().contains("`endpoint`"));
    }
}

#[test]
fn a_body_of_the_wrong_shape_is_described_but_not_quoted() {
    assert_eq!(
        reply(200, r#"{"total":3}"#).json::<Page>().unwrap().total,
        3
    );
    for (body, words) in [
        (r#"{"total":"hunter2"}"#, "wrong kind at line 1"),
        (r#"{"other":"hunter2"}"#, "missing field `total`"),
        ("hunter2", "not JSON"),
        ("", "an empty body"),
    ] {
        let error = reply(200, body).json::<Page>().unwrap_err();
        assert_eq!(error.kind, ErrorKind::BadReply);
        assert!(
            error.message.contains(words) && !error.message.contains("hunter2"),
            "{error}"
        );
    }
}

#[test]
fn the_status_alone_never_means_not_found() {
    for (status, kind) in [
        (400, ErrorKind::Refused),
        (401, ErrorKind::Unauthenticated),
        (403, ErrorKind::Forbidden),
        (404, ErrorKind::Refused),
        (429, ErrorKind::Unavailable),
        (501, ErrorKind::Refused),
        (503, ErrorKind::Uncertain),
    ] {
        let error = reply(status, "{}").failure(Some("No.".into()));
        assert_eq!(error.kind, kind);
        assert_eq!(error.to_string(), format!("No. (HTTP {status})"));
    }
}

#[tokio::test]
async fn a_reply_over_the_limit_is_refused_whether_or_not_it_states_its_size() {
    let stated = format!(
        "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n",
        MAX_REPLY_BYTES + 1
    );
    for step in [Step::Send(stated), Step::Endless] {
        let upstream = Upstream::start([step]).await;
        let error = send(upstream.settings(), get()).await.unwrap_err();
        assert_eq!(error.kind, ErrorKind::BadReply);
        assert!(error.message.contains("size limit of 64 MiB"), "{error}");
        assert_eq!(upstream.requests().len(), 1);
    }
}

#[tokio::test]
async fn a_write_with_no_body_states_its_length() {
    use harness_transport::{Method, Request};
    for method in [Method::POST, Method::PUT, Method::PATCH, Method::GET] {
        let upstream = Upstream::start([crate::upstream::status(200)]).await;
        let request = Request::new(method.clone(), "things");
        send(upstream.settings(), request).await.unwrap();
        let has_length = upstream.requests()[0].contains("content-length: 0\r\n");
        assert_eq!(has_length, method != Method::GET, "{method}");
    }
}
