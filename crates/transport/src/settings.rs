//! What a user can say about the connection.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::time::Duration;

use redact::Secret;

use crate::{Error, ErrorKind};

/// Harness's hosted service.
pub const DEFAULT_ENDPOINT: &str = "https://app.harness.io/gateway";

/// Enough to outlast Harness's rate-limit window of one minute.
pub const DEFAULT_MAX_RETRIES: u32 = 10;

/// How long one attempt may take, from connecting to the end of the reply.
pub const DEFAULT_REQUEST_TIMEOUT: Duration = Duration::from_secs(60);

/// The connection settings, already merged from their sources. Blank text counts as unset.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The address that every path goes after, with or without a final slash.
    pub endpoint: Option<String>,
    /// For a service in [`SERVICES`](crate::SERVICES), an address that stands in for the endpoint.
    pub endpoint_overrides: BTreeMap<String, String>,
    /// The address that stands in for `/fme`, which is otherwise beside the endpoint's `/gateway`.
    pub fme_admin_api_endpoint: Option<String>,
    /// Authorities to trust beside the system's, as a path or as PEM text.
    pub cacert_file: Option<String>,
    /// The client's certificate chain, as a path or as PEM text.
    pub cert: Option<String>,
    /// The private key of `cert`, as a path or as PEM text.
    pub key: Option<Secret>,
    /// Accepts any server certificate.
    pub insecure: bool,
    pub min_tls: Option<TlsVersion>,
    /// An HTTP, HTTPS or SOCKS5 proxy. Its address may hold a password.
    pub proxy: Option<Secret>,
    pub proxy_username: Option<String>,
    pub proxy_password: Option<Secret>,
    pub max_retries: Option<u32>,
    pub request_timeout: Option<Duration>,
    pub requests_per_minute: Option<NonZeroU32>,
    pub user_agent: String,
}

/// A version of TLS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TlsVersion {
    V1_2,
    V1_3,
}

/// A setting's text, without the byte-order mark and white space that a file leaves around it.
pub(crate) fn non_blank(text: Option<&str>) -> Option<&str> {
    let text = text?.trim_start_matches('\u{feff}').trim();
    (!text.is_empty()).then_some(text)
}

/// Blames `setting`. `fault` completes a sentence that starts with the setting's name.
pub(crate) fn invalid(setting: &'static str, fault: impl AsRef<str>) -> Error {
    let message = format!("`{setting}` {}", fault.as_ref());
    Error::new(ErrorKind::Setting(setting), message)
}
