## Run a rule every night

resource "harness_governance_rule" "volumes" {
  name           = "Unattached volumes"
  cloud_provider = "AWS"

  rules_yaml = <<-YAML
    policies:
      - name: unattached-volumes
        resource: ebs
        filters:
          - Attachments: []
        actions:
          - delete
  YAML
}

resource "harness_governance_rule_enforcement" "example" {
  name               = "Nightly clean-up"
  description        = "Removes what nobody uses"
  cloud_provider     = "AWS"
  rule_ids           = [harness_governance_rule.volumes.id]
  execution_schedule = "0 0 2 * * ?"
  execution_timezone = "UTC"
  target_accounts    = ["111122223333"]
  target_regions     = ["eu-west-1"]
}
