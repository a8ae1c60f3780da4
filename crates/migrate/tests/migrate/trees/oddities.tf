# Terraform accepts all of this. What ends in `.id` is a reference, and what ends in `.text` is not.
locals {
  twice = { a = 1, a = 2, "a" : harness_platform_project.shop.id }
  keyed = { (harness_platform_project.shop.id) = 1, "${harness_platform_project.shop.id}" = 2 }
  huge  = 1e999
  late = [for
    name in ["a"] :
    name == "a"
    ? harness_platform_project.shop.id
    : "harness_platform_project.shop.text"
  ]
  tight   = [for/**/k, v in { a = 1 } : 1-length(harness_platform_project.shop.id)]
  grouped = { for k in ["a"] : k => harness_platform_project.shop.id... }
  negated = (!
  true)
  indexed = { shop = 1 }[harness_platform_project.shop.id]
  nested  = "a${"b${harness_platform_project.shop.id}\"}"}$${harness_platform_project.shop.text}%%{\\"
  spread = "${
    harness_platform_project.shop.id # "
  }"
  größe = /* { " */ [1].0 // {
  empty = <<E-1
E-1
  marked = <<-EOT
    EOT is not the end, nor is "
    EOT-2
    # ${harness_platform_project.shop.id} \${harness_platform_project.shop.id}
    %{~ for name in [<<INNER
EOT
INNER
    ] ~}
    harness_platform_project.shop.text
    %{~ endfor ~}
  EOT
  field = { harness_platform_project = { shop = { text = 1 } } }.harness_platform_project.shop.text
}

output bare { value = harness_platform_project.shop.id }
