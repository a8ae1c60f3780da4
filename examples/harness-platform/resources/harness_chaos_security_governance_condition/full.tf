resource "harness_chaos_security_governance_condition" "example" {
  org_id      = "default"
  project_id  = "shop"
  name        = "Disruptive faults"
  description = "What may take the shop down"
  tags        = ["team:shop", "reviewed"]
  infra_type  = "KubernetesV2"

  fault_spec {
    operator = "NOT_EQUAL_TO"

    faults {
      fault_type = "FAULT"
      name       = "pod-cpu-hog"
    }

    faults {
      fault_type = "FAULT_GROUP"
      name       = "network"
    }
  }

  k8s_spec {
    infra_spec {
      operator  = "NOT_EQUAL_TO"
      infra_ids = ["qa/eu_cluster", "qa/us_cluster"]
    }

    application_spec {
      operator = "EQUAL_TO"

      workloads {
        namespace          = "shop"
        kind               = "deployment"
        label              = "app=cart"
        services           = ["cart", "checkout"]
        application_map_id = "storefront"
      }
    }

    chaos_service_account_spec {
      operator         = "EQUAL_TO"
      service_accounts = ["chaos", "chaos-admin"]
    }
  }
}
