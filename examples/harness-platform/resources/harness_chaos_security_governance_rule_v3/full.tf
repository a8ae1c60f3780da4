resource "harness_chaos_security_governance_condition_v3" "node_faults" {
  org_id     = "default"
  project_id = "shop"
  name       = "Node faults"
  infra_type = "KubernetesV2"

  fault_spec {
    operator = "EQUAL_TO"

    faults {
      fault_type = "FAULT"
      name       = "node-drain"
    }
  }

  k8s_spec {
    infra_spec {
      operator  = "EQUAL_TO"
      infra_ids = ["production/cluster"]
    }
  }
}

resource "harness_chaos_security_governance_rule_v3" "example" {
  org_id         = "default"
  project_id     = "shop"
  name           = "Billing days"
  description    = "Nothing may break while invoices go out."
  tags           = ["team:billing", "monthly"]
  is_enabled     = false
  condition_ids  = [harness_chaos_security_governance_condition_v3.node_faults.id]
  user_group_ids = ["_project_all_users", "account._account_all_users"]

  time_windows {
    time_zone  = "UTC"
    start_time = 1893456000000
    end_time   = 1893477600000

    recurrence {
      type  = "Monthly"
      until = 1924992000000
      value = 1
    }
  }

  time_windows {
    time_zone  = "Europe/Berlin"
    start_time = 1893481200000
    duration   = "30m"
  }
}
