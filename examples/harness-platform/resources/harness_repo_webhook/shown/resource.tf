## Signed calls, with the key kept out of the state

variable "signing_key" {
  description = "The key with which the receiver checks each call."
  type        = string
  ephemeral   = true
  sensitive   = true
}

resource "harness_repo" "storefront" {
  org_id     = "default"
  project_id = "shop"
  identifier = "storefront"
}

resource "harness_repo_webhook" "example" {
  org_id          = "default"
  project_id      = "shop"
  repo_identifier = harness_repo.storefront.identifier
  identifier      = "builds"
  url             = "https://ci.example.com/hooks/harness"
  enabled         = true
  insecure        = false
  triggers        = ["branch_updated", "pullreq_created"]

  secret_wo         = var.signing_key
  secret_wo_version = 1 # Raise it to send a new value.
}
