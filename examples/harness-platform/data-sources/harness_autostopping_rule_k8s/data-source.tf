## Look up by name

data "harness_autostopping_rule_k8s" "example" {
  name = "storefront"
}
