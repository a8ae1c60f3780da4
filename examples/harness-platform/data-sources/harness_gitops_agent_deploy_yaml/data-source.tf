resource "harness_gitops_agent" "europe" {
  identifier = "europe"
  name       = "Europe"
  type       = "MANAGED_ARGO_PROVIDER"
}

data "harness_gitops_agent_deploy_yaml" "example" {
  identifier  = harness_gitops_agent.europe.identifier
  private_key = harness_gitops_agent.europe.agent_token
  namespace   = "argocd"
  skip_crds   = true

  proxy {
    http     = "http://proxy.example.com:3128"
    https    = "http://proxy.example.com:3129"
    username = "gitops"
    password = "proxy-pass-1"
  }

  argocd_settings {
    enable_helm_path_traversal = true
    application_namespaces     = "shop,billing"
  }
}
