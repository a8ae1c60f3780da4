//! What it means when an attempt ends with no reply.

use std::error::Error as StdError;
use std::{io, iter};

use rustls::AlertDescription as Alert;
use url::Url;

use crate::address::brief;
use crate::reply::{ENDPOINT_HINT, PROXY_LOGIN_HINT};
use crate::{Error, ErrorKind};

/// How the HTTP and SOCKS5 clients say that a proxy refused the login. Their types are private.
const PROXY_LOGIN_REFUSALS: [&str; 3] = [
    "proxy authorization required",
    "credentials not accepted",
    "server does not support user/pass authentication",
];

/// Says whether the request may have arrived, and which setting to look at.
pub(crate) fn explain(failure: reqwest::Error, url: &Url) -> Error {
    let failure = failure.without_url();
    let address = brief(url);
    let cause = causes(&failure).last().map(ToString::to_string);
    let cause = cause.unwrap_or_default();

    let tls = causes(&failure).find_map(|cause| cause.downcast_ref::<rustls::Error>());
    if let Some((setting, hint)) = tls.and_then(|tls| tls_setting(tls, failure.is_connect())) {
        let message = format!("No secure connection to {address} could be made: {cause}");
        return Error::new(ErrorKind::Setting(setting), message).with_hint(hint);
    }
    if failure.is_connect() {
        if (PROXY_LOGIN_REFUSALS.iter()).any(|refusal| cause.contains(refusal)) {
            let message = format!("The proxy refused the login on the way to {address}");
            return Error::new(ErrorKind::Setting("proxy_password"), message)
                .with_hint(PROXY_LOGIN_HINT);
        }
        let message = format!("No connection to {address} could be made: {cause}");
        return Error::new(ErrorKind::Unavailable, message)
            .with_hint("Check `endpoint`, and `proxy` or HTTPS_PROXY if the network needs one.");
    }
    if failure.is_timeout() {
        let message = format!("{address} did not answer in time");
        return Error::new(ErrorKind::Uncertain, message)
            .with_hint("`request_timeout` sets how long to wait.");
    }
    let message = format!("The connection to {address} ended before the reply did: {cause}");
    Error::new(ErrorKind::Uncertain, message)
}

/// The setting behind a failed handshake, with advice.
fn tls_setting(error: &rustls::Error, connecting: bool) -> Option<(&'static str, &'static str)> {
    const CLIENT: (&str, &str) = (
        "cert",
        "The server may want a client certificate that it trusts. Check `cert` and `key`.",
    );
    match error {
        rustls::Error::InvalidCertificate(_) => Some((
            "cacert_file",
            "If a private CA signed the server's certificate, set `cacert_file` to that CA's. \
             The certificate must also be in date, and name the host in `endpoint`.",
        )),
        // In TLS 1.3 the verdict on the client comes after it believes itself connected.
        rustls::Error::AlertReceived(
            Alert::CertificateRequired
            | Alert::BadCertificate
            | Alert::CertificateExpired
            | Alert::CertificateRevoked
            | Alert::CertificateUnknown
            | Alert::UnsupportedCertificate
            | Alert::UnknownCA
            | Alert::DecryptError,
        ) => Some(CLIENT),
        _ if !connecting => None,
        rustls::Error::AlertReceived(Alert::HandshakeFailure) => Some(CLIENT),
        rustls::Error::AlertReceived(Alert::ProtocolVersion)
        | rustls::Error::PeerIncompatible(_) => Some((
            "min_tls",
            "The server must speak TLS 1.2 or later, and no less than `min_tls`.",
        )),
        rustls::Error::InvalidMessage(_) => Some(("endpoint", ENDPOINT_HINT)),
        _ => None,
    }
}

/// `error` and all that led to it.
pub(crate) fn causes<'a>(
    error: &'a (dyn StdError + 'static),
) -> impl Iterator<Item = &'a (dyn StdError + 'static)> {
    iter::successors(Some(error), |&error| {
        match error.downcast_ref::<io::Error>() {
            // Its `source` skips the error that it wraps.
            Some(io) => io.get_ref().map(|inner| inner as &(dyn StdError + 'static)),
            None => error.source(),
        }
    })
}
