set -euo pipefail

kubectl create namespace "$namespace" --dry-run=client --output=yaml | kubectl apply --filename=-
printf '{"namespace": "%s", "release": "web"}' "$namespace" > "$PROVISIONER_OUTPUT_PATH"
