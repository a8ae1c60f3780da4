resource "harness_user_group" "example" {
  name = "Payroll developers"
}
