//! A request, held whole so that it can be sent again.

use std::sync::Arc;

use bytes::Bytes;
use http::header::{CONTENT_TYPE, HeaderName, HeaderValue};
use http::{HeaderMap, Method};
use redact::Secret;
use serde::Serialize;

use crate::multipart::{self, Part};
use crate::settings::non_blank;
use crate::{Error, ErrorKind, Reply};

/// A request to Harness. A mistake in building it is reported when it is sent.
#[derive(Clone)]
#[must_use]
pub struct Request {
    pub(crate) method: Method,
    /// Encoded, with no leading slash.
    pub(crate) path: String,
    /// Encoded.
    pub(crate) query: String,
    pub(crate) headers: HeaderMap,
    pub(crate) body: Option<Bytes>,
    /// What a multipart body was made from, for the log.
    pub(crate) parts: Vec<Part>,
    pub(crate) read_only: bool,
    pub(crate) secret_reply: bool,
    pub(crate) is_final: Option<Arc<ReplyTest>>,
    pub(crate) fault: Option<Error>,
}

type ReplyTest = dyn Fn(&Reply) -> bool + Send + Sync;

impl Request {
    /// A request for a path and query that are already encoded, relative to the endpoint.
    pub fn new(method: Method, path_and_query: &str) -> Self {
        let (path, query) = (path_and_query.split_once('?')).unwrap_or((path_and_query, ""));
        let request = Self {
            read_only: matches!(method, Method::GET | Method::HEAD),
            method,
            path: path.trim_start_matches('/').to_owned(),
            query: query.to_owned(),
            headers: HeaderMap::new(),
            body: None,
            parts: Vec::new(),
            secret_reply: false,
            is_final: None,
            fault: None,
        };
        if path.split(['/', '\\']).any(is_dots) {
            return request.refuse("\".\" and \"..\" cannot name an object in an address");
        }
        request
    }

    /// A request for the path made of `segments`, each of which stays one segment.
    pub fn to(method: Method, segments: &[&str]) -> Self {
        let encoded: Vec<_> = segments.iter().map(|segment| encode(segment)).collect();
        let request = Self::new(method, &encoded.join("/"));
        if segments.contains(&"") {
            return request.refuse("an empty name cannot name an object in an address");
        }
        request
    }

    /// Adds a query parameter.
    pub fn query(mut self, name: impl AsRef<str>, value: impl AsRef<str>) -> Self {
        if !self.query.is_empty() {
            self.query.push('&');
        }
        self.query += &format!("{}={}", encode(name.as_ref()), encode(value.as_ref()));
        self
    }

    /// Sets a header.
    pub fn header(self, name: impl AsRef<str>, value: impl AsRef<str>) -> Self {
        self.set_header(name.as_ref(), value.as_ref(), false)
    }

    /// Sets a header that is never logged. An empty credential is never sent.
    pub fn credential(self, name: impl AsRef<str>, secret: &Secret) -> Self {
        let name = name.as_ref();
        match non_blank(Some(secret.expose())) {
            Some(value) => self.set_header(name, value, true),
            None => self.refuse(format!("the credential for the header {name} is empty")),
        }
    }

    /// Sets a JSON body.
    pub fn json(self, body: &(impl Serialize + ?Sized)) -> Self {
        match serde_json::to_vec(body) {
            Ok(bytes) => self.body("application/json", bytes),
            Err(error) => self.refuse(format!("the body cannot be written as JSON: {error}")),
        }
    }

    /// Sets a body of any type.
    pub fn body(mut self, content_type: impl AsRef<str>, bytes: impl Into<Bytes>) -> Self {
        self.body = Some(bytes.into());
        self.parts.clear();
        self.header(CONTENT_TYPE, content_type)
    }

    /// Sets a `multipart/form-data` body.
    pub fn multipart(self, parts: Vec<Part>) -> Self {
        let (content_type, bytes) = multipart::encode(&parts);
        Self {
            parts,
            ..self.body(content_type, bytes)
        }
    }

    /// Says that the request changes nothing, so that it is safe to send again or to abandon.
    pub fn read_only(mut self) -> Self {
        self.read_only = true;
        self
    }

    /// Says which replies are answers whatever their status, so that they are not asked for again.
    pub fn final_if(mut self, test: impl Fn(&Reply) -> bool + Send + Sync + 'static) -> Self {
        self.is_final = Some(Arc::new(test));
        self
    }

    /// Whether it changes nothing on the server.
    pub fn is_read_only(&self) -> bool {
        self.read_only
    }

    /// Says that the reply's body holds a new credential, and keeps it out of the log.
    pub fn secret_reply(mut self) -> Self {
        self.secret_reply = true;
        self
    }

    fn set_header(mut self, name: &str, value: &str, sensitive: bool) -> Self {
        match (HeaderName::try_from(name), HeaderValue::try_from(value)) {
            (Ok(name), Ok(mut value)) => {
                value.set_sensitive(sensitive);
                self.headers.insert(name, value);
                self
            }
            _ => self.refuse(format!(
                "the header {name:?} holds a character that HTTP forbids, such as a line break"
            )),
        }
    }

    fn refuse(mut self, reason: impl AsRef<str>) -> Self {
        let message = format!("The request was not sent: {}", reason.as_ref());
        (self.fault).get_or_insert(Error::new(ErrorKind::Refused, message));
        self
    }
}

/// Percent-encodes `text` for any part of an address.
pub(crate) fn encode(text: &str) -> String {
    let encoded: String = url::form_urlencoded::byte_serialize(text.as_bytes()).collect();
    // Only a query reads `+` as a space.
    encoded.replace('+', "%20")
}

/// Whether an address would take `segment` as a step within the path, and so name another object.
fn is_dots(segment: &str) -> bool {
    let decoded = segment.to_ascii_lowercase().replace("%2e", ".");
    matches!(decoded.as_str(), "." | "..")
}
