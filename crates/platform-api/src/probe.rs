//! A reply that a gateway could have sent counts only once its service has been seen to answer.
//! If it has not, one request for its list finds out: the probe.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use harness_transport::{Reply, StatusCode};
use serde_json::Value;
use tokio::sync::OnceCell;

use crate::call::AnyCall;
use crate::evidence::{self, Evidence};
use crate::paging::Page;
use crate::{Client, Error, ErrorKind, Scope, failure};

const HINT: &str = "A gateway or a proxy may have answered in its place. Check `endpoint` and \
    `endpoint_overrides`, and that the key may list such objects. If Harness no longer has the \
    object, `terraform state rm` forgets it.";

/// What this run knows of each service, by the name of the operation that probes it.
#[derive(Default)]
pub(crate) struct Probes(Mutex<Known>);

#[derive(Default)]
struct Known {
    answering: HashSet<&'static str>,
    /// Calls that need a probe at the same time share one request.
    sent: HashMap<(&'static str, Scope), Arc<OnceCell<Answer>>>,
}

/// What came of a probe.
#[derive(Clone, Copy)]
enum Answer {
    List,
    /// A bare array, which shows nothing if the reply in doubt is one too.
    EmptyArray,
    Forbidden,
    /// The organization or the project is gone, and so is all that was in it.
    NoScope,
    Other,
}

impl Probes {
    fn lock(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl AnyCall {
    /// The body of a reply that is Harness's and reports a success, or else the failure.
    pub(crate) async fn verified_body(&self, reply: &Reply) -> Result<Value, Error> {
        let body = match failure::body_of(self.operation, reply) {
            Ok(body) => body,
            Err(error) => return Err(self.confirm_absence(reply, error).await),
        };
        let evidence = evidence::of_success(self, reply, &body);
        if !self.is_from_service(reply, evidence).await? {
            let reply = reply.brief();
            let message = format!("{reply}, which does not show that Harness was reached");
            return Err(Error::new(ErrorKind::BadReply, message).with_hint(HINT));
        }
        if !self.operation.read_only {
            // The write may have made the scope that a probe found missing.
            self.client.platform.0.probes.lock().sent.clear();
        }
        Ok(body)
    }

    /// `error`, unless it says "not found" and Harness may not have said so.
    pub(crate) async fn confirm_absence(&self, reply: &Reply, error: Error) -> Error {
        if error.kind != ErrorKind::NotFound {
            return error;
        }
        let body = reply.json().unwrap_or_default();
        let evidence = evidence::of_absence(self.operation, &body, &error.message);
        match self.is_from_service(reply, evidence).await {
            Ok(true) => error,
            Ok(false) => Error {
                kind: ErrorKind::Refused,
                ..error.with_hint(format!("Nothing shows that Harness sent this. {HINT}"))
            },
            Err(failure) => failure,
        }
    }

    /// The call that shows whether this one's service answers.
    pub(crate) fn probe(&self) -> Option<Self> {
        let probe = self.operation.service.probe?;
        Some(probe(&self.client))
    }

    async fn is_from_service(&self, reply: &Reply, evidence: Evidence) -> Result<bool, Error> {
        let probe = match (evidence, self.probe()) {
            (Evidence::Foreign, _) => return Ok(false),
            (Evidence::Harmless, _) | (_, None) => return Ok(true),
            (_, Some(probe)) => probe,
        };
        let (probes, service) = (&self.client.platform.0.probes, probe.operation.id);
        if evidence != Evidence::Proof && !probes.lock().answering.contains(service) {
            let key = (service, self.client.scope.clone());
            let answer = Arc::clone(probes.lock().sent.entry(key).or_default());
            match answer.get_or_try_init(|| probe.answer()).await? {
                Answer::List => {}
                Answer::EmptyArray if !reply.body.trim_ascii_start().starts_with(b"[") => {}
                Answer::Forbidden => return Ok(evidence == Evidence::Likely),
                Answer::NoScope => return Ok(true),
                Answer::EmptyArray | Answer::Other => return Ok(false),
            }
        }
        probes.lock().answering.insert(service);
        Ok(true)
    }

    /// Sends this call as a probe. Fails if sending it again may give another answer.
    async fn answer(&self) -> Result<Answer, Error> {
        let reply = self.send(Some(Page { index: 0, size: 1 })).await?;
        Ok(match failure::body_of(self.operation, &reply) {
            Ok(Value::Array(items)) if items.is_empty() => Answer::EmptyArray,
            Ok(body) if evidence::of_success(self, &reply, &body) == Evidence::Proof => {
                Answer::List
            }
            Ok(_) => Answer::Other,
            Err(_) if reply.status == StatusCode::FORBIDDEN => Answer::Forbidden,
            Err(error) => match error.kind {
                ErrorKind::NotFound | ErrorKind::Refused if lacks_scope(&self.client).await? => {
                    Answer::NoScope
                }
                ErrorKind::NotFound | ErrorKind::Refused | ErrorKind::BadReply => Answer::Other,
                _ => return Err(error),
            },
        })
    }
}

/// The organization comes first, since the read of a project in a missing one fails with 500.
pub(crate) async fn lacks_scope(client: &Client) -> Result<bool, Error> {
    let Scope { org, project } = &client.scope;
    let names = [org, project].map(|name| name.as_deref().filter(|name| !name.is_empty()));
    let reads: [Option<AnyCall>; 2] = [
        names[0].map(|org| client.get_organization().identifier(org).into()),
        names[1].map(|project| client.get_project().identifier(project).into()),
    ];
    for read in reads.into_iter().flatten() {
        let reply = read.send(None).await?;
        if let Err(error) = failure::body_of(read.operation, &reply) {
            let body = reply.json().unwrap_or_default();
            let evidence = evidence::of_absence(read.operation, &body, &error.message);
            if error.kind != ErrorKind::Forbidden {
                return Ok(error.kind == ErrorKind::NotFound && evidence == Evidence::Proof);
            }
        }
    }
    Ok(false)
}
