"""`python -m appliance` is the trickbox command."""

from appliance.cli.main import main

main()
