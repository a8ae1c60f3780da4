## Run a pipeline every night

resource "harness_triggers" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "start"
  name       = "Every night"
  target_id  = "release"

  yaml = <<-YAML
    trigger:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: start
      name: Every night
      pipelineIdentifier: release
      enabled: true
      source:
        type: Scheduled
        spec:
          type: Cron
          spec:
            expression: 0 2 * * *
  YAML
}
