use harness_transport::{ErrorKind, Settings, TlsVersion};
use redact::Secret;
use test_network::{Authority, Identity, Server, TlsFront};

use crate::upstream::{Upstream, status};
use crate::{at, connect, get, post, refusal, send};

async fn serve(front: TlsFront) -> (Server, Upstream) {
    let upstream = Upstream::start([status(200)]).await;
    (front.start(upstream.address).unwrap(), upstream)
}

fn front(authority: &Authority) -> TlsFront {
    TlsFront::new(authority.server().unwrap())
}

fn trusting(authority: &Authority, server: &Server) -> Settings {
    Settings {
        cacert_file: Some(authority.cert()),
        ..at(server.url())
    }
}

fn presenting(identity: Identity, settings: Settings) -> Settings {
    Settings {
        cert: Some(identity.cert),
        key: Some(Secret::new(identity.key)),
        ..settings
    }
}

/// As a Windows editor and an indented heredoc leave it.
fn untidy(pem: &str) -> String {
    format!("\u{feff}{}\r\n", pem.replace('\n', " \r\n\r\n    "))
}

#[tokio::test]
async fn a_private_authority_is_refused_once_with_a_hint_at_cacert_file() {
    let (server, upstream) = serve(front(&Authority::new().unwrap())).await;
    let error = send(at(server.url()), get()).await.unwrap_err();
    assert_eq!(error.kind, ErrorKind::Setting("cacert_file"), "{error}");
    assert!(error.hint.unwrap().contains("`cacert_file`"));
    assert_eq!(server.connections(), 1);
    assert!(upstream.requests().is_empty());
}

#[tokio::test]
async fn certificates_and_keys_work_as_text_or_as_paths_however_they_were_saved() {
    let authority = Authority::new().unwrap();
    let (server, upstream) = serve(front(&authority).demanding_client_of(&authority)).await;
    let client = authority.client().unwrap();
    let bundle = Authority::new().unwrap().cert() + "# ours\n" + &authority.cert();
    let folder = tempfile::tempdir().unwrap();

    for (tidy, as_path) in [(true, true), (true, false), (false, true), (false, false)] {
        let give = |name: &str, pem: &str| {
            let text = if tidy { pem.to_owned() } else { untidy(pem) };
            let path = folder.path().join(name);
            std::fs::write(&path, &text).unwrap();
            Some(if as_path {
                path.display().to_string()
            } else {
                text
            })
        };
        let settings = Settings {
            cacert_file: give("ca", &bundle),
            cert: give("cert", &client.cert),
            key: give("key", &client.key).map(Secret::new),
            ..at(server.url())
        };
        assert_eq!(send(settings, get()).await.unwrap().status, 200);
    }
    assert_eq!(upstream.requests().len(), 4);
}

#[tokio::test]
async fn a_certificate_for_another_host_is_refused_unless_insecure() {
    let authority = Authority::new().unwrap();
    let other = authority.server_named(&["other.test"]).unwrap();
    let (server, _upstream) = serve(TlsFront::new(other)).await;

    let error = send(trusting(&authority, &server), get())
        .await
        .unwrap_err();
    assert!(error.message.contains("not valid for name"), "{error}");

    let insecure = Settings {
        insecure: true,
        ..at(server.url())
    };
    assert_eq!(send(insecure, get()).await.unwrap().status, 200);
}

#[tokio::test]
async fn a_missing_or_untrusted_client_certificate_points_at_cert_and_is_not_retried() {
    let authority = Authority::new().unwrap();
    for front in [front(&authority), front(&authority).only_tls_1_2()] {
        let (server, upstream) = serve(front.demanding_client_of(&authority)).await;
        let none = trusting(&authority, &server);
        let stranger = presenting(Authority::new().unwrap().client().unwrap(), none.clone());
        for settings in [none, stranger] {
            let transport = connect(settings);
            for request in [get(), post()] {
                let error = transport.send(request).await.unwrap_err();
                assert_eq!(error.kind, ErrorKind::Setting("cert"), "{error}");
            }
        }
        assert_eq!(server.connections(), 4);
        assert!(upstream.requests().is_empty());
    }
}

#[tokio::test]
async fn min_tls_refuses_an_older_server() {
    let authority = Authority::new().unwrap();
    let (server, _upstream) = serve(front(&authority).only_tls_1_2()).await;
    let at_least = |version| Settings {
        min_tls: Some(version),
        ..trusting(&authority, &server)
    };
    assert_eq!(
        send(at_least(TlsVersion::V1_2), get())
            .await
            .unwrap()
            .status,
        200
    );
    let error = send(at_least(TlsVersion::V1_3), get()).await.unwrap_err();
    assert_eq!(error.kind, ErrorKind::Setting("min_tls"), "{error}");
}

#[test]
fn a_faulty_client_identity_names_the_setting_at_fault() {
    let authority = Authority::new().unwrap();
    let (ours, other) = (authority.client().unwrap(), authority.client().unwrap());
    let encrypted = ours.key.replace("PRIVATE", "ENCRYPTED PRIVATE");
    let bare = ours.key.lines().nth(1).unwrap().to_owned();
    for (cert, key, setting, words) in [
        (Some(&ours.cert), None, "key", "must be set"),
        (None, Some(&ours.key), "cert", "must be set"),
        (Some(&ours.cert), Some(&other.key), "key", "not the key of"),
        (Some(&ours.key), Some(&ours.cert), "cert", "no certificate"),
        (Some(&ours.cert), Some(&encrypted), "key", "unencrypted"),
        (Some(&ours.cert), Some(&bare), "key", "neither PEM text nor"),
    ] {
        let message = refusal(setting, |settings| {
            settings.cert = cert.cloned();
            settings.key = key.map(Secret::new);
        });
        assert!(
            message.contains(words) && !message.contains(&bare),
            "{message}"
        );
    }
}

#[test]
fn a_faulty_cacert_file_says_what_is_wrong_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, content: &[u8]| {
        let path = folder.path().join(name);
        std::fs::write(&path, content).unwrap();
        path.display().to_string()
    };
    let hollow = "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----";
    for (source, words) in [
        (file("empty", b"") + ".missing", "readable file"),
        (file("empty", b""), "no certificate"),
        (file("der", b"\x30\x82\xff"), "not PEM text"),
        (file("huge", &vec![b'a'; (4 << 20) + 1]), "limit of 4 MiB"),
        (hollow.to_owned(), "damaged"),
    ] {
        let message = refusal("cacert_file", |settings| {
            settings.cacert_file = Some(source)
        });
        assert!(message.contains(words), "{message}");
    }
}
