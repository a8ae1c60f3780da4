## A Kubernetes service, defined in YAML

resource "harness_service" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "cart"
  name        = "Shopping cart"
  description = "Holds what a customer is about to buy."

  yaml = <<-YAML
    service:
      identifier: cart
      name: Shopping cart
      serviceDefinition:
        type: Kubernetes
        spec:
          variables:
            - name: replicas
              type: String
              value: "2"
  YAML
}
