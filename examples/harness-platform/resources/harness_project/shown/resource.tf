## A project in an organization

resource "harness_project" "example" {
  org_id      = "retail"
  identifier  = "checkout"
  name        = "Checkout and payments"
  description = "From the basket to the receipt."
  color       = "#2E7D32"
  tags        = ["team:payments"]
}
