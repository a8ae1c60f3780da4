//! Failures on demand.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, bail, ensure};
use serde_json::{Value, json};
use url::form_urlencoded;

use crate::http::{Request, Response};
use crate::platform;

/// Something that goes wrong with the requests it matches: all of them, for ever, until narrowed.
#[derive(Clone, Debug)]
pub struct Fault {
    method: Option<String>,
    path: String,
    body: String,
    skip: usize,
    times: Option<usize>,
    effect: Effect,
}

/// What a [`Fault`] does. Only the last four let the request do its work.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Answers with the error body that this part of Harness has for the status.
    Status {
        status: u16,
        message: Option<String>,
    },
    /// Answers with exactly this.
    Reply { status: u16, body: String },
    /// Answers with an nginx error page.
    Html { status: u16 },
    /// Closes the connection.
    Drop,
    /// Does the work, then closes the connection.
    DropAfterWork,
    /// Does the work, then answers 500.
    FailAfterWork,
    /// Waits before doing the work.
    Delay(Duration),
    /// Does the work, then edits a JSON reply.
    Rewrite(Rewrite),
}

/// An edit to a JSON reply. It must not call the emulator, which is locked while it runs.
#[derive(Clone)]
pub struct Rewrite(Arc<dyn Fn(&mut Value) + Send + Sync>);

impl fmt::Debug for Rewrite {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Rewrite")
    }
}

impl Fault {
    pub fn new(effect: Effect) -> Self {
        Self {
            method: None,
            path: String::new(),
            body: String::new(),
            skip: 0,
            times: None,
            effect,
        }
    }

    pub fn status(status: u16) -> Self {
        Self::new(Effect::Status {
            status,
            message: None,
        })
    }

    pub fn refusal(status: u16, message: impl Into<String>) -> Self {
        Self::new(Effect::Status {
            status,
            message: Some(message.into()),
        })
    }

    pub fn reply(status: u16, body: impl Into<String>) -> Self {
        Self::new(Effect::Reply {
            status,
            body: body.into(),
        })
    }

    pub fn rewrite(edit: impl Fn(&mut Value) + Send + Sync + 'static) -> Self {
        Self::new(Effect::Rewrite(Rewrite(Arc::new(edit))))
    }

    /// Matches only this method.
    pub fn method(self, method: &str) -> Self {
        Self {
            method: Some(method.to_ascii_uppercase()),
            ..self
        }
    }

    /// Matches only paths that contain this.
    pub fn path(self, part: impl Into<String>) -> Self {
        Self {
            path: part.into(),
            ..self
        }
    }

    /// Matches only bodies that contain this.
    pub fn body(self, part: impl Into<String>) -> Self {
        Self {
            body: part.into(),
            ..self
        }
    }

    /// Lets this many matching requests through first.
    pub fn skip(self, skip: usize) -> Self {
        Self { skip, ..self }
    }

    /// Fires this many times, and then no more.
    pub fn times(self, times: usize) -> Self {
        Self {
            times: Some(times),
            ..self
        }
    }

    pub fn once(self) -> Self {
        self.times(1)
    }

    /// Counts the request if it matches, and gives the effect if it is due.
    pub(crate) fn fire(&mut self, request: &Request) -> Option<Effect> {
        let matches = self
            .method
            .as_ref()
            .is_none_or(|method| *method == request.method)
            && request.path.contains(&self.path)
            && request.text().contains(&self.body);
        if !matches {
            return None;
        }
        if self.skip > 0 {
            self.skip -= 1;
            return None;
        }
        if let Some(times) = &mut self.times {
            *times = times.checked_sub(1)?;
        }
        Some(self.effect.clone())
    }
}

impl Effect {
    /// The reply, or none for a dropped connection. The caller waits out a delay.
    pub(crate) fn apply(
        self,
        request: &Request,
        work: impl FnOnce() -> Response,
    ) -> Option<Response> {
        match self {
            Self::Status { status, message } => {
                Some(error_reply(request, status, message.as_deref()))
            }
            Self::Reply { status, body } => Some(Response::new(status, "application/json", body)),
            Self::Html { status } => Some(Response::nginx(status)),
            Self::Drop => None,
            Self::DropAfterWork => {
                work();
                None
            }
            Self::FailAfterWork => {
                work();
                Some(error_reply(request, 500, None))
            }
            Self::Delay(_) => Some(work()),
            Self::Rewrite(Rewrite(edit)) => {
                let mut response = work();
                if let Ok(mut reply) = serde_json::from_slice(&response.body) {
                    edit(&mut reply);
                    response.body = reply.to_string().into_bytes();
                }
                Some(response)
            }
        }
    }
}

