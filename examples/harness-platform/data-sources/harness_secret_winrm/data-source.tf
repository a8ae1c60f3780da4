## Look up by identifier

data "harness_secret_winrm" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "iis_hosts"
}
