use std::time::Duration;

use harness_transport::{ErrorKind, Method, Part, Request};
use redact::Secret;

use crate::upstream::{Upstream, reply, status};
use crate::{at, connect, get, post, refusal, send};

#[tokio::test]
async fn paths_go_after_the_endpoint_with_or_without_a_final_slash() {
    for (ending, prefix) in [
        ("", ""),
        ("/", ""),
        ("/gateway", "/gateway"),
        ("/gateway/\n", "/gateway"),
    ] {
        let upstream = Upstream::start([status(200)]).await;
        let request = Request::new(Method::POST, "/api/graphql?accountId=a%20b").query("x", "1");
        send(at(upstream.url() + ending), request).await.unwrap();
        assert_eq!(
            upstream.targets(),
            [format!("POST {prefix}/api/graphql?accountId=a%20b&x=1")]
        );
    }
}

#[tokio::test]
async fn an_override_stands_in_for_the_endpoint_for_its_service_alone() {
    let main = Upstream::start([status(200)]).await;
    let other = Upstream::start([status(200)]).await;
    let mut settings = main.settings();
    (settings.endpoint_overrides).insert("pm".into(), other.url() + "/base/");
    let transport = connect(settings);
    for path in ["/pm/api/v1", "/pmx/api", "/ng/pm"] {
        transport
            .send(Request::new(Method::GET, path))
            .await
            .unwrap();
    }
    assert_eq!(other.targets(), ["GET /base/pm/api/v1"]);
    assert_eq!(main.targets(), ["GET /pmx/api", "GET /ng/pm"]);
}

#[test]
fn faulty_addresses_and_timeouts_name_their_setting() {
    for address in [
        "harness.test",
        "ftp://h.test",
        "https://a:b@h.test",
        "https://h.test/ng/#/x",
    ] {
        refusal("endpoint", |settings| {
            settings.endpoint = Some(address.into())
        });
        refusal("endpoint_overrides", |settings| {
            settings
                .endpoint_overrides
                .insert("ng".into(), address.into());
        });
    }
    let message = refusal("endpoint_overrides", |settings| {
        (settings.endpoint_overrides).insert("pipelines".into(), "http://127.0.0.1".into());
    });
    assert!(message.contains("\"pipelines\""));
    refusal("request_timeout", |settings| {
        settings.request_timeout = Some(Duration::ZERO)
    });
}

#[tokio::test]
async fn a_users_text_stays_text_in_the_path_and_the_query() {
    let upstream = Upstream::start([status(200)]).await;
    let request = Request::to(Method::GET, &["ng", "../a b+?#;%2e\\é"]).query("q&", "1&x=2 +#");
    send(upstream.settings(), request).await.unwrap();
    assert_eq!(
        upstream.targets(),
        ["GET /ng/..%2Fa%20b%2B%3F%23%3B%252e%5C%C3%A9?q%26=1%26x%3D2%20%2B%23"]
    );
}

#[tokio::test]
async fn a_request_that_would_mean_something_else_is_not_sent() {
    let upstream = Upstream::start([status(200)]).await;
    let transport = connect(upstream.settings());
    for request in [
        Request::to(Method::DELETE, &["ng", ""]),
        Request::to(Method::DELETE, &["ng", "."]),
        Request::to(Method::DELETE, &["ng", "..", "x"]),
        Request::new(Method::DELETE, "/ng/%2E%2e/x"),
        get().header("harness-account", "a\r\nx-other: b"),
        get().credential("x-api-key", &Secret::new(" \n")),
    ] {
        let error = transport.send(request).await.unwrap_err();
        assert!(error.message.contains("was not sent"), "{error}");
    }
    assert!(upstream.requests().is_empty());
}

#[tokio::test]
async fn a_key_read_from_a_file_is_sent_without_its_mark_and_line_end() {
    let upstream = Upstream::start([status(200)]).await;
    let request = get().credential("x-api-key", &Secret::new("\u{feff}pat.a.b.c\r\n"));
    send(upstream.settings(), request).await.unwrap();
    assert!(upstream.requests()[0].contains("\r\nx-api-key: pat.a.b.c\r\n"));
    assert!(upstream.requests()[0].contains("\r\nuser-agent: tests/1\r\n"));
}

#[tokio::test]
async fn a_form_keeps_names_and_content_apart_and_can_be_sent_again() {
    let upstream = Upstream::start([status(429), status(200)]).await;
    let part = Part {
        name: "file".into(),
        file_name: Some("a\"\r\nb.txt".into()),
        content_type: Some("text/plain".into()),
        content: b"one\r\n--two".into(),
        secret: false,
    };
    send(upstream.settings(), post().multipart(vec![part]))
        .await
        .unwrap();

    let request = &upstream.requests()[1];
    let (head, body) = request.split_once("\r\n\r\n").unwrap();
    let boundary = head
        .split("boundary=")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap();
    assert_eq!(
        body.replace(boundary, "B"),
        "--B\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a%22%0D%0Ab.txt\"\r\n\
         Content-Type: text/plain\r\n\r\none\r\n--two\r\n--B--\r\n"
    );
}

#[tokio::test]
async fn a_redirect_to_another_origin_is_reported_and_not_followed() {
    let other = Upstream::start([status(200)]).await;
    for code in [301, 302, 303, 307, 308] {
        let location = format!("location: {}/there\r\n", other.url());
        let upstream = Upstream::start([reply(code, &location, "")]).await;
        let request = get().credential("x-api-key", &Secret::new("pat.stays.at.home"));
        let error = send(upstream.settings(), request)
            .await
            .unwrap()
            .failure(None);
        assert_eq!(error.kind, ErrorKind::Refused);
        assert!(
            error
                .message
                .contains(&format!("redirect to {}/there", other.url()))
        );
    }
    assert!(other.requests().is_empty());
}

#[tokio::test]
async fn a_redirect_within_the_origin_is_followed_only_with_the_same_method() {
    for (request, code, followed) in [
        (get(), 302, Some("GET /moved")),
        (post(), 307, Some("POST /moved")),
        (post(), 302, None),
    ] {
        let upstream =
            Upstream::start([reply(code, "location: /moved\r\n", ""), status(200)]).await;
        send(upstream.settings(), request).await.unwrap();
        assert_eq!(upstream.targets().get(1).map(String::as_str), followed);
    }
}

#[tokio::test]
async fn a_loop_of_redirects_ends() {
    let upstream = Upstream::start([reply(302, "location: /again\r\n", "")]).await;
    assert_eq!(send(upstream.settings(), get()).await.unwrap().status, 302);
    assert_eq!(upstream.requests().len(), 6);
}

#[tokio::test]
async fn work_that_only_reads_sends_no_write_and_asks_nothing_twice() {
    let upstream = Upstream::start([status(200), status(204), status(200)]).await;
    let transport = connect(at(upstream.url()));
    let work = async {
        let refused = transport.send(post()).await.err().unwrap();
        assert_eq!(refused.kind, ErrorKind::Refused);
        for _ in 0..2 {
            assert_eq!(transport.send(get()).await.unwrap().status, 200);
            let listed = transport.send(post().read_only()).await.unwrap();
            assert_eq!(listed.status, 204);
        }
    };
    harness_transport::only_reading(work).await;
    assert_eq!(upstream.targets().len(), 2);
    transport.send(get()).await.unwrap();
    assert_eq!(upstream.targets().len(), 3);
}
