resource "harness_manual_freeze" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "peak"

  yaml = <<-YAML
    freeze:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: peak
      name: Peak trading
      status: Disabled
      entityConfigs:
        - name: Everything
          entities:
            - type: Service
              filterType: All
            - type: EnvType
              filterType: All
      windows:
        - timeZone: Europe/London
          startTime: 2035-11-23 06:00 AM
          endTime: 2035-11-27 06:00 AM
  YAML
}
