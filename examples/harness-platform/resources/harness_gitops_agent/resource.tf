## An agent that Harness manages

resource "harness_gitops_agent" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "production"
  name       = "Production"
  type       = "MANAGED_ARGO_PROVIDER"

  metadata {
    namespace = "argocd"
  }
}
