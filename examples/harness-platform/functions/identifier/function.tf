# "Cafe_orders_EU"
output "identifier" {
  value = provider::harness::identifier("Café orders (EU)")
}
