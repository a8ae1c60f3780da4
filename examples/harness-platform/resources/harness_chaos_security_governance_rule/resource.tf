## Block a fault for eight hours a day

resource "harness_chaos_security_governance_rule" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "Opening hours"

  condition_ids  = [harness_chaos_security_governance_condition.pod_deletion.id]
  user_group_ids = ["_project_all_users"]

  time_windows {
    time_zone  = "UTC"
    start_time = 1798794000000
    duration   = "8h"

    recurrence {
      type  = "Daily"
      until = -1
    }
  }
}

resource "harness_chaos_security_governance_condition" "pod_deletion" {
  org_id     = "default"
  project_id = "shop"
  name       = "Pod deletion"
  infra_type = "KubernetesV2"

  fault_spec {
    operator = "EQUAL_TO"

    faults {
      fault_type = "FAULT"
      name       = "pod-delete"
    }
  }

  k8s_spec {
    infra_spec {
      operator  = "EQUAL_TO"
      infra_ids = ["production/eu_cluster"]
    }
  }
}
