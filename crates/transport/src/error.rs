//! The one error type of the transport and of both clients.

use std::fmt;

use http::StatusCode;

/// What a failure means for the caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// Harness says that the object, or its parent, does not exist.
    NotFound,
    /// Harness says that the name or identifier is taken.
    AlreadyExists,
    /// Harness will not delete the object while others refer to it.
    InUse,
    /// The key is wrong or has expired.
    Unauthenticated,
    /// The key lacks a permission.
    Forbidden,
    /// Harness refused the request for another reason, and did nothing.
    Refused,
    /// No work was done: no connection could be made, or the rate limit outlasted the retries.
    Unavailable,
    /// The request may have taken effect: the connection dropped, timed out or got a 5xx.
    Uncertain,
    /// The reply is too large, or is not what the call returns.
    BadReply,
    /// A connection setting is wrong or missing. Nothing was sent.
    Setting(&'static str),
    /// The run was interrupted before the request was sent.
    Stopped,
}

/// A failed call: the facts in `message`, and advice apart in `hint`.
#[derive(Clone, Debug)]
pub struct Error {
    pub kind: ErrorKind,
    /// Harness's own words, where it gave any.
    pub message: String,
    /// Whether `message` comes from outside, and so may echo any secret.
    pub is_quoted: bool,
    pub hint: Option<String>,
    pub status: Option<StatusCode>,
    /// Harness's name for the failure, such as `INVALID_REQUEST`.
    pub code: Option<String>,
    /// What Harness's support asks for.
    pub correlation_id: Option<String>,
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            is_quoted: false,
            hint: None,
            status: None,
            code: None,
            correlation_id: None,
        }
    }

    /// An error in the server's words.
    pub fn quoting(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self {
            is_quoted: true,
            ..Self::new(kind, message)
        }
    }

    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let facts = [
            self.status
                .map(|status| format!("HTTP {}", status.as_u16())),
            self.code.as_deref().map(redact::scrub),
            (self.correlation_id.as_ref()).map(|id| format!("correlation id {id}")),
        ];
        let facts: Vec<_> = facts.into_iter().flatten().collect();
        match self.is_quoted {
            true => formatter.write_str(&redact::scrub(&self.message))?,
            false => formatter.write_str(&self.message)?,
        }
        if !facts.is_empty() {
            write!(formatter, " ({})", facts.join(", "))?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

/// Turns "does not exist" into `None`, and keeps every other failure.
pub trait Found<T> {
    fn found(self) -> Result<Option<T>, Error>;
}

impl<T> Found<T> for Result<T, Error> {
    fn found(self) -> Result<Option<T>, Error> {
        match self {
            Err(error) if error.kind == ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }
}
