## List the connected delegates with a tag

data "harness_delegate_list" "example" {
  fetch_all     = true
  status        = "CONNECTED"
  delegate_tags = ["linux"]
}

output "names" {
  value = data.harness_delegate_list.example.delegates[*].name
}
