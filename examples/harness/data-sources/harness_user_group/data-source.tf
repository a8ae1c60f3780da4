## Look up by name

data "harness_user_group" "example" {
  name = "Payroll developers"
}
