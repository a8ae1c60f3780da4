//! A run that has started: where it stands, and waiting for its end.

use super::launch::Launch;
use crate::common::*;

pub struct Run<'a> {
    pub api: &'a Platform,
    pub launch: &'a Launch,
    pub id: &'a str,
}

pub struct Standing {
    pub status: String,
    pub failure: Option<String>,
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
            api.endpoint().trim_end_matches("/gateway"),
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
        let api = self.api.at(&self.launch.place.scope());
        let Some(reply) = api.get_execution().identifier(self.id).await.found()? else {
            return Ok(None);
        };
        let summary = unwrapped("pipelineExecutionSummary", reply)?;
        let status = summary.text_at("status");
        let status = status.ok_or_else(|| Error::new("Harness's reply holds no `status`."))?;
        let failure = ["failureInfo.message", "executionErrorInfo.message"].into_iter();
        let mut failure = failure.filter_map(|path| summary.text_at(path));
        Ok(Some(Standing {
            status: status.to_owned(),
            failure: failure.find(|text| !text.is_empty()).map(str::to_owned),
        }))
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
        let cause = ended.failure.as_deref();
        let cause = cause.map_or("no cause is given".to_owned(), scrub);
        let error = Error::new(format!("The run ended as {}: {cause}", ended.status));
        Err(error.with_hint(format!("Its page is {url}")))
    }

    /// Does nothing to a run that has ended.
    pub async fn abort(&self) -> Result<()> {
        if !self.is_going().await? {
            return Ok(());
        }
        let api = self.api.at(&self.launch.place.scope());
        match api
            .interrupt_execution()
            .identifier(self.id)
            .interrupt_type("AbortAll")
            .await
        {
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
