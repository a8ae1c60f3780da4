## Look up by id

variable "id" {
  description = "The id that Harness gave the orchestrator."
  type        = string
}

data "harness_cluster_orchestrator" "example" {
  id = var.id
}
