resource "harness_setting" "example" {
  identifier      = "pipeline_timeout"
  category        = "PMS"
  value           = "4h"
  allow_overrides = false
}
