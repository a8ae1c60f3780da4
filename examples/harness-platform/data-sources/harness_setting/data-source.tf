## Look up by identifier

data "harness_setting" "example" {
  identifier = "pipeline_timeout"
}
