## A setting of the account

resource "harness_setting" "example" {
  identifier = "pipeline_timeout"
  value      = "2h"
}
