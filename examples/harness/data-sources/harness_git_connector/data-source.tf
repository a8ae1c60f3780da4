## Look up by name

data "harness_git_connector" "example" {
  name = "payroll-manifests"
}
