## With Google Cloud workload identity federation

resource "harness_connector_jdbc" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "database"
  name       = "Database"
  url        = "jdbc:postgresql://db.example.com:5432/shop"

  credentials {
    auth_type = "Oidc"

    oidc {
      provider_type = "Gcp"

      gcp_oidc {
        project_number        = "482915730164"
        workload_pool_id      = "ci"
        provider_id           = "harness"
        service_account_email = "deploy@example-production.iam.gserviceaccount.com"
      }
    }
  }
}
