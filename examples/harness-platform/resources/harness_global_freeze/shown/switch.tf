## Freeze the whole account, with a switch

variable "frozen" {
  description = "Whether deployments stop over the new year."
  type        = bool
  default     = true
}

resource "harness_global_freeze" "example" {
  count = var.frozen ? 1 : 0

  time_zone  = "America/New_York"
  start_time = "2030-12-21 05:00 PM"
  end_time   = "2031-01-02 09:00 AM"
}
