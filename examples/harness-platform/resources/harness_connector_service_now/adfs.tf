resource "harness_connector_service_now" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "service_now"
  name            = "ServiceNow"
  service_now_url = "https://example.service-now.com/"

  auth {
    auth_type = "AdfsClientCredentialsWithCertificate"

    adfs {
      adfs_url        = "https://adfs.example.com"
      client_id_ref   = "account.username"
      resource_id_ref = "account.api_token"
      certificate_ref = "account.certificate"
      private_key_ref = "account.private_key"
    }
  }
}
