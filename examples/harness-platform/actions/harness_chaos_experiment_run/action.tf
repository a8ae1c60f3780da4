## Run an experiment after each release

# Also runs by itself: terraform apply -invoke=action.harness_chaos_experiment_run.example
action "harness_chaos_experiment_run" "example" {
  config {
    org_id     = "default"
    project_id = "shop"
    identity   = harness_chaos_experiment.lose_a_pod.identity
    timeout    = "30m"

    variables = { release = terraform_data.release.input }

    step {
      name      = "delete-a-pod"
      variables = { TOTAL_CHAOS_DURATION = "60" }
    }
  }
}

resource "terraform_data" "release" {
  input = "2.4.0"

  lifecycle {
    action_trigger {
      events  = [after_create, after_update]
      actions = [action.harness_chaos_experiment_run.example]
    }
  }
}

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

resource "harness_chaos_experiment" "lose_a_pod" {
  org_id     = "default"
  project_id = "shop"
  name       = "Lose a pod in QA"
  infra_ref  = "${harness_chaos_infrastructure_v2.cluster.environment_id}/${harness_chaos_infrastructure_v2.cluster.infra_id}"

  hub_org_id        = "default"
  hub_project_id    = "shop"
  hub_identity      = harness_chaos_hub_v2.shop.identity
  template_identity = harness_chaos_experiment_template.lose_a_pod.identity
}
