resource "harness_governance_rule" "example" {
  name           = "Unattached volumes"
  cloud_provider = "AWS"
  description    = "Deletes volumes that no machine uses"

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
