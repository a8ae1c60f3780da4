resource "harness_iacm_ansible_playbook" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "web_servers"
  name       = "Web servers"
  tags       = ["team:platform", "window:09:30", "linux"]

  repository           = "playbooks"
  repository_connector = "account.shop_repositories"
  repository_path      = "web/site.yml"
  repository_commit    = "v1.4.0"

  ansible_galaxy                   = true
  ansible_galaxy_requirements_file = "web/requirements.yml"

  vars {
    key        = "http_port"
    value      = "8080"
    value_type = "string"
  }

  vars {
    key        = "tls_key"
    value      = "account.private_key"
    value_type = "secret"
    file_name  = "tls.key"
  }

  env_vars {
    key        = "ANSIBLE_FORKS"
    value      = "20"
    value_type = "string"
  }
}
