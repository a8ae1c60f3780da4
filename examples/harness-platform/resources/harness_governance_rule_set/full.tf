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

resource "harness_governance_rule_set" "example" {
  name           = "Unused storage"
  cloud_provider = "AWS"
  rule_ids       = [harness_governance_rule.volumes.id]
  description    = "Finds storage that is paid for and not used"
}
