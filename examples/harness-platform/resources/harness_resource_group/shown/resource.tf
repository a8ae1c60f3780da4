## Chosen pipelines, and the production environments

data "harness_current_account" "this" {}

resource "harness_resource_group" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "releases"
  name        = "Production releases"
  description = "The release pipelines, and where they deploy to."

  allowed_scope_levels = ["project"]

  included_scopes {
    filter     = "EXCLUDING_CHILD_SCOPES"
    account_id = data.harness_current_account.this.account_id
    org_id     = "default"
    project_id = "shop"
  }

  resource_filter {
    include_all_resources = false

    resources {
      resource_type = "PIPELINE"
      identifiers   = ["release", "rollback"]
    }

    resources {
      resource_type = "ENVIRONMENT"

      attribute_filter {
        attribute_name   = "type"
        attribute_values = ["Production"]
      }
    }
  }
}
