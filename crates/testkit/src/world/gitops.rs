use anyhow::Result;
use harness_emulator::Emulator;
use serde_json::json;

use super::platform::create;

/// The account's GitOps agent `main`, with its cluster `in_cluster` and its repository `manifests`.
pub(super) fn seed(emulator: &Emulator) -> Result<()> {
    let agent = json!({
        "identifier": "main",
        "name": "Main",
        "type": "MANAGED_ARGO_PROVIDER",
        "metadata": {"namespace": "argocd"},
    });
    create(emulator, "/gitops/api/v1/agents", agent)?;
    let cluster = json!({"cluster": {"server": "https://kubernetes.default.svc"}});
    let path = "/gitops/api/v1/agents/account.main/clusters?identifier=in_cluster";
    create(emulator, path, cluster)?;
    let repository = json!({"repo": {"repo": "https://git.example.com/shop/manifests.git"}});
    let path = "/gitops/api/v1/agents/account.main/repositories?identifier=manifests";
    create(emulator, path, repository)
}
