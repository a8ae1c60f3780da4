//! What the process's variables decide. Each case runs in a child, with variables of its own.
//!
//! The system's roots can be swapped through `SSL_CERT_FILE` only on Linux.

use std::env;

use redact::Secret;
use test_network::{Authority, Login, TlsFront, http_proxy};
use tokio::process::Command;

use crate::upstream::{Upstream, status};
use crate::{at, get, send};

#[tokio::test]
#[ignore = "the other tests of this module run it, in a child process"]
async fn child() {
    let Ok(endpoint) = env::var("CHILD_ENDPOINT") else {
        return;
    };
    let mut settings = at(endpoint);
    settings.proxy = env::var("CHILD_PROXY").ok().map(Secret::new);
    send(settings, get()).await.unwrap();
}

async fn reaches(endpoint: &str, variables: &[(&str, &str)]) -> bool {
    let mut child = Command::new(env::current_exe().unwrap());
    child.args(["--exact", "environment::child", "--ignored"]);
    for name in [
        "ALL_PROXY",
        "HTTP_PROXY",
        "HTTPS_PROXY",
        "NO_PROXY",
        "SSL_CERT_DIR",
    ] {
        child.env_remove(name).env_remove(name.to_lowercase());
    }
    child
        .env("CHILD_ENDPOINT", endpoint)
        .envs(variables.iter().copied());
    child.output().await.unwrap().status.success()
}

#[tokio::test]
async fn proxy_variables_apply_unless_proxy_is_set() {
    let authority = Authority::new().unwrap();
    let roots = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&roots, authority.cert()).unwrap();
    let upstream = Upstream::start([status(200)]).await;
    let front = TlsFront::new(authority.server().unwrap());
    let front = front.start(upstream.address).unwrap();
    let ambient = http_proxy(Some(Login::new("ann", "pw"))).unwrap();
    let chosen = http_proxy(None).unwrap();

    let (ambient_url, chosen_url) = (ambient.url().replace("//", "//ann:pw@"), chosen.url());
    let exempt = ("NO_PROXY", "127.0.0.1");
    let choice = ("CHILD_PROXY", chosen_url.as_str());
    for (more, passages) in [
        (vec![], (1, 0)),
        (vec![exempt], (1, 0)),
        (vec![choice], (1, 1)),
        (vec![choice, exempt], (1, 2)),
    ] {
        let mut variables = vec![
            ("SSL_CERT_FILE", roots.path().to_str().unwrap()),
            ("HTTPS_PROXY", &ambient_url),
        ];
        variables.extend(more);
        assert!(reaches(&front.url(), &variables).await, "{variables:?}");
        assert_eq!(
            (ambient.passages().len(), chosen.passages().len()),
            passages
        );
    }
}

#[tokio::test]
async fn plain_http_needs_no_system_roots() {
    let upstream = Upstream::start([status(200)]).await;
    let no_roots = tempfile::NamedTempFile::new().unwrap();
    let variables = [("SSL_CERT_FILE", no_roots.path().to_str().unwrap())];
    assert!(reaches(&upstream.url(), &variables).await);
    assert_eq!(upstream.requests().len(), 1);
}
