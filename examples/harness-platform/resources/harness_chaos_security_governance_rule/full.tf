resource "harness_chaos_security_governance_rule" "example" {
  org_id      = "default"
  project_id  = "shop"
  name        = "Opening hours"
  description = "No faults while customers shop"
  tags        = ["team:shop", "reviewed"]
  is_enabled  = false

  condition_ids  = [harness_chaos_security_governance_condition.pod_deletion.id]
  user_group_ids = ["_project_all_users", "account._account_all_users"]

  time_windows {
    time_zone  = "Europe/Berlin"
    start_time = 1798794000000
    end_time   = 1798801200000

    recurrence {
      type  = "Monthly"
      until = 1830330000000
      value = 1
    }
  }

  time_windows {
    time_zone  = "UTC"
    start_time = 1798880400000
    duration   = "30m"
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
