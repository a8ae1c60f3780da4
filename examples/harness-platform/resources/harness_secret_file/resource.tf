## From a local file

resource "harness_secret_file" "example" {
  org_id                    = "default"
  project_id                = "shop"
  identifier                = "licence_file"
  name                      = "Licence file"
  secret_manager_identifier = "harnessSecretManager"
  file_path                 = "${path.module}/licence.txt"
}
