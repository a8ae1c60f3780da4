## Look up a service of any kind by name

data "harness_application" "payroll" {
  name = "payroll"
}

data "harness_service" "example" {
  app_id = data.harness_application.payroll.id
  name   = "payslips"
}
