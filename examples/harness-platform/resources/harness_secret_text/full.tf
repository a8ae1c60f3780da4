resource "harness_secret_text" "example" {
  org_id                    = "default"
  project_id                = "shop"
  identifier                = "database_password"
  name                      = "Orders database password"
  description               = "For the orders service's own user."
  tags                      = ["rotation:quarterly"]
  secret_manager_identifier = "harnessSecretManager"
  value_type                = "Inline"
  value                     = "staple-lantern-orchard"
  force_delete              = false

  additional_metadata {
    values {
      version        = "3"
      kms_key_id     = "alias/orders"
      regions        = "europe-west1,europe-west4"
      gcp_project_id = "shop-production"
    }
  }
}
