## Look up by id

variable "identifier" {
  description = "The id that Harness gave the schedule."
  type        = string
}

data "harness_autostopping_schedule" "example" {
  identifier = var.identifier
}
