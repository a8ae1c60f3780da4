## List the delegates that wait for approval

data "harness_delegates" "example" {
  type   = "KUBERNETES"
  status = "WAITING_FOR_APPROVAL"
}
