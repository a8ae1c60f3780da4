terraform import harness_default_images.example <kind>/<infra_type>/<field>
