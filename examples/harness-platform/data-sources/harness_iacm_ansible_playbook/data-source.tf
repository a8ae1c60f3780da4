## Look up by identifier

data "harness_iacm_ansible_playbook" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "web_servers"
}
