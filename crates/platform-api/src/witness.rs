//! A reply that a gateway could have sent counts only once its service has been seen to answer.
//! If it has not, its list is asked, once.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use harness_transport::{Reply, Request, StatusCode};
use serde_json::Value;
use tokio::sync::OnceCell;

use crate::door::Door;
use crate::evidence::{self, Evidence};
use crate::operation::Operation;
use crate::service::Service;
use crate::{Error, ErrorKind, Scope, failure};

const HINT: &str = "A gateway or a proxy may have answered in its place. Check `endpoint` and \
    `endpoint_overrides`, and that the key may list such objects. If Harness no longer has the \
    object, `terraform state rm` forgets it.";

/// What this run knows of each service, by the name of its list.
#[derive(Default)]
pub(crate) struct Witnesses(Mutex<Known>);

#[derive(Default)]
struct Known {
    answering: HashSet<&'static str>,
    /// Callers that doubt at the same time share one request.
    asked: HashMap<(&'static str, Scope), Arc<OnceCell<Answer>>>,
}

/// What came of asking for a service's list.
#[derive(Clone, Copy)]
enum Answer {
    List,
    /// A bare array, which shows nothing if that is the reply in doubt.
    EmptyArray,
    Forbidden,
    /// The organization or the project is gone, and so is all that was in it.
    NoScope,
    Other,
}

impl Witnesses {
    fn lock(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Door {
    /// The body of a reply that is Harness's and reports a success, or else the failure.
    pub(crate) async fn believe(
        &self,
        operation: &Operation,
        reply: &Reply,
    ) -> Result<Value, Error> {
        let body = match failure::judge(operation, reply) {
            Ok(body) => body,
            Err(error) => return Err(self.confirm(operation, reply, error).await),
        };
        let evidence = evidence::of_success(operation, reply, &body);
        if !self.accepts(operation, reply, evidence).await? {
            let message = format!(
                "{}, which does not show that Harness was reached",
                reply.brief()
            );
            return Err(Error::new(ErrorKind::BadReply, message).with_hint(HINT));
        }
        if !operation.read_only {
            // The write may have made the scope that a list was missing.
            self.platform.0.witnesses.lock().asked.clear();
        }
        Ok(body)
    }

    /// `error`, unless it says "gone" and Harness may not have said so.
    pub(crate) async fn confirm(
        &self,
        operation: &Operation,
        reply: &Reply,
        error: Error,
    ) -> Error {
        if error.kind != ErrorKind::NotFound {
            return error;
        }
        let body = reply.json().unwrap_or_default();
        let evidence = evidence::of_absence(operation, &body, &error.message);
        match self.accepts(operation, reply, evidence).await {
            Ok(true) => error,
            Ok(false) => Error {
                kind: ErrorKind::Refused,
                ..error.with_hint(format!("Nothing shows that Harness sent this. {HINT}"))
            },
            Err(failure) => failure,
        }
    }

    async fn accepts(
        &self,
        operation: &Operation,
        reply: &Reply,
        evidence: Evidence,
    ) -> Result<bool, Error> {
        let witnesses = &self.platform.0.witnesses;
        let service = match (evidence, operation.bare_service()) {
            (Evidence::Foreign, _) => return Ok(false),
            (Evidence::Harmless, _) | (_, None) => return Ok(true),
            (_, Some(service)) => service,
        };
        let answers =
            evidence == Evidence::Proof || witnesses.lock().answering.contains(service.list);
        if !answers {
            let place = (service.list, self.scope.clone());
            let asked = Arc::clone(witnesses.lock().asked.entry(place).or_default());
            match asked.get_or_try_init(|| self.ask(service)).await? {
                Answer::List => {}
                Answer::EmptyArray if !reply.body.trim_ascii_start().starts_with(b"[") => {}
                Answer::Forbidden => return Ok(evidence == Evidence::Likely),
                Answer::NoScope => return Ok(true),
                Answer::EmptyArray | Answer::Other => return Ok(false),
            }
        }
        witnesses.lock().answering.insert(service.list);
        Ok(true)
    }

    /// Fails if asking again may give another answer.
    async fn ask(&self, service: &Service) -> Result<Answer, Error> {
        let list = Operation::named(service.list)?;
        let mut request = self.request_for(list, &self.platform.0.id)?;
        for (name, value) in service.query {
            request = request.query(name, value);
        }
        if let Some((index, size)) = list.paging {
            request = (request.query(index, list.first_page().to_string())).query(size, "1");
        }
        let reply = self.send(request).await?;
        Ok(match failure::judge(list, &reply) {
            Ok(Value::Array(items)) if items.is_empty() => Answer::EmptyArray,
            Ok(body) if evidence::of_success(list, &reply, &body) == Evidence::Proof => {
                Answer::List
            }
            Ok(_) => Answer::Other,
            Err(_) if reply.status == StatusCode::FORBIDDEN => Answer::Forbidden,
            Err(error) => match error.kind {
                ErrorKind::NotFound | ErrorKind::Refused if self.lacks_scope().await? => {
                    Answer::NoScope
                }
                ErrorKind::NotFound | ErrorKind::Refused | ErrorKind::BadReply => Answer::Other,
                _ => return Err(error),
            },
        })
    }

    /// The organization comes first, since the read of a project in a missing one fails with 500.
    async fn lacks_scope(&self) -> Result<bool, Error> {
        let Scope { org, project } = &self.scope;
        for (read, name) in [("get_organization", org), ("get_project", project)] {
            let Some(name) = name.as_deref().filter(|name| !name.is_empty()) else {
                break;
            };
            let read = Operation::named(read)?;
            let reply = self.send(self.request_for(read, name)?).await?;
            if let Err(error) = failure::judge(read, &reply) {
                let body = reply.json().unwrap_or_default();
                let evidence = evidence::of_absence(read, &body, &error.message);
                if error.kind != ErrorKind::Forbidden {
                    return Ok(error.kind == ErrorKind::NotFound && evidence == Evidence::Proof);
                }
            }
        }
        Ok(false)
    }

    /// A request of an operation whose path has at most one parameter, which `name` fills.
    pub(crate) fn request_for(&self, operation: &Operation, name: &str) -> Result<Request, Error> {
        let fill = |segment: &'static str| {
            if segment.starts_with('{') {
                name
            } else {
                segment
            }
        };
        let segments: Vec<_> = operation.path.split('/').skip(1).map(fill).collect();
        self.request(operation, &segments)
    }
}
