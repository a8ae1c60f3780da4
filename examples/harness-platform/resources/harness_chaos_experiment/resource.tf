## From a template of the project's hub

resource "harness_chaos_hub_v2" "shop" {
  org_id     = "default"
  project_id = "shop"
  identity   = "shop"
  name       = "Shop"
}

resource "harness_chaos_experiment_template" "lose_a_pod" {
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

resource "harness_chaos_infrastructure_v2" "cluster" {
  org_id         = "default"
  project_id     = "shop"
  environment_id = "qa"
  infra_id       = "cluster"
  name           = "cluster"
}

resource "harness_chaos_experiment" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "Lose a pod in QA"
  infra_ref  = "${harness_chaos_infrastructure_v2.cluster.environment_id}/${harness_chaos_infrastructure_v2.cluster.infra_id}"

  hub_org_id        = "default"
  hub_project_id    = "shop"
  hub_identity      = harness_chaos_hub_v2.shop.identity
  template_identity = harness_chaos_experiment_template.lose_a_pod.identity
}
