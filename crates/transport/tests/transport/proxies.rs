use harness_transport::{ErrorKind, Settings};
use redact::Secret;
use test_network::{Authority, Login, Server, TlsFront, http_proxy, socks_proxy};

use crate::capture::logged;
use crate::upstream::{Upstream, status};
use crate::{at, get, refusal, send};

const USERNAME: &str = "corp\\ann@example";
const PASSWORD: &str = "p@ss:w/rd %41+#é";

fn proxies(login: &Login) -> [Server; 2] {
    [http_proxy, socks_proxy].map(|start| start(Some(login.clone())).unwrap())
}

fn through(proxy: &Server, settings: Settings) -> Settings {
    Settings {
        // In upper case, or it would be scrubbed from the log of a later test that gets this port.
        proxy: Some(Secret::new(proxy.url().to_uppercase())),
        proxy_username: Some(USERNAME.into()),
        proxy_password: Some(Secret::new(PASSWORD)),
        ..settings
    }
}

#[tokio::test]
async fn https_is_tunnelled_by_name_and_the_password_is_in_no_log() {
    let authority = Authority::new().unwrap();
    let upstream = Upstream::start([status(200)]).await;
    let front = TlsFront::new(authority.server().unwrap());
    let front = front.start(upstream.address).unwrap();
    let target = format!("localhost:{}", front.address().port());

    for proxy in proxies(&Login::new(USERNAME, PASSWORD)) {
        let mut settings = through(&proxy, at(format!("https://{target}")));
        settings.cacert_file = Some(authority.cert());
        let described = format!("{settings:?}");
        let (reply, log) = logged(send(settings, get())).await;

        assert_eq!(reply.unwrap().status, 200);
        assert_eq!(proxy.passages()[0].target, target);
        assert!(!proxy.sent().contains("/ng/api"));
        assert_eq!(log.len(), 2);
        assert!(!(log.concat() + &described).contains("ss:w"));
    }
    assert_eq!(upstream.requests().len(), 2);
    assert!(!front.sent().contains("proxy-authorization"));
}

#[tokio::test]
async fn plain_http_goes_through_with_a_login_in_the_proxy_address() {
    let upstream = Upstream::start([status(200)]).await;
    for proxy in proxies(&Login::new("ann", "in@address")) {
        let mut settings = upstream.settings();
        settings.proxy = Some(Secret::new(
            proxy.url().replace("//", "//ann:in%40address@"),
        ));
        assert_eq!(send(settings, get()).await.unwrap().status, 200);
        assert!(proxy.sent().contains("/ng/api/projects"));
    }
}

#[tokio::test]
async fn an_https_proxy_is_trusted_through_cacert_file() {
    let authority = Authority::new().unwrap();
    let upstream = Upstream::start([status(200)]).await;
    let proxy = http_proxy(Some(Login::new(USERNAME, PASSWORD))).unwrap();
    let tls = |upstream| {
        TlsFront::new(authority.server().unwrap())
            .start(upstream)
            .unwrap()
    };
    let (secure_proxy, secure_upstream) = (tls(proxy.address()), tls(upstream.address));

    for endpoint in [upstream.url(), secure_upstream.url()] {
        let mut settings = through(&secure_proxy, at(endpoint));
        settings.cacert_file = Some(authority.cert());
        assert_eq!(send(settings, get()).await.unwrap().status, 200);
    }
    assert_eq!(proxy.passages().len(), 2);
}

#[tokio::test]
async fn a_wrong_or_missing_proxy_login_is_named_and_not_retried() {
    let upstream = Upstream::start([status(200)]).await;
    for proxy in proxies(&Login::new(USERNAME, "another")) {
        let wrong = through(&proxy, at(format!("https://{}", upstream.address)));
        let mut missing = wrong.clone();
        (missing.proxy_username, missing.proxy_password) = (None, None);
        for settings in [wrong, missing] {
            let error = send(settings, get()).await.unwrap_err();
            assert_eq!(error.kind, ErrorKind::Setting("proxy_password"), "{error}");
        }
        assert_eq!(proxy.connections(), 2);
    }
}

#[test]
fn faulty_proxy_settings_are_named_and_never_quoted() {
    for proxy in [
        "ftp://ann:hunter2@127.0.0.1",
        "http://ann:12/hunter2@127.0.0.1",
        "http://:3128",
    ] {
        let message = refusal("proxy", |settings| {
            settings.proxy = Some(Secret::new(proxy))
        });
        assert!(!message.contains("hunter2"));
    }
    refusal("proxy", |settings| {
        settings.proxy_username = Some("ann".into())
    });
    refusal("proxy_username", |settings| {
        settings.proxy = Some(Secret::new("127.0.0.1:3128"));
        settings.proxy_password = Some(Secret::new(PASSWORD));
    });
}
