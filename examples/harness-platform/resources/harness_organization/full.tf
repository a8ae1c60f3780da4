resource "harness_organization" "example" {
  identifier  = "logistics"
  name        = "Logistics and freight"
  description = "Warehouses, routing and tracking."
  tags        = ["cost-centre:4410", "regulated"]

  # A destroy then takes along whatever others have put in it.
  force_delete = true
}
