## A fault on one cluster

resource "harness_chaos_security_governance_condition" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "Disruptive faults"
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
