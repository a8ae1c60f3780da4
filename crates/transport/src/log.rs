//! The log of each attempt: one entry for the request and one for what came of it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use http::HeaderMap;
use redact::{REDACTED, is_sensitive_name, scrub_document, scrub_own, scrub_url};
use tracing::{Level, debug};
use url::Url;

use crate::{Error, Part, Reply, Request};

/// A longer body is cut, after its secrets are gone.
const MAX_LOGGED_BYTES: usize = 256 << 10;

static NEXT_ID: AtomicU64 = AtomicU64::new(1);

/// An attempt whose request is in the log, and whose outcome is not yet.
pub(crate) struct Exchange {
    id: u64,
    /// The method and the address.
    line: String,
    about_secrets: bool,
    secret_reply: bool,
    started: Instant,
}

impl Exchange {
    /// Logs the request, or does nothing at all when no one listens.
    pub fn begin(request: &Request, url: &Url) -> Option<Self> {
        if !tracing::enabled!(Level::DEBUG) {
            return None;
        }
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let line = format!("{} {}", request.method, scrub_url(url));
        let about_secrets = ["secret", "token"]
            .iter()
            .any(|word| request.path.contains(word));
        let body = if request.parts.is_empty() {
            text(request.body.as_deref().unwrap_or_default(), about_secrets)
        } else {
            let parts = request.parts.iter().map(|each| part(each, about_secrets));
            parts.collect::<Vec<_>>().join("\n")
        };
        debug!(
            "HTTP request {id}: {line}{}",
            content(&request.headers, &body, |value| scrub_own(
                &String::from_utf8_lossy(value),
                ""
            ))
        );
        Some(Self {
            id,
            line,
            about_secrets,
            secret_reply: request.secret_reply,
            started: Instant::now(),
        })
    }

    pub fn end(self, outcome: &Result<Reply, Error>) {
        let Self { id, line, .. } = self;
        let millis = self.started.elapsed().as_millis();
        match outcome {
            Ok(reply) => {
                let body = if self.secret_reply {
                    REDACTED.to_owned()
                } else {
                    text(&reply.body, self.about_secrets)
                };
                let content = content(&reply.headers, &body, |value| text(value, false));
                let status = reply.status;
                debug!("HTTP response {id}: {status} after {millis} ms for {line}{content}");
            }
            Err(error) => debug!("HTTP response {id}: none after {millis} ms for {line}\n{error}"),
        }
    }
}

/// The lines that follow an entry's first. `scrub` is for the value of a header.
fn content(headers: &HeaderMap, body: &str, scrub: fn(&[u8]) -> String) -> String {
    let mut lines = String::new();
    for (name, value) in headers {
        let value = if value.is_sensitive() || is_sensitive_name(name.as_str()) {
            REDACTED.to_owned()
        } else {
            scrub(value.as_bytes())
        };
        lines += &format!("\n{name}: {value}");
    }
    if !body.is_empty() {
        lines.extend(["\n\n", body]);
    }
    lines
}

fn part(part: &Part, about_secrets: bool) -> String {
    let is_the_secret = about_secrets && (part.file_name.is_some() || part.name == "value");
    let content = if part.secret || is_the_secret || is_sensitive_name(&part.name) {
        REDACTED.to_owned()
    } else {
        text(&part.content, about_secrets)
    };
    format!("-- {}\n{content}", scrub_own(&part.head().join("; "), ""))
}

fn text(bytes: &[u8], about_secrets: bool) -> String {
    let Ok(text) = str::from_utf8(bytes) else {
        return format!("[{} bytes that are not text]", bytes.len());
    };
    let mut text = scrub_document(text, about_secrets);
    if text.len() > MAX_LOGGED_BYTES {
        text.truncate(text.floor_char_boundary(MAX_LOGGED_BYTES));
        text += &format!("… [cut; {} bytes in all]", bytes.len());
    }
    text
}
