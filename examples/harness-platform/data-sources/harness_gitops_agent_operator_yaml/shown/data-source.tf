## Get the manifest that installs a new agent

resource "harness_gitops_agent" "asia" {
  identifier = "asia"
  name       = "Asia"
  type       = "MANAGED_ARGO_PROVIDER"
}

data "harness_gitops_agent_operator_yaml" "example" {
  identifier  = harness_gitops_agent.asia.identifier
  private_key = harness_gitops_agent.asia.agent_token
  namespace   = "argocd"
}

output "manifest" {
  value     = data.harness_gitops_agent_operator_yaml.example.yaml
  sensitive = true
}
