//! The requests of checks. None holds up a plan for long, and a run asks each question once.

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::OnceCell;

use super::Preflight;
use crate::engine::locked;
use crate::{Error, Failure, Result};

/// How long a check waits for an answer, retries included.
const PATIENCE: Duration = Duration::from_secs(20);

/// By question. `None` is a question that got no answer.
pub(super) type Answers = Mutex<HashMap<String, Arc<OnceCell<Option<Arc<[String]>>>>>>;

impl Preflight<'_> {
    /// Makes a check's request. Once one has not got through, the run makes no more.
    pub async fn ask<T>(&self, request: impl Future<Output = Result<T>>) -> Result<T> {
        let is_cut_off = &self.engine.checks.is_cut_off;
        let no_answer = || Error::new("The server does not answer.").of_kind(Failure::NoAccess);
        if is_cut_off.load(Ordering::Relaxed) {
            return Err(no_answer());
        }
        let answer = tokio::time::timeout(PATIENCE, request).await;
        let answer = self
            .engine
            .advised(answer.unwrap_or_else(|_| Err(no_answer())));
        if (answer.as_ref()).is_err_and(|error| error.is(Failure::NoAccess)) {
            is_cut_off.store(true, Ordering::Relaxed);
        }
        answer
    }

    /// The same for a list of names that other objects' checks may want too. `question` tells it
    /// from every other.
    pub async fn ask_once(
        &self,
        question: String,
        request: impl Future<Output = Result<Vec<String>>>,
    ) -> Option<Arc<[String]>> {
        let answers = &self.engine.checks.answers;
        let answer = Arc::clone(locked(answers).entry(question).or_default());
        let ask = || async {
            let names = self.ask(request).await;
            let names = names.inspect_err(|error| tracing::debug!("a check was skipped: {error}"));
            names.ok().map(Arc::from)
        };
        answer.get_or_init(ask).await.clone()
    }
}
