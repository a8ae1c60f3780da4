//! The checks of a plan that look beyond its own object: at the account, and at what the run has
//! planned so far. No other check makes a request.
//!
//! An unchanged object costs no request and draws no error. A check that cannot be made is skipped.

mod planned;
mod references;
mod requests;
mod suggestion;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::future::BoxFuture;

use self::planned::Planned;
pub use self::suggestion::nearest;
use super::destroying::is_destroying;
use super::read::READ_TIMEOUT;
use super::{Engine, Plan, ResourceType, Stored, locked};
use crate::catalog::Api;
use crate::document::encode;
use crate::{Diagnostic, Document, Path, Result, Severity, Target, Value};

/// A type's own check, which is given the planned object.
pub type Check = for<'a> fn(&'a Value, &'a Preflight<'a>) -> BoxFuture<'a, Result<()>>;

/// What the checks of one run share.
#[derive(Default)]
pub(super) struct Checks {
    planned: Mutex<Planned>,
    answers: requests::Answers,
    /// An apply has begun, so the plans that follow repeat ones that were checked.
    is_applying: AtomicBool,
    /// A request got no answer, and each further one would hold up the plan as long.
    is_cut_off: AtomicBool,
}

impl Checks {
    pub fn note_apply(&self) {
        self.is_applying.store(true, Ordering::Relaxed);
    }
}

/// The plan of one object, for a check to look at and to report to.
pub struct Preflight<'a> {
    engine: &'a Engine,
    kind: &'a ResourceType,
    /// Null for an object that is to be created or replaced.
    prior: &'a Value,
    config: &'a Value,
    planned: &'a Value,
    is_changed: bool,
    found: Mutex<Vec<Diagnostic>>,
}

impl Engine {
    /// What is wrong with `plan`, or may be.
    pub async fn preflight(
        &self,
        kind: &ResourceType,
        prior: &Stored,
        config: &Value,
        plan: &Plan,
    ) -> Vec<Diagnostic> {
        if plan.planned.is_null() || self.checks.is_applying.load(Ordering::Relaxed) {
            return Vec::new();
        }
        let preflight = Preflight {
            engine: self,
            kind,
            // The CLI plans the create of a replacement separately, but drops that plan's warnings.
            prior: match plan.replace.is_empty() {
                true => &prior.value,
                false => &Value::Null,
            },
            config,
            planned: &plan.planned,
            is_changed: plan.writes,
            found: Mutex::default(),
        };
        locked(&self.checks.planned).add(kind, &plan.planned, plan.writes);
        let work = preflight.check();
        (self.run("plan", kind.name, &kind.block, READ_TIMEOUT, work)).await;
        std::mem::take(&mut locked(&preflight.found))
    }
}

impl Preflight<'_> {
    async fn check(&self) {
        self.check_references().await;
        for check in &self.kind.block.preflights {
            let object = self.planned.known_part();
            if let Err(error) = check(&object, self).await {
                tracing::debug!("a check was skipped: {error}");
            }
        }
    }

    /// The client, if this plan may make requests. Make each through [`Self::ask`].
    pub fn api<A: 'static>(&self) -> Option<&A> {
        self.any_api()?.downcast_ref()
    }

    fn any_api(&self) -> Option<&Api> {
        let may_ask = self.is_changed && self.engine.checks_plans();
        self.engine.api().ok().filter(|_| may_ask)
    }

    /// Whether all of a top-level argument is known. A check's view has what is unknown as empty.
    pub fn is_known(&self, argument: &str) -> bool {
        self.config.get(argument).is_wholly_known()
    }

    /// A top-level argument as it is configured, with whatever is unknown.
    pub fn config(&self, argument: &str) -> &Value {
        self.config.get(argument)
    }

    /// The same as the server has it. It is null for an object that is to be created or replaced.
    pub fn prior(&self, argument: &str) -> &Value {
        self.prior.get(argument)
    }

    /// What a create would send, but for what is unknown.
    pub fn body(&self) -> Result<Document> {
        encode(&self.kind.block, &self.planned.known_part())
    }

    /// Whether the run has so far planned to create or change any object of this kind.
    pub fn changes_any(&self, target: &Target) -> bool {
        locked(&self.engine.checks.planned).changes_any(target)
    }

    /// The objects of this kind that the run has planned so far, as their addresses.
    pub fn planned_so_far(&self, target: &Target) -> Vec<Value> {
        let planned = locked(&self.engine.checks.planned);
        planned.all(target).cloned().collect()
    }

    /// Reports what the server would surely refuse. For an unchanged object it is only a warning.
    pub fn refuse(&self, argument: &'static str, summary: &str, detail: &str) {
        let path = Path::default().attribute(argument);
        self.report(Severity::Error, path, summary, detail);
    }

    pub fn warn(&self, argument: &'static str, summary: &str, detail: &str) {
        let path = Path::default().attribute(argument);
        self.report(Severity::Warning, path, summary, detail);
    }

    /// The summary names the object, since the CLI folds warnings whose summaries are the same.
    fn report(&self, severity: Severity, path: Path, summary: &str, detail: &str) {
        let summary = format!("{summary} in {}", self.kind.describe(self.planned));
        let diagnostic = match severity {
            Severity::Error if self.is_changed && !is_destroying() => {
                Diagnostic::error(summary, detail)
            }
            _ => Diagnostic::warning(summary, detail),
        };
        locked(&self.found).push(diagnostic.at(path));
    }
}
