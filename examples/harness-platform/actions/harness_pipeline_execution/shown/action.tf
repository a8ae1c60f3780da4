## Run a pipeline with an input that is kept out of the plan

variable "api_token" {
  description = "A token that the pipeline needs for this run alone."
  type        = string
  ephemeral   = true
  sensitive   = true
}

# terraform apply -invoke=action.harness_pipeline_execution.example
action "harness_pipeline_execution" "example" {
  config {
    org_id      = "default"
    project_id  = "shop"
    pipeline_id = "release"

    inputs_wo = yamlencode({
      pipeline = {
        identifier = "release"
        variables = [
          { name = "region", type = "String", value = "eu-west-1" },
          { name = "api_token", type = "String", value = var.api_token },
        ]
      }
    })
  }
}
