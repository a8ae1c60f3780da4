data "harness_current_account" "this" {}

resource "harness_manual_freeze" "example" {
  org_id     = "default"
  project_id = "shop"
  account_id = data.harness_current_account.this.account_id
  identifier = "peak"

  yaml = <<-YAML
    freeze:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: peak
      name: Quarterly sale
      description: No production deployments while a sale is on.
      tags:
        team: release
      status: Enabled
      entityConfigs:
        - name: Production
          entities:
            - type: Service
              filterType: All
            - type: EnvType
              filterType: Equals
              entityRefs:
                - Production
      windows:
        - timeZone: Europe/London
          startTime: 2035-01-05 06:00 AM
          duration: 4d
          recurrence:
            type: Monthly
            spec:
              value: 3
              until: 2037-12-31 11:59 PM
  YAML
}
