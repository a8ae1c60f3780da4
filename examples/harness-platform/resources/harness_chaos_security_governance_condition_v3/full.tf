resource "harness_chaos_security_governance_condition_v3" "example" {
  org_id      = "default"
  project_id  = "shop"
  name        = "Risky faults"
  description = "All but the faults that are known to be safe."
  tags        = ["team:reliability", "production"]
  infra_type  = "KubernetesV2"

  fault_spec {
    operator = "NOT_EQUAL_TO"

    faults {
      fault_type = "FAULT"
      name       = "pod-delete"
    }

    faults {
      fault_type = "FAULT_GROUP"
      name       = "network"
    }
  }

  k8s_spec {
    infra_spec {
      operator  = "NOT_EQUAL_TO"
      infra_ids = ["qa/cluster", "qa/edge"]
    }

    application_spec {
      operator = "EQUAL_TO"

      workloads {
        namespace          = "shop"
        namespace_labels   = { tier = "critical" }
        kind               = "deployment"
        label              = "app=cart"
        services           = ["cart", "checkout"]
        application_map_id = "storefront"
      }
    }

    chaos_service_account_spec {
      operator         = "EQUAL_TO"
      service_accounts = ["litmus"]
    }
  }
}
