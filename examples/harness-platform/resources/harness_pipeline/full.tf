resource "harness_pipeline" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "smoke"
  name        = "Smoke tests"
  description = "Checks that the shop answers."
  tags        = ["image:registry:5000/app", "window:09:30", "solo"]

  template_applied               = true
  template_applied_pipeline_yaml = null # Harness fills it in.

  yaml = <<-YAML
    pipeline:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: smoke
      name: Smoke tests
      tags:
        image: registry:5000/app
        window: "09:30"
        solo: ""
      stages:
        - stage:
            identifier: smoke
            name: Smoke test
            type: Custom
            spec:
              execution:
                steps:
                  - step:
                      identifier: probe
                      name: Probe
                      type: Http
                      timeout: 30s
                      spec:
                        method: GET
                        url: https://shop.example.com/ready
  YAML
}
