resource "harness_connector_custom_secret_manager" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "scripted"
  name                = "Scripted secrets"
  description         = "Holds the secrets of the shop."
  tags                = ["team:platform"]
  template_ref        = "account.read_secret"
  version_label       = "1"
  delegate_selectors  = ["linux", "eu"]
  type                = "CustomSecretManager"
  on_delegate         = false
  target_host         = "bastion.example.com"
  ssh_secret_ref      = "account.private_key"
  working_directory   = "/tmp"
  timeout             = 30
  force_delete        = false
  wait_for_connection = true

  template_inputs {
    environment_variable {
      name    = "store"
      type    = "String"
      value   = "shop"
      default = true
    }

    environment_variable {
      name  = "key"
      type  = "String"
      value = "health"
    }
  }
}
