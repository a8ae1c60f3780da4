data "harness_current_account" "this" {}

resource "harness_gitops_cluster" "example" {
  account_id   = data.harness_current_account.this.account_id
  org_id       = "default"
  project_id   = "shop"
  agent_id     = "account.main"
  identifier   = "europe"
  force_update = true
  force_delete = true

  request {
    upsert             = true
    updated_fields     = ["name"]
    tags               = ["region:eu"]
    secret_expressions = { bearerToken = "<+secrets.getValue(\"account.api_token\")>" }

    cluster {
      server            = "https://eu-west.k8s.example.com"
      name              = "eu-west"
      project           = "shop"
      namespaces        = ["shop", "billing"]
      cluster_resources = true
      shard             = "1"
      labels            = { stage = "production" }
      annotations       = { owner = "ops@example.com" }

      refresh_requested_at {
        seconds = "1767225600"
        nanos   = 500
      }

      config {
        cluster_connection_type = "USERNAME_PASSWORD"
        username                = "deployer"
        password                = "cluster-pass-1"
        proxy_url               = "http://proxy.example.com:3128"
        disable_compression     = true

        tls_client_config {
          insecure    = false
          server_name = "kubernetes.default"
          ca_data     = base64encode("the certificate of the cluster's authority")
          cert_data   = base64encode("the client's certificate")
          key_data    = base64encode("the client's key")
        }
      }
    }
  }
}
