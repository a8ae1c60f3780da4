//! What Harness tells of an agent's installation.

use provider_core::Block;

#[derive(Block)]
pub struct Installation {
    /// The installation's id.
    #[tf(computed)]
    id: String,
    /// The agent's `id`.
    #[tf(computed, at = "agentID")]
    agent_id: String,
    /// The agent's account.
    #[tf(computed)]
    account_identifier: String,
    /// The agent's organization.
    #[tf(computed)]
    organization_identifier: String,
    /// The same as `organization_identifier`.
    #[tf(computed, data_source_only, at = "organizationIdentifier")]
    org_identifier: String,
    /// The agent's project.
    #[tf(computed)]
    project_identifier: String,
    /// The agent's environment.
    #[tf(computed)]
    environment_identifier: String,
    /// The delegate that installs it.
    #[tf(computed, at = "delegateID")]
    delegate_id: String,
    /// That delegate's task.
    #[tf(computed, at = "delegateTaskID")]
    delegate_task_id: String,
    /// How far the task has got.
    #[tf(computed)]
    delegate_task_status: String,
    /// What the agent reports of itself.
    #[tf(computed)]
    agent_details: Option<Details>,
    /// Whether the schedule started it.
    #[tf(computed)]
    is_cron_triggered: bool,
    /// The id of its log.
    #[tf(computed, at = "logStreamID")]
    log_stream_id: String,
    /// When that log began.
    #[tf(computed)]
    log_stream_created_at: String,
    /// Whether it was stopped.
    #[tf(computed)]
    stopped: bool,
    /// When it began.
    #[tf(computed)]
    created_at: String,
    /// Who began it.
    #[tf(computed)]
    created_by: String,
    /// When it last changed.
    #[tf(computed)]
    updated_at: String,
    /// Who last changed it.
    #[tf(computed)]
    updated_by: String,
    /// Whether it was removed.
    #[tf(computed)]
    removed: bool,
    /// When it was removed.
    #[tf(computed, data_source_only)]
    removed_at: String,
}

#[derive(Block)]
struct Details {
    /// The agent's status.
    #[tf(computed)]
    status: String,
    /// The pod that collects for the whole cluster.
    #[tf(computed)]
    cluster: Option<Pod>,
    /// The pods that watch the nodes.
    #[tf(computed, data_source_only)]
    node: Vec<Pod>,
}

#[derive(Block)]
struct Pod {
    /// The pod's name.
    #[tf(computed)]
    name: String,
    /// Its namespace.
    #[tf(computed)]
    namespace: String,
    /// Its id in Kubernetes.
    #[tf(computed)]
    uid: String,
    /// Its status.
    #[tf(computed)]
    status: String,
}
