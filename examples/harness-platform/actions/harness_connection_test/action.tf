## Test a connector after each change

# Also runs by itself: terraform apply -invoke=action.harness_connection_test.example
action "harness_connection_test" "example" {
  config {
    org_id       = "default"
    project_id   = "shop"
    connector_id = "cluster"

    wait_for_connection = true
    timeout             = "5m"
  }
}

resource "harness_connector_kubernetes" "cluster" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cluster"
  name       = "Cluster"

  inherit_from_delegate {
    delegate_selectors = ["eu-cluster"]
  }

  lifecycle {
    action_trigger {
      events  = [after_create, after_update]
      actions = [action.harness_connection_test.example]
    }
  }
}
