resource "harness_chaos_hub_v2" "shop" {
  org_id     = "default"
  project_id = "shop"
  identity   = "shop"
  name       = "Shop"
}

resource "harness_chaos_fault_template" "example" {
  org_id          = "default"
  project_id      = "shop"
  hub_identity    = harness_chaos_hub_v2.shop.identity
  identity        = "fill-the-cache"
  name            = "Fill the cache"
  type            = "Custom"
  category        = ["Kubernetes"]
  infrastructures = ["KubernetesV2"]

  spec {
    chaos {
      fault_name = "byoc-injector"

      auth {
        aws {
          identifier = "aws_credentials"
        }

        azure {
          identifier = "azure_credentials"
        }

        gcp {
          identifier = "google_credentials"
        }

        redis {
          password = "opens-the-cache"
        }

        ssh {
          password    = "opens-the-shell"
          private_key = "private-part-for-the-shell"
        }

        vmware {
          vcenter_server = "vcenter.example.com"
          username       = "chaos"
          password       = "opens-the-vcenter"
        }
      }

      tls {
        ca_certificate     = "authority"
        client_certificate = "fault_certificate"
        client_key         = "private-part-of-the-fault"
      }
    }

    target {
      application {
        application = "cart"
        entrypoint  = "addItem"
      }
    }
  }
}
