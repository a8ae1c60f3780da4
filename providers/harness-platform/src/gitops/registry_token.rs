//! Short-lived passwords of OCI registries, which the External Secrets Operator renews.

use provider_core::{Block, Secret};

#[derive(Block)]
pub struct RegistryToken {
    /// Has the External Secrets Operator renew the password: `AWS_ECR` with `ecr_gen`, or
    /// `GOOGLE_GCR` with `gcr_gen`. Harness does not return these settings.
    #[tf(unread)]
    gen_type: Option<String>,
    /// How often the password is renewed, such as `1h`.
    #[tf(unread)]
    refresh_interval: Option<String>,
    /// How to get a password from Amazon ECR.
    #[tf(unread)]
    ecr_gen: Option<Ecr>,
    /// How to get a password from Google's registries.
    #[tf(unread)]
    gcr_gen: Option<Gcr>,
}

#[derive(Block)]
struct Ecr {
    /// The region of the registry.
    region: Option<String>,
    /// Signs in with an access key.
    secret_ref: Option<AccessKey>,
    /// Signs in with the IAM role of a service account.
    jwt_auth: Option<ServiceAccount>,
}

#[derive(Block)]
struct AccessKey {
    /// The id of the key.
    #[tf(at = "awsAccessKeyID")]
    aws_access_key_id: Option<String>,
    /// Its secret.
    aws_secret_access_key: Option<Secret>,
    /// The session token of a temporary key.
    aws_session_token: Option<Secret>,
}

#[derive(Block)]
struct Gcr {
    /// The Google Cloud project of the registry.
    #[tf(at = "projectID")]
    project_id: Option<String>,
    /// Signs in with this key of a service account, in JSON.
    access_key: Option<Secret>,
    /// Signs in with Workload Identity.
    workload_identity: Option<WorkloadIdentity>,
}

#[derive(Block)]
struct WorkloadIdentity {
    /// The name of the agent's GKE cluster.
    cluster_name: Option<String>,
    /// Its region or zone.
    cluster_location: Option<String>,
    /// Its Google Cloud project.
    #[tf(at = "clusterProjectID")]
    cluster_project_id: Option<String>,
    /// The service account that has the identity.
    service_account_ref: Option<ServiceAccount>,
}

#[derive(Block)]
struct ServiceAccount {
    /// The name of the Kubernetes service account.
    name: Option<String>,
    /// Its namespace.
    namespace: Option<String>,
    /// The audiences of its token.
    audiences: Vec<String>,
}
