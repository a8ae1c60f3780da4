## Install a delegate in a Kubernetes cluster

resource "harness_delegate_manifest" "example" {
  name = "eu-cluster"
}

# terraform output -raw manifest | kubectl apply -f -
output "manifest" {
  value     = harness_delegate_manifest.example.yaml
  sensitive = true
}
