//! Failures on the wire. Each is a diagnostic, a panic included: the CLI explains nothing else.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use tonic::{Response, Status};

use super::wire;
use super::wire::attribute_path::step::Selector;
use crate::{Diagnostic, Path, Severity, Step};

/// A reply that can carry diagnostics.
pub(super) trait Reporting {
    fn reporting(diagnostics: Vec<Diagnostic>) -> Self;
}

macro_rules! reporting {
    ($($reply:ident),*) => {$(
        impl Reporting for wire::$reply {
            fn reporting(diagnostics: Vec<Diagnostic>) -> Self {
                let mut reply = Self::default();
                reply.diagnostics.extend(diagnostics.into_iter().map(Into::into));
                reply
            }
        }
    )*};
}

reporting!(Schemas, Verdict, SettingsVerdict, StateReply);
reporting!(MoveReply, ReadReply, PlanReply, ApplyReply, ImportReply);
reporting!(IdentitySchemas, Functions, ListEvent, OpenReply);

/// The verdict on an operation that gives nothing else.
pub(super) fn verdict(outcome: Result<(), Diagnostic>) -> wire::Verdict {
    Reporting::reporting(outcome.err().into_iter().collect())
}

/// The reply that `work` gives, or one that reports why it gave none.
pub(super) async fn answer<T: Reporting>(
    work: impl Future<Output = Result<T, Diagnostic>>,
) -> Result<Response<T>, Status> {
    let reply = guarded(work).await;
    Ok(Response::new(reply.unwrap_or_else(|diagnostic| {
        T::reporting(vec![diagnostic])
    })))
}

/// Turns a panic in `work` into a diagnostic, so that other objects' results still reach the state.
pub(super) async fn guarded<T>(
    work: impl Future<Output = Result<T, Diagnostic>>,
) -> Result<T, Diagnostic> {
    let caught = AssertUnwindSafe(work).catch_unwind().await;
    caught.unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref().copied()).unwrap_or("a panic");
        let text = redact::scrub(text);
        let detail = format!("{text}\n\nThis is a bug in the provider. Please report it.");
        Err(Diagnostic::error("Internal error", detail))
    })
}

impl From<Diagnostic> for wire::Diagnostic {
    fn from(diagnostic: Diagnostic) -> Self {
        let severity = match diagnostic.severity {
            Severity::Error => wire::diagnostic::Severity::Error,
            Severity::Warning => wire::diagnostic::Severity::Warning,
        };
        Self {
            severity: severity.into(),
            summary: diagnostic.summary,
            detail: diagnostic.detail,
            attribute: (!diagnostic.path.0.is_empty()).then(|| diagnostic.path.into()),
        }
    }
}

impl From<Path> for wire::AttributePath {
    /// The path ends at the first set, whose elements have no address.
    fn from(path: Path) -> Self {
        let selectors = path.0.into_iter().map_while(|step| match step {
            Step::Attribute(name) => Some(Selector::Attribute(name.to_owned())),
            Step::Index(index) => index.try_into().ok().map(Selector::Index),
            Step::Element => None,
        });
        let step = |selector| wire::attribute_path::Step {
            selector: Some(selector),
        };
        Self {
            steps: selectors.map(step).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_becomes_a_diagnostic_with_no_secret_in_it() {
        let secret = crate::Secret::new("swordfish-in-a-panic");
        let work = async { panic!("cannot use {}", secret.expose()) };
        let reply: wire::Verdict = answer(work).await.unwrap().into_inner();
        assert_eq!(reply.diagnostics[0].summary, "Internal error");
        assert!(
            reply.diagnostics[0]
                .detail
                .starts_with("cannot use [redacted]\n")
        );
    }
}
