use harness_platform_api::ErrorKind;
use harness_transport::MAX_PAGES;
use serde_json::{Value, json};

use crate::server::{Server, success};

fn items(range: std::ops::Range<usize>) -> Value {
    range
        .map(|number| json!({"number": number, "orgIdentifier": "o", "projectIdentifier": "p"}))
        .collect()
}

#[tokio::test]
async fn a_list_is_read_past_pages_that_hidden_objects_leave_short() {
    let server = Server::start().await;
    let page = |content| success(json!({"content": content, "totalPages": 3}));
    server.replying(200, page(items(0..2)));
    server.replying(200, page(items(0..0)));
    let client = server.replying(200, page(items(2..3)));
    let all = client.list_files().await.unwrap();
    assert_eq!(json!(all), items(0..3));
    assert_eq!(
        server.take_lines()[2],
        "GET /ng/api/file-store?accountIdentifier=acc&orgIdentifier=o&projectIdentifier=p&pageIndex=2&pageSize=100"
    );
}

#[tokio::test]
async fn a_bare_list_ends_where_its_headers_say_or_at_a_short_page() {
    let server = Server::start().await;
    for (header, count, total) in [
        ("x-total-elements", "200", 200),
        ("x-total-pages", "2", 200),
        ("x-other", "0", 150),
    ] {
        let head = || http::Response::builder().header(header, count);
        server.replying_with(head(), items(0..100));
        let client = server.replying_with(head(), items(100..total));
        assert_eq!(
            json!(client.list_policies().await.unwrap()),
            items(0..total)
        );
        assert_eq!(server.take_lines().len(), 2);
    }
}

#[tokio::test]
async fn one_page_can_be_asked_for() {
    let server = Server::start().await;
    let client = server.replying(200, items(6..9)).page(2, 3);
    assert_eq!(
        client.list_input_sets().pipeline("b").await.unwrap().len(),
        3
    );
    assert_eq!(
        server.take_lines(),
        ["GET /v1/orgs/o/projects/p/input-sets?pipeline=b&page=2&limit=3"]
    );
}

#[tokio::test]
async fn a_server_that_repeats_a_page_is_an_error() {
    let server = Server::start().await;
    server.replying(200, items(0..100));
    let result = server.replying(200, items(0..100)).list_policies().await;
    assert_eq!(result.unwrap_err().kind, ErrorKind::BadReply);
    assert_eq!(server.take_lines().len(), 2);
}

#[tokio::test]
async fn an_object_that_moves_to_the_next_page_is_listed_once() {
    let server = Server::start().await;
    server.replying(200, items(0..100));
    let all = server.replying(200, items(99..100)).list_policies().await;
    assert_eq!(json!(all.unwrap()), items(0..100));
}

#[tokio::test]
async fn a_list_that_gives_no_count_is_read_up_to_the_limit() {
    for (last_page, outcome) in [
        (99, Ok(MAX_PAGES * 100 - 1)),
        (100, Err(ErrorKind::BadReply)),
    ] {
        let server = Server::start().await;
        let last = (MAX_PAGES - 1) * 100;
        for first in (0..last).step_by(100) {
            server.replying(200, items(first..first + 100));
        }
        let client = server.replying(200, items(last..last + last_page));
        let all = client.list_policies().await;
        assert_eq!(
            all.map(|all| all.len()).map_err(|error| error.kind),
            outcome
        );
        assert_eq!(server.take_lines().len(), MAX_PAGES);
    }
}

#[tokio::test]
async fn a_broken_page_is_not_taken_for_an_empty_list() {
    let server = Server::start().await;
    for data in [
        json!(null),
        json!({}),
        json!({"content": null, "totalPages": 1}),
        json!({"content": [1]}),
    ] {
        let result = server.replying(200, success(data)).list_files().await;
        assert_eq!(result.unwrap_err().kind, ErrorKind::BadReply);
    }
    let client = server.replying(200, success(json!({"totalPages": 0})));
    assert!(client.list_files().await.unwrap().is_empty());
}

#[tokio::test]
async fn a_server_that_knows_no_pages_gives_its_list_once() {
    let server = Server::start().await;
    server.replying(200, items(0..120));
    let all = server.replying(200, items(0..120)).list_policies().await;
    let numbers = all.unwrap().into_iter().map(|item| item["number"].clone());
    assert!(numbers.eq((0..120).map(Value::from)));
}
