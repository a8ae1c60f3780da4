## Read secrets with the script of a template

resource "harness_connector_custom_secret_manager" "example" {
  org_id        = "default"
  project_id    = "shop"
  identifier    = "scripted"
  name          = "Scripted secrets"
  template_ref  = "account.read_secret"
  version_label = "1"

  template_inputs {
    environment_variable {
      name  = "store"
      type  = "String"
      value = "shop"
    }

    environment_variable {
      name  = "key"
      type  = "String"
      value = "health"
    }
  }
}
