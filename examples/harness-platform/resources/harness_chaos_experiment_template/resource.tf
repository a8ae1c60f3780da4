## One fault

resource "harness_chaos_hub_v2" "shop" {
  org_id     = "default"
  project_id = "shop"
  identity   = "shop"
  name       = "Shop"
}

resource "harness_chaos_experiment_template" "example" {
  org_id       = "default"
  project_id   = "shop"
  hub_identity = harness_chaos_hub_v2.shop.identity
  identity     = "lose-a-pod"
  name         = "Lose a pod"

  spec {
    infra_type = "KubernetesV2"

    faults {
      identity      = "pod-delete"
      name          = "delete-a-pod"
      is_enterprise = true
    }

    vertices {
      name = "begin"

      start {
        faults {
          name = "delete-a-pod"
        }
      }
    }

    vertices {
      name = "finish"

      end {
        faults {
          name = "delete-a-pod"
        }
      }
    }
  }
}
