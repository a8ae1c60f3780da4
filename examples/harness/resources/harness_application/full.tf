resource "harness_application" "example" {
  name        = "Billing and invoices"
  description = "From the order to the invoice."
  tags        = ["team:payments", "window:09:30", "pci"]

  is_manual_trigger_authorized = true
}
