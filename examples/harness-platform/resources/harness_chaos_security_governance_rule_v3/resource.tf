## Block a fault during opening hours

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
  name           = "Opening hours"
  condition_ids  = [harness_chaos_security_governance_condition_v3.node_faults.id]
  user_group_ids = ["_project_all_users"]

  time_windows {
    time_zone  = "Europe/Berlin"
    start_time = 1893481200000
    duration   = "10h"

    recurrence {
      type  = "Daily"
      until = -1
    }
  }
}
