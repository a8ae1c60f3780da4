## Look up by id

variable "id" {
  description = "The number in the dashboard's URL."
  type        = string
}

data "harness_dashboards" "example" {
  id = var.id
}
