## Make an identifier from a name

# "Cafe_orders_EU"
output "identifier" {
  value = provider::harness::identifier("Café orders (EU)")
}
