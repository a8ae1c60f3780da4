resource "harness_organization" "example" {
  identifier  = "logistics"
  name        = "Logistics and freight"
  description = "Warehouses, routing and tracking."
  tags        = ["cost-centre:4410", "regulated"]
}
