## Look up by identifier

data "harness_secret_sshkey" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "web_hosts"
}
