## Run an experiment after each release

# Also runs by itself: terraform apply -invoke=action.harness_chaos_experiment_run.example
action "harness_chaos_experiment_run" "example" {
  config {
    org_id     = "default"
    project_id = "shop"
    identity   = "lose-a-pod-in-qa"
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