fn error_reply(request: &Request, status: u16, message: Option<&str>) -> Response {
    if !request.is_first_gen() {
        return platform::Error::for_status(status, message).reply_to(request);
    }
    let (code, usual) = match status {
        401 => ("INVALID_TOKEN", "Token is not valid."),
        403 => ("ACCESS_DENIED", "User not authorized: Not authorized"),
        429 if request.path == "/api/graphql" => {
            let usual = "You've reached your account's rate limit for data queries. Please try again later.";
            return Response::json(
                status,
                &json!({"errors": [{"message": message.unwrap_or(usual)}]}),
            );
        }
        429 => {
            return Response::text(
                status,
                message.unwrap_or("Too Many requests. Throttled. Max QPS: 2.5"),
            );
        }
        ..500 => (
            "INVALID_REQUEST",
            "Invalid request: The request was refused",
        ),
        _ => (
            "DEFAULT_ERROR_CODE",
            "An error has occurred. Please contact the Harness support team.",
        ),
    };
    let message = message.unwrap_or(usual);
    let messages = json!([{"code": code, "level": "ERROR", "message": message, "exception": null, "failureTypes": []}]);
    Response::json(
        status,
        &json!({"metaData": null, "resource": null, "responseMessages": messages}),
    )
    .with_header("x-harness-error", code)
}

/// Reads a fault written as a query string, such as `status=429&path=/connectors&times=2`.
impl FromStr for Fault {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let mut fault = Self::new(Effect::Drop);
        let mut effects = Vec::new();
        let (mut message, mut reply) = (None, None);
        for (key, value) in form_urlencoded::parse(text.as_bytes()) {
            let count = || {
                value
                    .parse()
                    .with_context(|| format!("`{key}` must be a whole number"))
            };
            let status = || {
                let status = value
                    .parse()
                    .ok()
                    .filter(|status| (200..600).contains(status));
                status.with_context(|| format!("`{key}` must be a status from 200 to 599"))
            };
            match key.as_ref() {
                "method" => fault = fault.method(&value),
                "path" => fault = fault.path(value),
                "body" => fault = fault.body(value),
                "skip" => fault = fault.skip(count()?),
                "times" => fault = fault.times(count()?),
                "message" => message = Some(value.into_owned()),
                "reply" => reply = Some(value.into_owned()),
                "status" => effects.push(Effect::Status {
                    status: status()?,
                    message: None,
                }),
                "html" => effects.push(Effect::Html { status: status()? }),
                "delay" => {
                    let delay = humantime::parse_duration(&value)
                        .context("`delay` must be a duration such as 2s")?;
                    effects.push(Effect::Delay(delay));
                }
                "drop" | "drop-after-work" | "fail-after-work" if !value.is_empty() => {
                    bail!("`{key}` takes no value")
                }
                "drop" => effects.push(Effect::Drop),
                "drop-after-work" => effects.push(Effect::DropAfterWork),
                "fail-after-work" => effects.push(Effect::FailAfterWork),
                _ => bail!("`{key}` is not part of a fault"),
            }
        }
        let effect = effects.pop().filter(|_| effects.is_empty()).context(
            "a fault needs exactly one of `status`, `html`, `delay`, `drop`, `drop-after-work` and `fail-after-work`",
        )?;
        ensure!(
            message.is_none() || reply.is_none(),
            "give `message` or `reply`, not both"
        );
        fault.effect = match (effect, message, reply) {
            (Effect::Status { status, .. }, _, Some(body)) => Effect::Reply { status, body },
            (Effect::Status { status, .. }, message, None) => Effect::Status { status, message },
            (effect, None, None) => effect,
            _ => bail!("`message` and `reply` need `status`"),
        };
        Ok(fault)
    }
}
