//! The events of each Git host. Harness takes its own names, and gives back those of the host.

use provider_core::Choice;

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum GithubEvent {
    Any,
    Delete,
    Package,
    PullRequest,
    Push,
    Release,
}

impl GithubEvent {
    pub fn has_actions(&self) -> bool {
        matches!(self, Self::Package | Self::PullRequest | Self::Release)
    }
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum GithubAction {
    Assigned,
    Closed,
    Created,
    Deleted,
    Edited,
    Labeled,
    Opened,
    PackagePublished,
    PreReleased,
    Published,
    Released,
    Reopened,
    ReviewRequested,
    ReviewRequestedRemoved,
    Synchronized,
    Unassigned,
    Unlabeled,
    Unpublished,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum GitlabEvent {
    Any,
    PullRequest,
    Push,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum BitbucketEvent {
    Any,
    BuildStatusCreated,
    BuildStatusUpdated,
    CommitCommentCreated,
    DiagnosticsPing,
    Fork,
    IssueAny,
    IssueCommentCreated,
    IssueCreated,
    IssueUpdated,
    PullRequestAny,
    PullRequestApprovalRemoved,
    PullRequestApproved,
    PullRequestCommentCreated,
    PullRequestCommentDeleted,
    PullRequestCommentUpdated,
    PullRequestCreated,
    PullRequestDeclined,
    PullRequestMerged,
    PullRequestUpdated,
    Push,
    RefsChanged,
    Updated,
}

/// Harness's name for one of GitHub's actions.
pub fn github_action(action: &str) -> String {
    match action {
        "package:published" => GithubAction::PackagePublished.to_string(),
        "prereleased" => GithubAction::PreReleased.to_string(),
        "review_request_removed" => GithubAction::ReviewRequestedRemoved.to_string(),
        "synchronize" => GithubAction::Synchronized.to_string(),
        other => other.to_uppercase(),
    }
}

/// Harness's name for what Bitbucket calls `<event>:<action>`.
pub fn bitbucket(event: &str, action: &str) -> String {
    let name = match (event, action) {
        ("pullrequest", "fulfilled") => BitbucketEvent::PullRequestMerged.to_string(),
        ("pullrequest", "rejected") => BitbucketEvent::PullRequestDeclined.to_string(),
        ("pullrequest", "unapproved") => BitbucketEvent::PullRequestApprovalRemoved.to_string(),
        ("pullrequest", action) => format!("pull_request_{action}"),
        ("repo", "commit_status_created") => BitbucketEvent::BuildStatusCreated.to_string(),
        ("repo", "commit_status_updated") => BitbucketEvent::BuildStatusUpdated.to_string(),
        ("repo", name) | (name, "") => name.to_owned(),
        (event, action) => format!("{event}_{action}"),
    };
    name.to_uppercase()
}
