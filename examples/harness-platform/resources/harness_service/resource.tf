resource "harness_service" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cart"
  name       = "Cart"
}
