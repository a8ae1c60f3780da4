## A playbook in Git

resource "harness_iacm_ansible_playbook" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "web_servers"
  name       = "Web servers"

  repository           = "playbooks"
  repository_connector = "account.shop_repositories"
  repository_path      = "web/site.yml"
  repository_branch    = "main"
}
