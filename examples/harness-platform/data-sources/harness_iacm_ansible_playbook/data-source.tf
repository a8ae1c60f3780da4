data "harness_iacm_ansible_playbook" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_iacm_ansible_playbook.example.identifier
}
