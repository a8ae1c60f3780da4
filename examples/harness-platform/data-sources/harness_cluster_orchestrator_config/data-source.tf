## Read the settings of an orchestrator

variable "orchestrator_id" {
  description = "The id that Harness gave the orchestrator."
  type        = string
}

data "harness_cluster_orchestrator_config" "example" {
  orchestrator_id = var.orchestrator_id
}
