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

resource "harness_governance_rule_set" "storage" {
  name           = "Storage"
  cloud_provider = "AWS"
  rule_ids       = [harness_governance_rule.volumes.id]
}

resource "harness_governance_rule_enforcement" "example" {
  name               = "Weekly clean-up"
  description        = "Removes what nobody uses"
  cloud_provider     = "AWS"
  rule_set_ids       = [harness_governance_rule_set.storage.id]
  execution_schedule = "0 0 3 ? * SUN"
  execution_timezone = "Europe/London"
  target_accounts    = ["111122223333", "444455556666"]
  target_regions     = ["eu-west-1", "eu-west-2"]
  is_enabled         = false
  is_dry_run         = true
}
