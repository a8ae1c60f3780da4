## With the token of a service account, kept out of the state

variable "cluster_token" {
  description = "The token of the service account that the agent deploys as."
  type        = string
  ephemeral   = true
  sensitive   = true
}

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
        bearer_token_wo         = var.cluster_token
        bearer_token_wo_version = 1 # Raise it to send a new value.
      }
    }
  }
}
