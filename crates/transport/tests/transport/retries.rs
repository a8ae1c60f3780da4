use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use harness_transport::{ErrorKind, Settings, Transport};
use tokio::net::TcpSocket;
use tokio::sync::Notify;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::capture::logged;
use crate::upstream::{Step, Upstream, never, status};
use crate::{at, connect, get, post, send};

fn stoppable(settings: Settings) -> (Transport, CancellationToken) {
    let stop = CancellationToken::new();
    (Transport::new(settings, stop.clone()).unwrap(), stop)
}

/// A port that is ours, and refuses connections until it listens.
fn closed_port() -> (TcpSocket, Settings) {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let settings = at(format!("http://{}", socket.local_addr().unwrap()));
    (socket, settings)
}

#[tokio::test]
async fn a_rate_limited_write_is_sent_again_whole() {
    let upstream = Upstream::start([status(429), status(429), status(201)]).await;
    assert_eq!(send(upstream.settings(), post()).await.unwrap().status, 201);
    let requests = upstream.requests();
    assert_eq!(requests, vec![requests[0].clone(); 3]);
    assert!(requests[0].ends_with(r#"{"name":"shop"}"#));
}

#[tokio::test]
async fn the_last_reply_is_given_when_the_retries_are_spent() {
    for max_retries in [0, 2] {
        let upstream = Upstream::start([status(429)]).await;
        let mut settings = upstream.settings();
        settings.max_retries = Some(max_retries);
        assert_eq!(send(settings, get()).await.unwrap().status, 429);
        assert_eq!(upstream.requests().len(), max_retries as usize + 1);
    }
}

#[tokio::test]
async fn a_request_outlasts_a_rate_limit_that_our_other_requests_use_up() {
    let upstream = Upstream::start([status(429), status(200), status(429), status(200)]).await;
    let mut settings = upstream.settings();
    settings.max_retries = Some(1);
    let transport = connect(settings);
    let overtaking = async {
        upstream.has_seen(1).await;
        transport.send(get()).await
    };
    let (first, second) = tokio::join!(transport.send(get()), overtaking);
    assert_eq!([first.unwrap().status, second.unwrap().status], [200; 2]);
}

#[tokio::test]
async fn a_write_is_sent_again_until_a_connection_is_made() {
    let (socket, settings) = closed_port();
    let (reply, upstream) = tokio::join!(send(settings, post()), async {
        sleep(Duration::from_millis(150)).await;
        Upstream::on(socket.listen(1).unwrap(), [status(200)])
    });
    assert_eq!(reply.unwrap().status, 200);
    assert_eq!(upstream.requests().len(), 1);
}

#[tokio::test]
async fn a_server_that_is_never_reached_is_unavailable() {
    let (_socket, mut settings) = closed_port();
    settings.max_retries = Some(1);
    let (outcome, log) = logged(send(settings, post())).await;
    assert_eq!(outcome.unwrap_err().kind, ErrorKind::Unavailable);
    assert_eq!(log.len(), 4);
    assert!(
        log[3].contains("No connection to http://127.0.0.1"),
        "{log:?}"
    );
}

#[tokio::test]
async fn a_read_survives_a_fault_a_drop_and_a_timeout() {
    for (request, fault) in [
        (get(), status(503)),
        (get(), never()),
        (post().read_only(), Step::Drop),
    ] {
        let upstream = Upstream::start([fault, status(200)]).await;
        let mut settings = upstream.settings();
        settings.request_timeout = Some(Duration::from_secs(1));
        assert_eq!(send(settings, request).await.unwrap().status, 200);
    }
}

#[tokio::test]
async fn a_write_that_may_have_arrived_is_uncertain_and_never_sent_again() {
    let cut_short = Step::Send("HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\n{".into());
    for fault in [status(502), Step::Drop, cut_short, never()] {
        let upstream = Upstream::start([fault, status(200)]).await;
        let mut settings = upstream.settings();
        settings.request_timeout = Some(Duration::from_secs(1));
        let outcome = send(settings, post()).await;
        let error = outcome.map_or_else(|error| error, |reply| reply.failure(None));
        assert_eq!(error.kind, ErrorKind::Uncertain, "{error}");
        assert_eq!(upstream.requests().len(), 1);
    }
}

#[tokio::test]
async fn a_refusal_is_final() {
    for code in [400, 401, 403, 404, 409] {
        let upstream = Upstream::start([status(code), status(200)]).await;
        assert_eq!(send(upstream.settings(), get()).await.unwrap().status, code);
    }
}

#[tokio::test]
async fn stopping_ends_a_back_off_and_a_read() {
    for (request, step) in [(post(), status(429)), (get(), never())] {
        let upstream = Upstream::start([step]).await;
        let (transport, stop) = stoppable(upstream.settings());
        let (outcome, ()) = tokio::join!(transport.send(request), async {
            upstream.has_seen(1).await;
            stop.cancel();
        });
        assert_eq!(outcome.unwrap_err().kind, ErrorKind::Stopped);
        assert_eq!(upstream.requests().len(), 1);
    }
}

#[tokio::test]
async fn stopping_lets_a_write_in_flight_finish_and_starts_no_other() {
    let release = Arc::new(Notify::new());
    let upstream = Upstream::start([Step::Hold(release.clone()), status(200)]).await;
    let (transport, stop) = stoppable(upstream.settings());
    let (reply, ()) = tokio::join!(transport.send(post()), async {
        upstream.has_seen(1).await;
        stop.cancel();
        release.notify_one();
    });
    assert_eq!(reply.unwrap().status, 200);
    assert_eq!(
        transport.send(post()).await.unwrap_err().kind,
        ErrorKind::Stopped
    );
    assert_eq!(upstream.requests().len(), 1);
}

#[tokio::test]
async fn clones_share_the_budget_and_stopping_ends_the_wait_for_it() {
    let upstream = Upstream::start([status(200)]).await;
    let mut settings = upstream.settings();
    settings.requests_per_minute = NonZeroU32::new(1);
    let (transport, stop) = stoppable(settings);
    let clone = transport.clone();
    transport.send(post()).await.unwrap();
    let (outcome, ()) = tokio::join!(clone.send(post()), async {
        sleep(Duration::from_millis(100)).await;
        stop.cancel();
    });
    assert_eq!(outcome.unwrap_err().kind, ErrorKind::Stopped);
    assert_eq!(upstream.requests().len(), 1);
}

#[tokio::test]
async fn the_budget_allows_no_burst() {
    let upstream = Upstream::start([status(200)]).await;
    let mut settings = upstream.settings();
    settings.requests_per_minute = NonZeroU32::new(600);
    let started = Instant::now();
    let transport = connect(settings);
    let read = || transport.send(get());
    tokio::try_join!(read(), read(), read(), read()).unwrap();
    assert!(started.elapsed() >= Duration::from_millis(300));
}

#[tokio::test]
async fn a_read_has_all_its_retries_while_harness_is_down() {
    let outages = [(502, 6), (503, 6), (504, 6), (500, 5)].map(|(code, requests)| async move {
        let upstream = Upstream::start([status(code)]).await;
        let mut settings = upstream.settings();
        settings.max_retries = Some(5);
        let error = send(settings, get()).await.unwrap().failure(None);
        assert_eq!(upstream.requests().len(), requests, "{code}");
        let hint = error.hint.unwrap_or_default();
        assert_eq!(hint.contains("`max_retries`"), code != 500, "{hint}");
        assert_eq!(hint.contains("`endpoint`"), code == 500, "{hint}");
    });
    let [first, second, third, fourth] = outages;
    tokio::join!(first, second, third, fourth);
}
