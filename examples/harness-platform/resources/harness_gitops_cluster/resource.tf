resource "harness_gitops_cluster" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = "europe"

  request {
    cluster {
      server = "https://europe.k8s.example.com"
      name   = "europe"

      config {
        cluster_connection_type = "SERVICE_ACCOUNT"
        bearer_token            = "service-account-token-1"
      }
    }
  }
}
