## A file of the account

# A file outside any application.
resource "harness_yaml_config" "example" {
  path = "Setup/Verification Providers/prometheus.yaml"

  content = <<-YAML
    harnessApiVersion: '1.0'
    type: PROMETHEUS
    prometheusUrl: https://prometheus.example.com/
  YAML
}
