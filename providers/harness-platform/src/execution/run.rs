//! A run that has started: where it stands, and waiting for its end.

use harness_platform_api::{Client, Found};
use provider_core::{Error, Result, report, scrub, wait_until};
use serde::Deserialize;

use super::launch::Launch;

pub struct Run<'a> {
    pub api: &'a Client,
    pub launch: &'a Launch,
    pub id: &'a str,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Standing {
    pub status: String,
    failure_info: Cause,
    execution_error_info: Cause,
}

#[derive(Default, Deserialize)]
struct Cause {
    message: Option<String>,
}

#[derive(PartialEq)]
pub enum Phase {
    Going,
    NeedsPerson,
    Passed,
    Failed,
}

impl Standing {
    /// Harness adds statuses, and those that it has added so far are of runs that are going.
    pub fn phase(&self) -> Phase {
        match self.status.as_str() {
            "Success" | "IgnoreFailed" => Phase::Passed,
            "Failed" | "Errored" | "Aborted" | "AbortedByFreeze" | "Expired"
            | "ApprovalRejected" | "Skipped" | "Suspended" => Phase::Failed,
            "ApprovalWaiting" | "InterventionWaiting" | "InputWaiting" | "Paused" => {
                Phase::NeedsPerson
            }
            _ => Phase::Going,
        }
    }

    pub fn failure(&self) -> Option<&str> {
        let message = self.failure_info.message.as_deref();
        message.or(self.execution_error_info.message.as_deref())
    }

    fn has_ended(&self) -> bool {
        matches!(self.phase(), Phase::Passed | Phase::Failed)
    }
}

impl Run<'_> {
    /// The run's page. The API does not give it.
    pub fn url(&self) -> String {
        let (api, launch) = (self.api, self.launch);
        format!(
            "{}/ng/#/account/{}/{}/orgs/{}/projects/{}/pipelines/{}/executions/{}/pipeline",
            api.platform().endpoint().trim_end_matches("/gateway"),
            api.account_id(),
            launch.module,
            launch.place.org_id,
            launch.place.project_id,
            launch.pipeline_id,
            self.id,
        )
    }

    /// `None` for a run that is too new to show, or so old that Harness has dropped it.
    pub async fn standing(&self) -> Result<Option<Standing>> {
        let get = self.api.get_execution().identifier(self.id);
        match get.parse::<Standing>().await.found()? {
            Some(standing) if standing.status.is_empty() => {
                Err(Error::new("Harness's reply holds no `status`."))
            }
            found => Ok(found),
        }
    }

    /// Fails unless the run passes. A failure gives the link, and then `advice`.
    pub async fn await_success(&self, advice: &str) -> Result<()> {
        let (what, url) = (format!("the run {} to end", self.id), self.url());
        let ended = wait_until(&what, || async {
            let standing = self.standing().await?;
            if let Some(standing) = &standing {
                report(match (standing.phase(), &standing.status) {
                    (Phase::NeedsPerson, status) => format!("{status}: someone must act at {url}"),
                    (_, status) => status.clone(),
                });
            }
            Ok(standing.filter(Standing::has_ended))
        });
        let ended = ended.await.map_err(|error| {
            error.with_hint(format!("The run goes on in Harness: {url}\n{advice}"))
        })?;
        if ended.phase() == Phase::Passed {
            return Ok(());
        }
        let cause = ended.failure();
        let cause = cause.map_or("no cause is given".to_owned(), scrub);
        let error = Error::new(format!("The run ended as {}: {cause}", ended.status));
        Err(error.with_hint(format!("Its page is {url}")))
    }

    /// Does nothing to a run that has ended.
    pub async fn abort(&self) -> Result<()> {
        if !self.is_going().await? {
            return Ok(());
        }
        match self.api.abort_execution().identifier(self.id).await {
            // Harness refuses to abort a run that has ended in the meantime.
            Err(error) if self.is_going().await? => Err(error.into()),
            _ => Ok(()),
        }
    }

    async fn is_going(&self) -> Result<bool> {
        let standing = self.standing().await?;
        Ok(standing.is_some_and(|standing| !standing.has_ended()))
    }
}
