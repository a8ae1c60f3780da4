## Group the rules about storage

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
  name           = "Storage"
  cloud_provider = "AWS"
  rule_ids       = [harness_governance_rule.volumes.id]
}
