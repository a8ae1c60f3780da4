## A fault on Linux machines

resource "harness_chaos_security_governance_condition" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "Disruptive faults"
  infra_type = "Linux"

  fault_spec {
    operator = "EQUAL_TO"

    faults {
      fault_type = "FAULT"
      name       = "linux-service-restart"
    }
  }

  machine_spec {
    infra_spec {
      operator  = "EQUAL_TO"
      infra_ids = ["database_host"]
    }
  }
}
