resource "harness_secret_file" "example" {
  org_id                    = "default"
  project_id                = "shop"
  identifier                = "licence_file"
  name                      = "Search engine licence"
  description               = "Renewed each January."
  tags                      = ["rotation:yearly"]
  force_delete              = false
  secret_manager_identifier = "harnessSecretManager"
  value                     = "licence 0815-harbour-meadow"

  additional_metadata {
    values {
      version        = "2"
      kms_key_id     = "alias/licences"
      regions        = "europe-west1"
      gcp_project_id = "shop-production"
    }
  }
}
