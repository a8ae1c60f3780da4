//! Requests and responses as plain values, so that handlers are ordinary synchronous functions.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::convert::Infallible;
use std::time::{Duration, Instant};

use futures_util::{FutureExt, stream};
use percent_encoding::percent_decode_str;
use serde::de::DeserializeOwned;
use serde_json::Value;
use url::form_urlencoded;

/// A request that has been read whole.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// In upper case.
    pub method: String,
    /// Still percent-encoded, and without `/gateway`.
    pub path: String,
    /// Decoded, in the order sent. A key may repeat.
    pub query: Vec<(String, String)>,
    /// By lower-case name.
    pub headers: BTreeMap<String, String>,
    pub body: Vec<u8>,
}

impl Request {
    /// A request with no headers and no body.
    pub fn new(method: &str, path_and_query: &str) -> Self {
        let (path, query) = path_and_query
            .split_once('?')
            .unwrap_or((path_and_query, ""));
        let behind_gateway = path
            .strip_prefix("/gateway")
            // FME is beside the gateway, not behind it.
            .filter(|rest| rest.starts_with('/') && !rest.starts_with("/fme/"));
        Self {
            method: method.to_ascii_uppercase(),
            path: behind_gateway.unwrap_or(path).to_owned(),
            query: form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
            ..Self::default()
        }
    }

    pub fn with_header(mut self, name: &str, value: &str) -> Self {
        self.headers
            .insert(name.to_ascii_lowercase(), value.to_owned());
        self
    }

    pub fn with_body(mut self, content_type: &str, body: impl Into<Vec<u8>>) -> Self {
        self.body = body.into();
        self.with_header("content-type", content_type)
    }

    pub fn with_json(self, body: &Value) -> Self {
        self.with_body("application/json", body.to_string())
    }

    /// The decoded parts of the path.
    pub fn segments(&self) -> Vec<String> {
        let segments = self.path.split('/').skip(1);
        segments
            .map(|segment| percent_decode_str(segment).decode_utf8_lossy().into_owned())
            .collect()
    }

    /// The first value of a query parameter.
    pub fn query(&self, name: &str) -> Option<&str> {
        self.query_all(name).into_iter().next()
    }

    /// Every value of a repeated query parameter.
    pub fn query_all(&self, name: &str) -> Vec<&str> {
        let named = self.query.iter().filter(|(key, _)| key == name);
        named.map(|(_, value)| value.as_str()).collect()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers
            .get(&name.to_ascii_lowercase())
            .map(String::as_str)
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.body)
    }

    pub fn json<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_slice(&self.body)
    }

    /// The parts of a `multipart/form-data` body.
    pub fn parts(&self) -> Result<Vec<Part>, multer::Error> {
        let boundary = multer::parse_boundary(self.header("content-type").unwrap_or_default())?;
        let body = stream::iter([Ok::<_, Infallible>(self.body.clone())]);
        let mut multipart = multer::Multipart::new(body, boundary);
        let read = async {
            let mut parts = Vec::new();
            while let Some(field) = multipart.next_field().await? {
                parts.push(Part {
                    name: field.name().unwrap_or_default().to_owned(),
                    file_name: field.file_name().map(str::to_owned),
                    content: field.bytes().await?.to_vec(),
                });
            }
            Ok(parts)
        };
        // The body is in memory, so there is never anything to wait for.
        read.now_or_never()
            .unwrap_or(Err(multer::Error::IncompleteStream))
    }

    pub(crate) fn is_first_gen(&self) -> bool {
        self.path.starts_with("/api/")
    }
}

/// What a call that the emulator lacks is told. It goes with status 501, which no client takes for "gone".
pub(crate) fn not_emulated(verb: &str, target: &str) -> String {
    format!("{verb} {target} is not emulated by harness-emulator. Harness itself may serve it.")
}

/// One part of a multipart body.
#[derive(Clone, Debug)]
pub struct Part {
    pub name: String,
    pub file_name: Option<String>,
    pub content: Vec<u8>,
}

impl Part {
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.content)
    }
}

/// A whole response.
#[derive(Clone, Debug)]
pub struct Response {
    pub status: u16,
    /// By lower-case name.
    pub headers: BTreeMap<String, String>,
    pub body: Vec<u8>,
}

impl Response {
    pub fn empty(status: u16) -> Self {
        Self {
            status,
            headers: BTreeMap::new(),
            body: Vec::new(),
        }
    }

    pub fn new(status: u16, content_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self {
            body: body.into(),
            ..Self::empty(status)
        }
        .with_header("content-type", content_type)
    }

    pub fn json(status: u16, body: &Value) -> Self {
        Self::new(status, "application/json", body.to_string())
    }

    pub fn text(status: u16, body: impl Into<String>) -> Self {
        Self::new(status, "text/plain", body.into())
    }

    /// The page that the proxy in front of Harness serves when no service answers.
    pub fn nginx(status: u16) -> Self {
        let code = axum::http::StatusCode::from_u16(status).ok();
        let reason = code
            .and_then(|code| code.canonical_reason())
            .unwrap_or("Error");
        let page = format!(
            "<html>\r\n<head><title>{status} {reason}</title></head>\r\n<body>\r\n\
             <center><h1>{status} {reason}</h1></center>\r\n<hr><center>nginx</center>\r\n</body>\r\n</html>\r\n"
        );
        Self::new(status, "text/html", page)
    }

    pub fn with_header(mut self, name: &str, value: &str) -> Self {
        self.headers
            .insert(name.to_ascii_lowercase(), value.to_owned());
        self
    }

    /// The body as JSON: null when it is empty, and a string when it is not JSON.
    pub fn value(&self) -> Value {
        if self.body.is_empty() {
            return Value::Null;
        }
        serde_json::from_slice(&self.body)
            .unwrap_or_else(|_| String::from_utf8_lossy(&self.body).into())
    }
}

/// What a handler needs to know beyond the request and the stored objects.
#[derive(Clone, Debug)]
pub struct Context {
    pub now: Instant,
    /// How long a new object stays invisible. Zero for calls made in-process.
    pub visibility_delay: Duration,
    pub account_id: String,
    /// The FirstGen key.
    pub api_key: String,
    pub bearer_token: String,
    /// The emulator's own address, without `/gateway`.
    pub base_url: String,
    pub graphql_per_minute: Option<u32>,
    pub rest_per_minute: Option<u32>,
}
