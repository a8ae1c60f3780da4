## A pipeline that Harness stores

resource "harness_pipeline" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "smoke"
  name       = "Smoke"

  yaml = <<-YAML
    pipeline:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: smoke
      name: Smoke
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
                        url: https://shop.example.com/health
  YAML
}
