"""The HTTP interface: routes that only translate, their JSON schemas, and the built client."""
