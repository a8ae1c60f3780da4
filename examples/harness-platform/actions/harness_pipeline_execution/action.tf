## Run a pipeline when a value changes

# Also runs by itself: terraform apply -invoke=action.harness_pipeline_execution.example
action "harness_pipeline_execution" "example" {
  config {
    org_id      = "default"
    project_id  = "shop"
    pipeline_id = "release"
    notes       = "The region changed."
    timeout     = "45m"

    inputs = yamlencode({
      pipeline = {
        identifier = "release"
        variables  = [{ name = "region", type = "String", value = terraform_data.region.input }]
      }
    })
  }
}

resource "terraform_data" "region" {
  input = "eu-west-1"

  lifecycle {
    action_trigger {
      events  = [after_create, after_update]
      actions = [action.harness_pipeline_execution.example]
    }
  }
}
