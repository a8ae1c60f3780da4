## Get the manifest that installs a new agent

resource "harness_gitops_agent" "europe" {
  identifier = "europe"
  name       = "Europe"
  type       = "MANAGED_ARGO_PROVIDER"
}

data "harness_gitops_agent_deploy_yaml" "example" {
  identifier  = harness_gitops_agent.europe.identifier
  private_key = harness_gitops_agent.europe.agent_token
  namespace   = "argocd"
}

output "manifest" {
  value     = data.harness_gitops_agent_deploy_yaml.example.yaml
  sensitive = true
}
