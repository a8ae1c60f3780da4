## Find unattached volumes

resource "harness_governance_rule" "example" {
  name           = "Unattached volumes"
  cloud_provider = "AWS"

  rules_yaml = <<-YAML
    policies:
      - name: unattached-volumes
        resource: ebs
        filters:
          - Attachments: []
  YAML
}
