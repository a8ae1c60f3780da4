//! The one way out for every call: it adds the key, the account and the scope, and judges the reply.

use std::fmt;

use harness_transport::{Reply, Request};
use http::header::{ACCEPT, CONTENT_TYPE};
use progenitor_client::{ClientHooks, OperationInfo};
use serde_json::Value;

use crate::operation::Operation;
use crate::paging::{self, Page};
use crate::{Client, Error, ErrorKind, Git, Platform, Scope, address};

/// What a [`Client`] adds to its calls.
#[derive(Clone)]
pub struct Door {
    pub(crate) platform: Platform,
    pub(crate) scope: Scope,
    pub(crate) git: Git,
    pub(crate) page: Option<Page>,
}

/// The one Git parameter that is a header.
const LOAD_FROM_CACHE: &str = "Load-From-Cache";

impl ClientHooks<Door> for Client {
    /// A hook cannot fail with an error of ours, so one travels inside a response that no
    /// operation expects, and [`crate::Data`] takes it out.
    async fn exec(
        &self,
        request: reqwest::Request,
        info: &OperationInfo,
    ) -> reqwest::Result<reqwest::Response> {
        let mut response = http::Response::new(Vec::new());
        // Boxed, so that the future of each generated method stays small.
        match Box::pin(self.inner.call(info.operation_id, request)).await {
            Ok(body) => *response.body_mut() = body.to_string().into_bytes(),
            Err(error) => {
                *response.status_mut() = http::StatusCode::BAD_GATEWAY;
                response.extensions_mut().insert(error);
            }
        }
        Ok(response.into())
    }
}

impl Door {
    async fn call(&self, id: &str, generated: reqwest::Request) -> Result<Value, Error> {
        let operation = Operation::named(id)?;
        let request = self.adopt(operation, &generated)?;
        match operation.paging {
            Some(names) => paging::read(self, operation, names, request).await,
            None => self.believe(operation, &self.send(request).await?).await,
        }
    }

    pub(crate) async fn send(&self, request: Request) -> Result<Reply, Error> {
        self.platform.0.transport.send(request).await
    }

    /// Turns a generated request into one for the transport.
    fn adopt(&self, operation: &Operation, generated: &reqwest::Request) -> Result<Request, Error> {
        let url = generated.url();
        let segments: Vec<_> = url.path().split('/').skip(1).map(decode).collect();
        // By now "." and ".." have been resolved, which leaves a segment missing or empty.
        let lacks_one = segments.contains(&"".into()) && !operation.path.ends_with('/');
        if segments.len() != operation.path.matches('/').count() || lacks_one {
            let message =
                "The request was not sent: an identifier cannot be empty, \".\" or \"..\"";
            return Err(Error::new(ErrorKind::Refused, message));
        }
        let segments: Vec<&str> = segments.iter().map(String::as_str).collect();
        let mut request = self.request(operation, &segments)?;
        for (name, value) in url.query_pairs() {
            request = request.query(name, value);
        }
        for (name, value) in generated.headers() {
            if name != "api-version" && name != CONTENT_TYPE {
                request = request.header(name, String::from_utf8_lossy(value.as_bytes()));
            }
        }
        if let Some(body) = generated.body().and_then(reqwest::Body::as_bytes) {
            let content_type = if operation.yaml_body {
                "application/yaml"
            } else {
                "application/json"
            };
            request = request.body(content_type, body.to_vec());
        }
        Ok(request.header(ACCEPT, "application/json"))
    }

    /// A request for the path made of `segments`, addressed in the way that its service wants.
    pub(crate) fn request(
        &self,
        operation: &Operation,
        segments: &[&str],
    ) -> Result<Request, Error> {
        let account = &self.platform.0;
        let method = operation.method.clone();
        let scope = self.scope.names(operation.level)?;
        let mut request = if let Some(names) = operation.address {
            let values = [account.id.as_str()].into_iter().chain(scope);
            address::by_names(operation, segments, names, values)?
        } else if let Some((service, rest)) = split_at_scope(segments) {
            let scope = ["orgs", "projects"].into_iter().zip(scope);
            let mut path = service.to_vec();
            path.extend(scope.flat_map(|(level, name)| [level, name]));
            path.extend(rest);
            Request::to(method, &path).header("Harness-Account", &account.id)
        } else {
            let request = Request::to(method, segments);
            let request = match segments {
                ["cv", "api", "account", ..] => request.header("Harness-Account", &account.id),
                ["cv", ..] => {
                    (request.header("Harness-Account", &account.id)).query("accountId", &account.id)
                }
                _ => request.query("accountIdentifier", &account.id),
            };
            let scope = ["orgIdentifier", "projectIdentifier"]
                .into_iter()
                .zip(scope);
            scope.fold(request, |request, (level, name)| request.query(level, name))
        };
        for (name, field) in operation.git {
            request = match field(&self.git) {
                Some(value) if *name == LOAD_FROM_CACHE => request.header(name, value),
                Some(value) => request.query(name, value),
                None => request,
            };
        }
        if operation.routing_id {
            request = request.query("routingId", &account.id);
        }
        if operation.read_only {
            request = request.read_only();
        }
        if operation.secret_reply {
            request = request.secret_reply();
        }
        Ok(request.credential("x-api-key", &account.key))
    }
}

/// For a service that takes the scope in the path: the segments before it and those after it.
fn split_at_scope<'a>(segments: &'a [&'a str]) -> Option<(&'a [&'a str], &'a [&'a str])> {
    match segments {
        ["v1", ..] => segments.split_at_checked(1),
        ["iacm", "api", ..] => segments.split_at_checked(2),
        _ => None,
    }
}

pub(crate) fn decode(segment: &str) -> String {
    let decoded = percent_encoding::percent_decode_str(segment);
    decoded.decode_utf8_lossy().into_owned()
}

impl fmt::Debug for Door {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.scope.fmt(formatter)
    }
}
