## A fault on Linux machines

resource "harness_chaos_security_governance_condition_v3" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "Full disks"
  infra_type = "Linux"

  fault_spec {
    operator = "EQUAL_TO"

    faults {
      fault_type = "FAULT"
      name       = "linux-disk-fill"
    }
  }

  machine_spec {
    infra_spec {
      operator  = "EQUAL_TO"
      infra_ids = ["orders-database"]
    }
  }
}
