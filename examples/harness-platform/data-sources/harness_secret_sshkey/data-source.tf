data "harness_secret_sshkey" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_secret_sshkey.example.id
}
