//! The condition that a call to an address meets.

use provider_core::{Block, Codec, Document, DocumentExt, Error, Result, Secret, Set};

use super::webhook_event::{self, BitbucketEvent, GithubAction, GithubEvent, GitlabEvent};
use crate::common::Trimmed;
use crate::to;

#[derive(Block)]
#[tf(at_most_one_of(github_event, gitlab_event, bitbucket_event))]
#[tf(check(Self::check, needs(github_event, github_action, gitlab_event)), on_read = Self::as_input)]
pub struct Webhook {
    /// The GitHub event to fire on.
    #[tf(at = "githubEvent.event", when = "webhookSourceType = GITHUB")]
    #[tf(otherwise = "webhookSourceType = CUSTOM")]
    github_event: Option<GithubEvent>,
    /// What must have happened to the pull request, the release or the package. Those three events
    /// need it, and the others take none.
    #[tf(at = "githubEvent.action", requires = "github_event")]
    github_action: Option<GithubAction>,
    /// The GitLab event to fire on.
    #[tf(when = "webhookSourceType = GITLAB")]
    gitlab_event: Option<GitlabEvent>,
    /// The Bitbucket event to fire on.
    #[tf(when = "webhookSourceType = BITBUCKET")]
    bitbucket_event: Option<BitbucketEvent>,
    /// Fires only for branches that match this regular expression.
    branch_regex: Option<String>,
    /// The encrypted text with which GitHub signs its calls. The account needs the feature flag
    /// `GITHUB_WEBHOOK_AUTHENTICATION`.
    #[tf(at = "webhookSecret", requires = "github_event")]
    #[tf(refers_to = to::SECRET)]
    secret_id: Option<String>,
    /// Fires only if one of some files has changed. It needs the `PUSH` of GitHub or GitLab.
    #[tf(inline, replace, when = "deployOnlyIfFilesChanged = true")]
    changed_files: Option<ChangedFiles>,
    /// The address to call. It holds the token, and stays the same across updates.
    #[tf(computed, at = "webhookDetails.webhookURL")]
    url: Option<Secret>,
    /// The part of the address that identifies the trigger.
    #[tf(computed, at = "webhookDetails.webhookURL", with = TOKEN_OF_URL)]
    token: Option<Secret>,
    /// A sample of the body that a call with no Git event sends. Harness makes it anew at each
    /// update, from the workflow or the pipeline as it is then.
    #[tf(computed, volatile, at = "webhookDetails.payload")]
    payload: Option<String>,
}

#[derive(Block)]
struct ChangedFiles {
    /// The Git connector that reaches the repository.
    #[tf(replace, refers_to = to::GIT_CONNECTOR)]
    git_connector_id: String,
    /// The repository, if the connector is for a whole account.
    #[tf(replace)]
    repo_name: Option<Trimmed>,
    /// The branch in which to look for changes.
    #[tf(replace)]
    branch_name: Trimmed,
    /// The files to watch, from the root of the repository.
    #[tf(required, replace)]
    file_paths: Set<String>,
}

/// Harness refuses an update unless the watched files are spelt and ordered just as it holds them.
pub fn carry_changed_files(current: &Document, body: &mut Document) {
    for key in ["repoName", "branchName", "filePaths"] {
        let sent_at = format!("condition.webhookConditionInput.{key}");
        if let (Some(_), Some(stored)) =
            (body.at(&sent_at), current.at(&format!("condition.{key}")))
        {
            body.take(&sent_at);
            body.put(&sent_at, stored.clone());
        }
    }
}

/// Reads the token out of `.../api/webhooks/<token>?accountId=<id>`.
pub const TOKEN_OF_URL: Codec = Codec {
    encode: Ok,
    decode: |url| {
        let after = url.as_str().and_then(|url| url.rsplit_once("/webhooks/"));
        Ok(after.and_then(|(_, rest)| rest.split('?').next()).into())
    },
};

impl Webhook {
    fn check(&self) -> Result<()> {
        let is_push = matches!(self.github_event, Some(GithubEvent::Push))
            || matches!(self.gitlab_event, Some(GitlabEvent::Push));
        if self.changed_files.is_some() && !is_push {
            let message =
                "`changed_files` needs `PUSH` as the `github_event` or the `gitlab_event`.";
            return Err(Error::new(message).at("changed_files"));
        }
        let Some(event) = &self.github_event else {
            return Ok(());
        };
        let fault = match (event.has_actions(), &self.github_action) {
            (true, None) => "needs a",
            (false, Some(_)) => "takes no",
            _ => return Ok(()),
        };
        let message = format!("The event `{event}` {fault} `github_action`.");
        Err(Error::new(message).at("github_event"))
    }

    fn as_input(webhook: &mut Document) -> Result<()> {
        let text = |path| webhook.text_at(path).unwrap_or_default().to_owned();
        let (source, event, action) = (
            text("webhookSource"),
            text("webhookEvent.event"),
            text("webhookEvent.action"),
        );
        match source.as_str() {
            "GITHUB" => {
                webhook.put("githubEvent.event", event.to_uppercase());
                webhook.put("githubEvent.action", webhook_event::github_action(&action));
            }
            "GITLAB" => webhook.put("gitlabEvent", event.to_uppercase()),
            "BITBUCKET" => webhook.put("bitbucketEvent", webhook_event::bitbucket(&event, &action)),
            _ => {}
        }
        webhook.put("webhookSourceType", source);
        Ok(())
    }
}
