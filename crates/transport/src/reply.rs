//! A reply, and the errors that can be told from it without knowing the call.

use std::fmt;

use bytes::Bytes;
use http::header::{CONTENT_TYPE, LOCATION};
use http::{HeaderMap, StatusCode};
use serde::de::DeserializeOwned;
use url::Url;

use crate::address::brief;
use crate::{Error, ErrorKind};

/// The largest body that a reply may have.
pub const MAX_REPLY_BYTES: usize = 64 << 20;

pub(crate) const ENDPOINT_HINT: &str = "Check `endpoint`. It is the address of Harness's API, \
    such as https://app.harness.io/gateway; a self-managed installation may have no /gateway.";
pub(crate) const PROXY_LOGIN_HINT: &str = "Check `proxy_username` and `proxy_password`.";
const RATE_LIMIT_HINT: &str =
    "Set `requests_per_minute` below the account's rate limit, or raise `max_retries`.";
const OUTAGE_HINT: &str = "Harness, or a gateway before it, is unavailable. Try again later. A \
    higher `max_retries` makes reads wait longer.";

/// What the server answered, whatever its status.
#[derive(Clone)]
pub struct Reply {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Bytes,
    pub url: Url,
}

impl Reply {
    /// Reads the body as JSON. The error never quotes a value, since any may be a secret.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_json::from_slice(&self.body).map_err(|cause| {
            let address = brief(&self.url);
            let mut error = if cause.is_data() {
                let fault = without_values(&cause);
                let message = format!("The reply from {address} has an unexpected shape: {fault}");
                Error::new(ErrorKind::BadReply, message)
            } else {
                let message = format!("{address} answered with {}, not JSON", self.content());
                Error::new(ErrorKind::BadReply, message).with_hint(ENDPOINT_HINT)
            };
            error.status = Some(self.status);
            error
        })
    }

    /// The error that the status stands for. `message` is Harness's own, if the body had one.
    ///
    /// The kind is never `NotFound`: a 404 from a wrong endpoint must not make objects look deleted.
    pub fn failure(&self, message: Option<String>) -> Error {
        let kind = match self.status {
            StatusCode::UNAUTHORIZED => ErrorKind::Unauthenticated,
            StatusCode::FORBIDDEN => ErrorKind::Forbidden,
            StatusCode::TOO_MANY_REQUESTS => ErrorKind::Unavailable,
            _ if self.is_fault() => ErrorKind::Uncertain,
            _ => ErrorKind::Refused,
        };
        let hint = match self.status {
            StatusCode::TOO_MANY_REQUESTS => Some(RATE_LIMIT_HINT),
            StatusCode::PROXY_AUTHENTICATION_REQUIRED => Some(PROXY_LOGIN_HINT),
            _ if self.is_outage() => Some(OUTAGE_HINT),
            _ => message.is_none().then_some(ENDPOINT_HINT),
        };
        let error = match message {
            Some(message) => Error::quoting(kind, message),
            None => Error::new(kind, self.brief()),
        };
        Error {
            hint: hint.map(str::to_owned),
            status: Some(self.status),
            ..error
        }
    }

    /// The start of a sentence that says who answered, and how.
    pub fn brief(&self) -> String {
        let (address, content) = (brief(&self.url), self.content());
        format!("{address} answered {} with {content}", self.status)
    }

    /// Whether the server failed, perhaps after doing the work. With 501 it says that it has no such call.
    pub(crate) fn is_fault(&self) -> bool {
        self.status.is_server_error() && self.status != StatusCode::NOT_IMPLEMENTED
    }

    /// Whether a gateway says that the service behind it does not answer, as during a deployment.
    pub(crate) fn is_outage(&self) -> bool {
        matches!(self.status.as_u16(), 502..=504)
    }

    /// Where a redirect points.
    pub(crate) fn location(&self) -> Option<Url> {
        let location = self.headers.get(LOCATION)?.to_str().ok()?;
        (self.url.join(location).ok()).filter(|_| self.status.is_redirection())
    }

    fn content(&self) -> String {
        if let Some(target) = self.location() {
            return format!("a redirect to {} that was not followed", brief(&target));
        }
        let content_type = self.headers.get(CONTENT_TYPE);
        let content_type = content_type.and_then(|value| value.to_str().ok());
        let says_html = content_type.is_some_and(|name| name.contains("html"));
        match self.body.trim_ascii_start().first() {
            None => "an empty body",
            Some(first) if says_html || *first == b'<' => "an HTML page",
            Some(_) => "an unrecognised body",
        }
        .to_owned()
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (status, address, size) = (self.status, brief(&self.url), self.body.len());
        write!(formatter, "{status} from {address}, {size} bytes")
    }
}

/// Of serde's complaints, only that of a missing field is sure to quote nothing from the body.
fn without_values(cause: &serde_json::Error) -> String {
    let complaint = cause.to_string();
    if complaint.starts_with("missing field") {
        return complaint;
    }
    let (line, column) = (cause.line(), cause.column());
    format!("a value of the wrong kind at line {line} column {column}")
}
